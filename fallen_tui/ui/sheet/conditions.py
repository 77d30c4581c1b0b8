"""Tags, modifiers and Hold, listed in a panel."""

from fallen_tui.flows.sheet import conditions
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import SheetPanel
from fallen_tui.ui.widgets.rows import Row, remark, row_of
from fallen_tui.words.sheet.conditions import condition_entries


def condition_rows(view: View, who: Character) -> list[Row]:
    return [row_of(entry, entry.label, wrap=2) for entry in condition_entries(view, who)]


class ConditionsPanel(SheetPanel):
    TITLE = "Conditions"
    TAB_KEY = "c"
    BINDINGS = [
        key("n", "new", "Add", "A tag, Forward, Ongoing, Hold, Advantage, Fear or Sanity"),
        key("enter", "use", "Use", "Spend Hold, reload, rest, or read what the tag does"),
        key("delete,minus", "end", "End", "End the tag or modifier at the cursor"),
    ]

    def rows_for(self, view: View, width: int) -> list[Row]:
        return condition_rows(view, self.who) or [remark("No tags, modifiers or Hold.")]

    def action_end(self) -> None:
        self.begin_with_key(conditions.end)

    def action_use(self) -> None:
        if self.selected and not conditions.has_use(self.selected.key):
            self.holder.action_glossary()
        else:
            self.begin_with_key(conditions.use)

    def action_new(self) -> None:
        self.controller.begin(conditions.add)
