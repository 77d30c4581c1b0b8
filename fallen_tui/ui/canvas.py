"""A grid of terminal cells to draw on."""

import re
from itertools import groupby

from rich.cells import cell_len, split_graphemes
from textual.content import Content, Span

from fallen_tui.model.text import printable

_NARROW = re.compile("[ -~─-╿]*")  # ASCII and box-drawing, which is nearly all that is drawn


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cells = [[(" ", "")] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, style: str = "") -> None:
        """Whatever falls outside is left out. A wide character takes two cells."""
        if not 0 <= y < self.height:
            return
        row, text = self._cells[y], printable(text).replace("\n", " ")
        if 0 <= x <= self.width - len(text) and _NARROW.fullmatch(text):
            end = x + len(text)
            if all(glyph for glyph, _ in row[x : end + 1]):  # no wide character is in the way
                row[x:end] = [(glyph, style) for glyph in text]
                return
        glyphs = (
            list(text) if text.isascii() else [text[a:b] for a, b, _ in split_graphemes(text)[0]]
        )
        for glyph in glyphs:
            size = 1 if glyph.isascii() else cell_len(glyph)
            if size and 0 <= x <= self.width - size:
                # Half of a wide character cannot be shown.
                if not row[x][0]:
                    row[x - 1] = " ", ""
                if x + size < self.width and not row[x + size][0]:
                    row[x + size] = " ", ""
                row[x : x + size] = [(glyph, style), *[("", style)] * (size - 1)]
            x += size

    def at(self, x: int, y: int) -> str:
        return self._cells[y][x][0] if 0 <= x < self.width and 0 <= y < self.height else ""

    def tint(self, x: int, y: int, width: int, style: str) -> None:
        for column in range(max(0, x), min(self.width, x + width)) if 0 <= y < self.height else ():
            glyph, old = self._cells[y][column]
            self._cells[y][column] = glyph, old if " on " in f" {old}" else f"{old} {style}".strip()

    def lines(self) -> list[Content]:
        lines = []
        for row in self._cells:
            text, spans = "", []
            for style, run in groupby(row, lambda cell: cell[1]):
                start, text = len(text), text + "".join(glyph for glyph, _ in run)
                spans += [Span(start, len(text), style)] if style else []
            lines.append(Content(text, spans))
        return lines
