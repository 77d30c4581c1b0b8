"""Supplies and gear."""

from fallen_tui.flows.sheet import gear
from fallen_tui.model.game import View
from fallen_tui.ui.columns import column
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import SheetPanel
from fallen_tui.ui.widgets.rows import Row, row_of
from fallen_tui.words.sheet.gear import item_rows, supply_rows


class GearPanel(SheetPanel):
    TITLE = "Gear"
    TAB_KEY = "g"
    BINDINGS = [
        key("plus", "count(1)", "More", "One more of the supply, or one more use of the item"),
        key("minus", "count(-1)", "Fewer", "One fewer"),
        key("enter", "edit", "Edit", "Change the item, or set the number"),
        key("n", "new", "Add item", "Add an item from the catalogue, or your own"),
        key("v", "more", "Handle…", "Use, stow, jam, break, repair, set as a device, hand over"),
        key("delete", "drop", "Drop", "Drop the item"),
    ]

    def rows_for(self, view: View, width: int) -> list[Row]:
        rows = [row_of(e, column(e.label, 19), e.detail) for e in supply_rows(self.who)]
        items = item_rows(view, self.who)
        return rows + [
            row_of(e, column(e.label, 18, " "), e.detail, e.note, wrap=19) for e in items
        ]

    def action_count(self, by: int) -> None:
        self.begin_with_value(gear.count, by)

    def action_edit(self) -> None:
        self.begin_with_value(gear.edit)

    def action_new(self) -> None:
        self.controller.begin(gear.add)

    def action_drop(self) -> None:
        self.begin_with_value(gear.drop)

    def action_more(self) -> None:
        self.begin_with_value(gear.handle)
