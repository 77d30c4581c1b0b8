"""Every character's two-row track and state, and who has been left out."""

from fallen_tui.model.character import Character
from fallen_tui.model.game import GM, View
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted
from fallen_tui.report import outline
from fallen_tui.rules import tags, track
from fallen_tui.rules.spotlight import longest_waiting, moves_made
from fallen_tui.ui.desk import flow
from fallen_tui.ui.field.tokens import letters
from fallen_tui.ui.keys import key
from fallen_tui.ui.text import Piece, cell, ink, joined
from fallen_tui.ui.theme import ACCENT, GOOD, MUTED, WARY
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.ui.widgets.track_art import bare_rows, standing


class PartyList(Panel):
    TITLE = "Party"
    TAB_KEY = "p"

    def heading(self, view: View) -> Piece:
        waiting = longest_waiting(view)
        return (f"{waiting.name} has waited longest", MUTED) if waiting else ""

    def rows_for(self, view: View, width: int) -> list[Row]:
        team, badges = view.game.characters.values(), letters(view)
        tracks = max((bare_rows(who)[0].cell_length for who in team), default=0)
        names = min(max((len(who.name) for who in team), default=0), 7 if width < 50 else 14)
        rows = [self._row(view, who, badges[who.id], names, tracks) for who in team]
        return rows or [
            remark("No characters yet." + " Esc goes home, where n makes one." * (view.seat == GM))
        ]

    def _row(self, view: View, who: Character, badge: str, names: int, tracks: int) -> Row:
        top, bottom = (row.pad_right(tracks - row.cell_length) for row in bare_rows(who))
        borne = [
            "AA" if tag.name == tags.ATTENTION else tags.label(tag.name, view.content)
            for tag in who.tags
        ]
        busy = (
            tags.why_busy(who, view.content) not in ("", "Busy") and track.state(who.track) == "up"
        )
        state = joined([standing(who), (" ".join(["Busy"] * busy + borne), WARY)], " ")
        notes: list[Piece] = [
            (counted(moves_made(view, who), "Move") if view.encounter else "", MUTED),
            (counted(who.tokens, "token") if view.uses(Option.ROUNDS) else "", MUTED),
            ("choosing" if who.prompts or who.cast else "", ACCENT),
            (f"Hold {sum(who.hold.values())}" if who.hold else "", MUTED),
        ]
        first = ink(
            (f"{badge} ", f"bold {GOOD}"), (cell(who.name, names), "bold"), " ", top, " ", state
        )
        second = ink(" " * (names + 3), bottom, " ", joined(notes, (", ", MUTED)))
        return Row(who.id, ink(first, "\n", second), who, terms=tuple(tag.name for tag in who.tags))


class PartyPanel(PartyList):
    BINDINGS = [
        key("enter", "more", "Character…", "Read the sheet, ask for a roll, promote, give XP")
    ]

    @flow
    async def action_more(self) -> None:
        if (who := self.value) is None:
            return
        desk = self.desk
        options = [
            ("Read the sheet", "read"),
            ("Ask for a roll", "ask"),
            ("Give a Forward", "forward"),
            ("Give an Ongoing", "ongoing"),
            ("Give or take XP, Rift, Ammo and the like", "gain"),
            ("Promote", "promote"),
            ("Take off the board", "remove"),
        ]
        verb = await desk.menu(outline.heading(who, self.view), options)
        if verb == "read":
            lines = []
            for section in outline.sheet(who, self.view):
                lines += [
                    ink((section.title, "bold")),
                    *(ink((cell(a, 18) + "  ", MUTED), b) for a, b in section.lines),
                    ink(),
                ]
            await desk.read(who.name, lines)
        elif verb == "remove":
            await desk.send(verb, who=who.id)
        elif verb:
            await desk.form(verb, who=who.id)
