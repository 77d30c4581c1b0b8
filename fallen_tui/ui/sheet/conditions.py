"""Tags, modifiers and Hold, listed in a panel."""

from fallen_tui.flows.following import about
from fallen_tui.flows.sheet import conditions, offers
from fallen_tui.flows.sheet.actions import Offering
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import ACTIONS, SheetPanel
from fallen_tui.ui.widgets.rows import Row, remark, row_of
from fallen_tui.words.roles import MUTED
from fallen_tui.words.sheet.conditions import condition_entries, how_it_ends


def condition_rows(view: View, who: Character) -> list[Row]:
    return [
        row_of(entry, entry.label, ("  " + how_it_ends(view, who, entry.key), MUTED), wrap=2)
        for entry in condition_entries(view, who)
    ]


class ConditionsPanel(SheetPanel):
    TITLE = "Conditions"
    TAB_KEY = "c"
    BINDINGS = [
        ACTIONS,
        key("n", "new", "Add", "A tag, Forward, Ongoing, Hold, Advantage, Fear or Sanity"),
        key("space", "use", "Use", "Spend Hold, reload, rest, or read what the tag does"),
        key("delete,minus", "end", "End", "End the tag or modifier at the cursor"),
    ]

    def rows_for(self, view: View, width: int) -> list[Row]:
        return condition_rows(view, self.who) or [remark("Nothing is affecting you.")]

    def offer(self) -> Offering | None:
        return about(offers.for_condition, self.selected.key if self.selected else "")

    def action_end(self) -> None:
        self.begin_with_key(conditions.end)

    def action_use(self) -> None:
        if self.selected and not conditions.use_of(self.selected.key):
            self.holder.action_glossary()
        else:
            self.begin_with_key(conditions.use)

    def action_new(self) -> None:
        self.controller.begin(conditions.add)
