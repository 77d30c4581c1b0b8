"""Fitting text into a number of character cells."""

from rich.cells import cell_len, set_cell_size

from fallen_tui.model.text import printable


def clip(text: str, width: int) -> str:
    text = printable(text).replace("\n", " ")
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def clip_start(text: str, width: int) -> str:
    """A path is told by its end."""
    return clip(text[::-1], width)[::-1]


def cell(text: str, width: int) -> str:
    return set_cell_size(clip(text, width), width)
