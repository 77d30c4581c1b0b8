"""Lining up the parts of a row. Padding takes the role of its text."""

from collections.abc import Iterable

from fallen_tui.drawing.cells import cell
from fallen_tui.words.spans import Piece, spans


def column(piece: Piece, width: int, gap: str = "") -> Piece:
    """A single span, in exactly this many cells."""
    return [(cell(text, width) + gap, role) for text, role in spans(piece)]


def flush_right(piece: Piece, widths: Iterable[int]) -> Piece:
    """Each span in at least the cells given for it."""
    return [(text.rjust(n), role) for (text, role), n in zip(spans(piece), widths, strict=False)]
