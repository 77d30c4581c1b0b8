"""What the sheet's panels have in common, and the small ones: traits, conditions and foes."""

from collections.abc import Callable

from fallen_tui.engine.steps import Flow
from fallen_tui.model.character import Character
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View, sitter
from fallen_tui.play.flows.following import about
from fallen_tui.play.flows.sheet import conditions, moves, offers
from fallen_tui.play.flows.sheet.offers import Offering, foe_offer
from fallen_tui.play.words.sheet.conditions import condition_entries, how_it_ends
from fallen_tui.play.words.sheet.moves import trait_rows
from fallen_tui.text.spans import MUTED, STRONG
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.foes import FoeList
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import as_content, column, flush_right
from fallen_tui.ui.widgets.rows import ListRow, remark, row_of

ACTIONS = key(
    "enter", "screen.offer", "Actions", "List what can be done with what is at the cursor"
)


class SheetPanel(Panel):
    @property
    def who(self) -> Character:
        return sitter(self.view)

    def offer(self) -> Offering | None:
        """Return what can be done with what is at the cursor."""
        return None

    def begin_with_key(self, flow: Callable[..., Flow], *arguments: object) -> None:
        if row := self.selected:
            self.controller.begin(flow, row.key, *arguments)


def begins(flow: Callable[..., Flow]) -> Callable[..., None]:
    """Make an action that begins this flow."""
    return lambda node: node.controller.begin(flow)


def for_cursor(flow: Callable[..., Flow], part: str = "value") -> Callable[..., None]:
    """Make an action that begins this flow with the `value` or `key` of the cursor's row."""

    def action(panel: Panel, *arguments: object) -> None:
        if subject := getattr(panel.selected, part, None):
            panel.controller.begin(flow, subject, *arguments)

    return action


class TraitsPanel(SheetPanel):
    TITLE = "Roll"
    BINDINGS = [
        ACTIONS,
        key("space", "roll", "Roll it", "Roll the trait at the cursor"),
        key("plus", "change(1)", "Raise", "Raise the trait"),
        key("minus", "change(-1)", "Lower", "Lower the trait", bar=False),
    ]
    action_roll = for_cursor(moves.roll)
    action_change = for_cursor(moves.change_trait)

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        return [ListRow("", as_content(("score  now  hit".rjust(23), MUTED)))] + [
            row_of(e, (f"{n} ", STRONG), column(e.label, 9), flush_right(e.detail, (2, 5, 5)))
            for n, e in enumerate(trait_rows(view, self.who), 1)
        ]

    def offer(self) -> Offering | None:
        return about(offers.for_trait, self.value) if self.value else None


def condition_rows(view: View, who: Character) -> list[ListRow]:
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
    action_new = begins(conditions.add)
    action_end = for_cursor(conditions.end, "key")

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        return condition_rows(view, self.who) or [remark("Nothing is affecting you.")]

    def offer(self) -> Offering | None:
        return about(offers.for_condition, self.selected.key if self.selected else "")

    def action_use(self) -> None:
        if self.selected and not conditions.use_of(self.selected.key):
            self.holder.action_glossary()
        else:
            self.begin_with_key(conditions.use)


class SheetFoes(FoeList):
    BINDINGS = [key("enter", "screen.offer", "Attack…", "Make a Move at the foe at the cursor")]

    def offer(self) -> Offering | None:
        return about(foe_offer, self.value) if isinstance(self.value, Foe) else None
