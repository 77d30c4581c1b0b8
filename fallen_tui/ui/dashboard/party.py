"""Every character's two-row track and state, and who has been left out."""

from rich.cells import cell_len

from fallen_tui.drawing.cells import cell
from fallen_tui.flows.fight.party import character_menu
from fallen_tui.model.game import GM, View
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import ink, packed
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.words.fight.party import left_out, moves_text, state_words
from fallen_tui.words.roles import GOOD, MUTED
from fallen_tui.words.spans import Piece
from fallen_tui.words.tokens import letters
from fallen_tui.words.track import bare_rows


class PartyList(Panel):
    TITLE = "Party"
    TAB_KEY = "p"

    def heading(self, view: View) -> Piece:
        return left_out(view)

    def rows_for(self, view: View, width: int) -> list[Row]:
        team, badges = view.game.characters.values(), letters(view)
        tracks = max((ink(bare_rows(who)[0]).cell_length for who in team), default=0)
        longest = max((cell_len(who.name) for who in team), default=0)
        names = max(5, min(longest, 8 if width < 40 else 9 if width < 50 else 14))
        room = width - names - tracks - 4
        rows = []
        for who in team:
            top, bottom = (
                row.pad_right(tracks - row.cell_length) for row in map(ink, bare_rows(who))
            )
            notes = packed(state_words(view, who), room, 2)
            name = ink((f"{badges[who.id]} ", f"bold {GOOD}"), (cell(who.name, names), "bold"))
            first = ink(name, " ", top, " ", notes[0])
            second = ink((cell(moves_text(view, who), names + 3), MUTED), bottom, " ", notes[1])
            terms = tuple(tag.name for tag in who.tags)
            rows.append(Row(who.id, ink(first, "\n", second), who, terms=terms))
        advice = " Esc goes home, where n makes one." * (view.seat == GM)
        return rows or [remark(f"No characters yet.{advice}")]


class PartyPanel(PartyList):
    BINDINGS = [
        key("enter", "more", "Character…", "Read the sheet, ask for a roll, promote, give XP")
    ]

    @task
    async def action_more(self) -> None:
        if who := self.value:
            await self.controller.run(character_menu, who)
