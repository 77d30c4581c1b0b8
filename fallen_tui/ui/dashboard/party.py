"""Every character's track and state, and who has been left out."""

from rich.cells import cell_len
from textual.content import Content

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.play.words.fight.party import left_out, state_words, wounds_text
from fallen_tui.play.words.tokens import letters
from fallen_tui.play.words.track import SHORT_LEGEND, bare_rows
from fallen_tui.rules import track
from fallen_tui.rules.roster import party
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.spans import GOOD, RichText
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.panel import FittedList
from fallen_tui.ui.text import as_content, joined, packed, told_apart
from fallen_tui.ui.widgets.rows import ListRow, remark

_NAME = 8  # a name keeps this many cells, however much else there is to say


class PartyList(FittedList):
    TITLE = "Party"
    TAB_KEY = "p"

    def heading(self, view: View) -> RichText:
        drawn = len(party(view)) < party_lines(view) <= self.planned[1]
        return left_out(view) or (SHORT_LEGEND if drawn else "")

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        team = party(view)
        if not team:
            return [remark("No characters yet. Host the table, or make them on the home screen.")]
        # Tracks take two lines each, and give way to a count of wounds before anyone scrolls off.
        drawn = party_lines(view) <= self.planned[1]
        hurts = [_hurt(who, drawn=drawn) for who in team]
        states = [state_words(view, who) for who in team]
        column = max(line.cell_length for lines in hurts for line in lines)
        wanted = max(
            lines[0].cell_length + 1 + joined(state[:1]).cell_length
            for lines, state in zip(hurts, states, strict=True)
        )
        names = min(max(cell_len(who.name) for who in team), max(_NAME, width - 3 - wanted))
        shown, badges = told_apart([who.name for who in team], names), letters(view)
        rows, room = [], width - names - 4
        for who, name, hurt, state in zip(team, shown, hurts, states, strict=True):
            fits = column + joined(state, " ").cell_length <= room
            used = column if fits else hurt[0].cell_length
            notes = packed(state, room - used, len(hurt), ", ")
            head = as_content(
                (f"{badges.get(who.id, ' ')} ", f"bold {GOOD}"), (cell(name, names), "bold")
            )
            lines = [
                as_content(
                    " " * (names + 2) if n else head, " ", part.truncate(used, pad=True), " ", note
                )
                for n, (part, note) in enumerate(zip(hurt, notes, strict=True))
            ]
            terms = tuple(tag.name for tag in who.tags)
            rows.append(ListRow(who.id, as_content("\n").join(lines), who, terms=terms))
        return rows


def party_lines(view: View) -> int:
    return sum(1 + bool(track.cells(who.track)) for who in party(view))


def _hurt(who: Character, *, drawn: bool) -> list[Content]:
    rows = bare_rows(who) if drawn and track.cells(who.track) else [wounds_text(who)]
    return list(map(as_content, rows))


class PartyPanel(PartyList):
    BINDINGS = [
        key("enter", "screen.actions", "Character…", "List all that can be done with them"),
    ]
