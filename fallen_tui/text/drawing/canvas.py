"""A picture made of character cells, and the rectangles within it."""

import re
from itertools import groupby
from typing import NamedTuple

from attrs import Factory, define
from rich.cells import cell_len, split_graphemes

from fallen_tui.model.text import printable
from fallen_tui.text.spans import AREA, CURSOR, PICKED, RichText


class Region(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def from_corners(cls, left: int, top: int, right: int, bottom: int) -> "Region":
        return cls(left, top, right - left, bottom - top)

    @property
    def offset(self) -> tuple[int, int]:
        return self.x, self.y

    @property
    def right(self) -> int:
        """The right is the first column past the region, as `bottom` is the first line."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def lines(self) -> range:
        return range(self.y, self.bottom)

    def shrink(self, top: int = 0, right: int = 0, bottom: int = 0, left: int = 0) -> "Region":
        width, height = self.width - left - right, self.height - top - bottom
        return Region(self.x + left, self.y + top, max(0, width), max(0, height))

    def intersection(self, other: "Region") -> "Region":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Region(x, y, max(0, right - x), max(0, bottom - y))


_NARROW = re.compile("[ -~─-╿]*")  # ASCII and box-drawing, which is nearly all that is drawn


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cells = [[(" ", "")] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, role: str = "") -> None:
        """Whatever falls outside is left out. A wide character takes two cells."""
        if not 0 <= y < self.height:
            return
        row, text = self._cells[y], printable(text).replace("\n", " ")
        if 0 <= x <= self.width - len(text) and _NARROW.fullmatch(text):
            end = x + len(text)
            if all(glyph for glyph, _ in row[x : end + 1]):  # no wide character is in the way
                row[x:end] = [(glyph, role) for glyph in text]
                return
        glyphs = text if text.isascii() else [text[a:b] for a, b, _ in split_graphemes(text)[0]]
        for glyph in glyphs:
            size = 1 if glyph.isascii() else cell_len(glyph)
            if size and 0 <= x <= self.width - size:
                # Half of a wide character cannot be shown.
                if not row[x][0]:
                    row[x - 1] = " ", ""
                if x + size < self.width and not row[x + size][0]:
                    row[x + size] = " ", ""
                row[x : x + size] = [(glyph, role), *[("", role)] * (size - 1)]
            x += size

    def at(self, x: int, y: int) -> str:
        return self._cells[y][x][0] if 0 <= x < self.width and 0 <= y < self.height else ""

    def tint(self, x: int, y: int, width: int, role: str) -> None:
        for column in range(max(0, x), min(self.width, x + width)) if 0 <= y < self.height else ():
            glyph, old = self._cells[y][column]
            backed = {AREA, CURSOR, PICKED} & set(old.split())
            self._cells[y][column] = glyph, old if backed else f"{old} {role}".strip()

    def lines(self) -> list[RichText]:
        def spans(row: list[tuple[str, str]]) -> RichText:
            runs = groupby(row, lambda cell: cell[1])
            return [("".join(glyph for glyph, _ in run), role) for role, run in runs]

        return list(map(spans, self._cells))


@define
class Picture:
    canvas: Canvas
    hits: list[tuple[Region, str]] = Factory(list)  # `token:ID` or `place:ID`; later ones on top
