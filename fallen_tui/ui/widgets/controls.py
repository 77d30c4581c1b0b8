"""The marks that show a setting within a line of text."""

from textual.content import Content
from textual.widget import Widget

from fallen_tui.ui.text import Piece, ink
from fallen_tui.words.roles import ACCENT


def dial(value: Piece) -> Content:
    return ink(("‹ ", ACCENT), value, (" ›", ACCENT))


def on_left_arrow(rows: Widget, column: int) -> bool:
    """Whether the mouse is on the left arrow of a dial that starts at this column."""
    return abs(rows.app.mouse_position.x - rows.region.x - column) <= 1
