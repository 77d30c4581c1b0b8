"""Boxes, ticked or filled."""

from fallen_tui.words.roles import HARM, MUTED, STRONG
from fallen_tui.words.spans import Piece


def tick(on: bool) -> Piece:
    return [("[x]", STRONG) if on else ("[ ]", MUTED), " "]


def gauge(filled: int, size: int, most: int) -> Piece:
    """A box for each, up to `most`. If scaled, it is full or empty only when truly so."""
    shown = min(size, most)
    full = min(filled, size) if shown == size else filled * shown // size or min(filled, 1)
    return [("#" * full, HARM), ("." * (shown - full), MUTED)]
