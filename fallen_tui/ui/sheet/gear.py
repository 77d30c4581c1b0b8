"""Supplies and gear."""

from rich.cells import cell_len

from fallen_tui.model.game import View
from fallen_tui.play.flows.following import about
from fallen_tui.play.flows.sheet import gear, offers
from fallen_tui.play.flows.sheet.offers import Offering
from fallen_tui.play.words.sheet.gear import item_rows, supply_rows
from fallen_tui.text.spans import plain
from fallen_tui.ui.columns import column
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import ACTIONS, SheetPanel
from fallen_tui.ui.widgets.rows import ListRow, row_of


class GearPanel(SheetPanel):
    TITLE = "Gear"
    TAB_KEY = "g"
    ADDS = gear.add
    BINDINGS = [
        ACTIONS,
        key("plus", "count(1)", "More", "One more of the supply, or one more use of the item"),
        key("minus", "count(-1)", "Fewer", "One fewer"),
        key("space", "edit", "Edit", "Change the item, or set the number"),
        key("n", "new", "Add item", "Add an item from the catalogue, or your own"),
        key("v", "more", "Handle…", "Use, stow, jam, break, repair, set as a device, hand over"),
        key("delete", "drop", "Drop", "Drop the item"),
    ]

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        entries = [*item_rows(view, self.who), *supply_rows(self.who)]
        names = min(width // 2, max(cell_len(plain(e.label)) for e in entries))
        return [row_of(e, column(e.label, names, "  "), e.detail, wrap=names + 2) for e in entries]

    def offer(self) -> Offering | None:
        return about(offers.for_gear, self.value) if self.value else None

    def action_count(self, by: int) -> None:
        self.begin_with_value(gear.count, by)

    def action_edit(self) -> None:
        self.begin_with_value(gear.edit)

    def action_drop(self) -> None:
        self.begin_with_value(gear.drop)

    def action_more(self) -> None:
        self.begin_with_value(gear.handle)
