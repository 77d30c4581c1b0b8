"""The six traits, each with its modifier and odds as things stand."""

from fallen_tui.flows.following import about
from fallen_tui.flows.sheet import moves, offers
from fallen_tui.flows.sheet.actions import Offering
from fallen_tui.model.game import View
from fallen_tui.ui.columns import column, flush_right
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import ACTIONS, SheetPanel
from fallen_tui.ui.text import ink
from fallen_tui.ui.widgets.rows import Row, row_of
from fallen_tui.words.roles import MUTED, STRONG
from fallen_tui.words.sheet.moves import trait_rows


class TraitsPanel(SheetPanel):
    TITLE = "Roll"
    BINDINGS = [
        ACTIONS,
        key("space", "roll", "Roll it", "Roll the trait at the cursor"),
        key("plus", "change(1)", "Raise", "Raise the trait"),
        key("minus", "change(-1)", "Lower", "Lower the trait", bar=False),
    ]

    def rows_for(self, view: View, width: int) -> list[Row]:
        return [Row("", ink(("score  now  hit".rjust(23), MUTED)))] + [
            row_of(e, (f"{n} ", STRONG), column(e.label, 9), flush_right(e.detail, (2, 5, 5)))
            for n, e in enumerate(trait_rows(view, self.who), 1)
        ]

    def offer(self) -> Offering | None:
        return about(offers.for_trait, self.value) if self.value else None

    def action_roll(self) -> None:
        self.begin_with_value(moves.roll)

    def action_change(self, by: int) -> None:
        self.begin_with_value(moves.change_trait, by)
