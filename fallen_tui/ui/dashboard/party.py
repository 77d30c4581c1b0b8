"""Every character's two-row track and state, and who has been left out."""

from rich.cells import cell_len
from textual.content import Content

from fallen_tui.drawing.cells import cell
from fallen_tui.model.character import Character
from fallen_tui.model.game import GM, View
from fallen_tui.model.terms import Option, Trait
from fallen_tui.model.text import counted, signed
from fallen_tui.rules import tags, track
from fallen_tui.rules.damage import armour
from fallen_tui.rules.spotlight import longest_waiting, moves_made
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.conditions import condition_rows
from fallen_tui.ui.text import Piece, ink, joined, packed
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.words import outline
from fallen_tui.words.roles import ACCENT, GOOD, MUTED, WARY
from fallen_tui.words.tokens import letters
from fallen_tui.words.track import bare_rows, condition, standing

_LABEL = 18


class PartyList(Panel):
    TITLE = "Party"
    TAB_KEY = "p"

    def heading(self, view: View) -> Piece:
        waiting = longest_waiting(view)
        return (f"{waiting.name} has waited longest", MUTED) if waiting else ""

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
            notes = packed(_state(view, who), room, 2)
            name = ink((f"{badges[who.id]} ", f"bold {GOOD}"), (cell(who.name, names), "bold"))
            moves = counted(moves_made(view, who), "Move") if view.encounter else ""
            first = ink(name, " ", top, " ", notes[0])
            second = ink((cell(moves, names + 3), MUTED), bottom, " ", notes[1])
            terms = tuple(tag.name for tag in who.tags)
            rows.append(Row(who.id, ink(first, "\n", second), who, terms=terms))
        advice = " Esc goes home, where n makes one." * (view.seat == GM)
        return rows or [remark(f"No characters yet.{advice}")]


def _state(view: View, who: Character) -> list[Piece]:
    """In a word each, the most pressing first."""
    content, penalty = view.content, standing(who)
    borne = ["AA" if t.name == tags.ATTENTION else tags.label(t.name, content) for t in who.tags]
    borne.sort(key=lambda word: word not in ("AA", "Reckless"))
    busy = tags.why_busy(who, content) not in ("", "Busy") and track.state(who.track) == "up"
    return [
        penalty if penalty[0] != "0" else "",
        *((word, WARY) for word in ["Busy"] * busy + borne),
        ("choosing" if who.prompts or who.cast else "", ACCENT),
        (counted(who.tokens, "token") if who.tokens and view.uses(Option.ROUNDS) else "", MUTED),
        (f"Hold {sum(who.hold.values())}" if who.hold else "", MUTED),
    ]


def character_lines(who: Character, view: View) -> list[Content]:
    """All that a row has no room for."""
    figures = f"Armour {armour(who)}, Ammo {who.ammo}, Resources {who.resources}"
    scores = ", ".join(f"{t.label} {signed(who.traits[t])}" for t in Trait if who.traits[t])
    return [
        ink(condition(who)),
        joined([(scores, MUTED), (figures, MUTED)], ("; ", MUTED)),
        *(row.content for row in condition_rows(view, who)),
        *(ink(("To answer: ", ACCENT), prompt.text) for prompt in who.prompts.values()),
    ]


def _sheet_lines(who: Character, view: View) -> list[Content]:
    lines = []
    for section in outline.sheet(who, view):
        lines += [ink(), ink((section.title, "bold"))]
        for label, text in section.lines:
            if cell_len(label) > _LABEL:
                lines.append(ink((label, MUTED)))
                label = ""
            lines.append(ink((cell(label, _LABEL + 2), MUTED), text))
    return lines[1:]


class PartyPanel(PartyList):
    BINDINGS = [
        key("enter", "more", "Character…", "Read the sheet, ask for a roll, promote, give XP")
    ]

    @task
    async def action_more(self) -> None:
        if (who := self.value) is None:
            return
        controller = self.controller
        options = [
            ("Read the sheet", "read"),
            ("Ask for a roll", "ask"),
            ("Give a Forward", "forward"),
            ("Give an Ongoing", "ongoing"),
            ("Give or take XP, Rift, Ammo and the like", "gain"),
            ("Promote", "promote"),
            ("Take off the board", "remove"),
        ]
        about = joined([*character_lines(who, self.view)], "\n")
        verb = await controller.menu(outline.heading(who, self.view), options, about)
        if verb == "read":
            await controller.read(who.name, _sheet_lines(who, self.view))
        elif verb == "remove":
            await controller.send(verb, who=who.id)
        elif verb == "ask":
            await controller.quick(verb, who=who.id)
        elif verb:
            await controller.form(verb, who=who.id)
