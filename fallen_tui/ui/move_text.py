"""A Move in full, to read."""

from textual.content import Content

from fallen_tui.drawing.cells import cell
from fallen_tui.model.move import Move
from fallen_tui.ui.text import ink
from fallen_tui.words.phrases import move_outcomes
from fallen_tui.words.roles import MUTED, STRONG


def move_lines(move: Move) -> list[Content]:
    lines = [ink(move.text or move.summary)]
    for band, text, choices in move_outcomes(move):
        lines += [ink(), ink((cell(band, 5), STRONG), text)]
        lines += [ink(("     · ", MUTED), choice) for choice in choices]
    return lines


def move_title(move: Move) -> str:
    return move.name + (f" +{move.trait.label}" if move.trait else "") + f" · {move.origin}"
