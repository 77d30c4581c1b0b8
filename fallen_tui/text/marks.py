"""Boxes, ticked or filled."""

from fallen_tui.text.spans import FAINT, HARM, MUTED, STRONG, RichText

FRAME = ("[", FAINT), ("]", FAINT)  # around a gauge, which a page draws without it


def tick(on: bool) -> RichText:
    return [("[x]", STRONG) if on else ("[ ]", MUTED), " "]


def gauge(filled: int, size: int, most: int) -> RichText:
    """A box for each, up to `most`. If scaled, it is full or empty only when truly so."""
    shown = min(size, most)
    full = min(filled, size) if shown == size else filled * shown // size or min(filled, 1)
    return [("#" * full, HARM), ("." * (shown - full), MUTED)]
