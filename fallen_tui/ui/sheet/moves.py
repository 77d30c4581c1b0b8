"""The character's Moves: those that are rolled, their own first, and then the rest."""

from fallen_tui.model.game import View
from fallen_tui.play.flows.following import about
from fallen_tui.play.flows.sheet import moves, offers
from fallen_tui.play.flows.sheet.offers import Offering
from fallen_tui.play.words.sheet.moves import move_rows
from fallen_tui.rules.attempt import known_moves
from fallen_tui.text.spans import Entry, plain
from fallen_tui.ui.columns import column
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import ACTIONS, SheetPanel
from fallen_tui.ui.text import Showable
from fallen_tui.ui.widgets.rows import ListRow, row_of


class MovesPanel(SheetPanel):
    TITLE = "Moves"
    TAB_KEY = "m"
    ADDS = moves.add
    BINDINGS = [
        ACTIONS,
        key("space", "make", "Make it", "Roll or use the Move at the cursor"),
        key("v", "read", "Read", "Read the Move and its outcomes"),
        key("n", "new", "Add Move", "Learn a Move, or write one of your own"),
        key("delete", "forget", "Forget", "Take the Move off the sheet"),
    ]

    def slice(self, view: View) -> object:
        return known_moves(view, self.who), self.who.moves

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        entries = list(move_rows(view, self.who))
        names = min(21, max((len(plain(e.label)) for e in entries if e.value), default=0))

        def line(entry: Entry) -> Showable:
            if entry.value is None:
                return [column(entry.label, 22), entry.detail]
            return [column(entry.label, names), f" {plain(entry.detail):10}", entry.note]

        return [row_of(entry, line(entry)) for entry in entries]

    def offer(self) -> Offering | None:
        return about(offers.for_move, self.selected.key) if self.selected else None

    def action_make(self) -> None:
        self.begin_with_key(moves.make)

    def action_read(self) -> None:
        self.begin_with_key(moves.read)

    def action_forget(self) -> None:
        self.begin_with_key(moves.forget)
