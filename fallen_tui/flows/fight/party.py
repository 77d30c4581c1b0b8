"""What the GM can do with a character."""

from collections.abc import Iterator

from fallen_tui.drawing.cells import cell, clip
from fallen_tui.flows.asking import Branch, branch, form, pick_rest, read, send
from fallen_tui.flows.steps import Flow
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.words import outline
from fallen_tui.words.fight.party import character_lines
from fallen_tui.words.roles import BOLD, MUTED
from fallen_tui.words.spans import Piece, spaced

_COLUMN = 20


def character_menu(view: View, who: Character) -> Flow:
    branches: list[Branch] = [
        ("Read the sheet", _read_sheet(view, who)),
        ("Ask for a roll", pick_rest("ask", who=who.id)),
        ("Give a Forward", form("forward", who=who.id)),
        ("Give an Ongoing", form("ongoing", who=who.id)),
        ("Give or take XP, Rift, Ammo and the like", form("gain", who=who.id)),
        ("Promote", form("promote", who=who.id)),
        ("Take off the board", send("remove", who=who.id)),
    ]
    about = spaced(character_lines(view, who), "\n")
    return branch(outline.heading(who, view), branches, about)


def _read_sheet(view: View, who: Character) -> Flow:
    sections = (spaced(_lines(section), "\n") for section in outline.sheet(who, view))
    return (yield from read(who.name, spaced(sections, "\n\n")))


def _lines(section: outline.Section) -> Iterator[Piece]:
    yield section.title, BOLD
    for label, text in section.lines:
        if clip(label, _COLUMN - 2) != label:
            yield label, MUTED
            label = ""
        yield [(cell(label, _COLUMN), MUTED), text.replace("\n", "\n" + " " * _COLUMN)]
