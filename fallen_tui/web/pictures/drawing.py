"""A battlefield's text drawing, at a size for a phone and at one for a larger screen."""

from collections.abc import Collection
from typing import NamedTuple

from fallen_tui.battlefields.painters import Painter
from fallen_tui.text.drawing.canvas import Picture
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import plain, spans
from fallen_tui.web.markup import classes_of

WIDTHS = (52, 64, 78, 96, 128)  # in characters; pictures.css has a class for each
_WIDE = 96
_TALL = 64  # lines, for a board that a terminal would scroll


class TextDrawing(NamedTuple):
    width: int
    lines: list[list[tuple[str, str]]]  # runs of text, with their classes


def drawings(painter: Painter, places: Collection[str], overlay: Overlay) -> dict[str, TextDrawing]:
    """A page cannot scroll a board as a terminal does, so it grows until it shows every place."""
    wanted, tried = {f"place:{key}" for key in places}, []

    def missing(picture: Picture) -> int:
        return len(wanted - {what for _, what in picture.hits})

    for width, height in ((w, h) for h in (painter.heights()[1], _TALL) for w in WIDTHS):
        tried.append(painter.draw(width, height, overlay))
        if not missing(tried[-1]):
            break
    narrow = min(tried, key=missing)
    if narrow.canvas.width >= _WIDE:
        return {"only": _with_classes(narrow)}
    wide = painter.draw(_WIDE, narrow.canvas.height, overlay)
    return {"narrow": _with_classes(narrow), "wide": _with_classes(wide)}


def _with_classes(picture: Picture) -> TextDrawing:
    lines = picture.canvas.lines()
    while lines and not plain(lines[-1]).strip():
        lines.pop()
    runs = [[(text, classes_of(role)) for text, role in spans(line)] for line in lines]
    return TextDrawing(picture.canvas.width, runs)
