"""Boxes, ticked or filled."""

from fallen_tui.model.clock import Clock
from fallen_tui.words.roles import FAINT, GOOD, HARM, MUTED, STRONG
from fallen_tui.words.spans import Piece

FRAME = ("[", FAINT), ("]", FAINT)  # around a gauge, which a page draws without it


def tick(on: bool) -> Piece:
    return [("[x]", STRONG) if on else ("[ ]", MUTED), " "]


def gauge(filled: int, size: int, most: int) -> Piece:
    """A box for each, up to `most`. If scaled, it is full or empty only when truly so."""
    shown = min(size, most)
    full = min(filled, size) if shown == size else filled * shown // size or min(filled, 1)
    return [("#" * full, HARM), ("." * (shown - full), MUTED)]


def clock_box(clock: Clock) -> Piece:
    if clock.objective and clock.segments == 1:
        return "[x]" if clock.filled else "[ ]", GOOD
    # Unframed, an empty clock reads as an ellipsis.
    return [FRAME[0], gauge(clock.filled, clock.segments, 8), FRAME[1]]
