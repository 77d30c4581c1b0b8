"""A sheet as one self-contained HTML page, set to print on a single A4 or Letter sheet."""

import unicodedata
from collections.abc import Sequence
from math import ceil

from fallen_tui.model.character import Character
from fallen_tui.model.text import printable
from fallen_tui.model.track import BOXES, Box, Part, Row
from fallen_tui.play.words.outline import Detail, Section
from fallen_tui.rules import track
from fallen_tui.text.spans import spans

_PARTS = {Part.RESOLVE: "Res", Part.BODY: "Bod", Part.SUIT: "Suit", Part.DOWNTIME: "DT"}
_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5)
_POINT = 0.353  # this and the rest in millimetres
_WIDTH, _HEIGHT, _GUTTER = 188, 200, 7
_LETTER = 0.5  # of an em, in the wider of the likely fonts


def _groups(who: Character, *, blank: bool) -> list[list[Box]]:
    possible = [box for box in BOXES if box.part is not Part.SUIT or who.augmented]
    groups: list[list[Box]] = []
    for box in possible if blank else track.boxes(who):
        if groups and box.part is groups[-1][0].part and len(groups[-1]) < 2:
            groups[-1].append(box)
        else:
            groups.append([box])
    return groups


def _is_short(section: Section) -> bool:
    """A short one is not split between columns."""
    return sum(_ems(line, 25) for line in section.lines) < 12


def _ems(line: Detail, width: float) -> float:
    """Return about how tall the line will be, in a column this many ems wide."""
    if not line.text:
        return 2.1
    box = "" if line.ticked is None else " "
    lengths = (
        sum(1 if unicodedata.east_asian_width(letter) in "WF" else _LETTER for letter in part)
        for part in f"{box}{line.label} {line.text}".split("\n")
    )
    return 0.3 + 1.3 * sum(max(1, ceil(length / (width - 1.5))) for length in lengths)


def _setting(sections: Sequence[Section]) -> tuple[float, int]:
    """Return the largest type that should fit one page, and its number of columns."""
    for size in _SIZES:
        columns, em = (2 if size >= 7.5 else 3), size * _POINT
        width = (_WIDTH - _GUTTER * (columns - 1)) / columns / em
        tall = sum(2.5 + sum(_ems(line, width) for line in s.lines) for s in sections)
        if tall * em < _HEIGHT * columns:
            break
    return size, columns


def as_html(
    name: str, role: str, who: Character, sections: Sequence[Section], *, blank: bool = False
) -> str:
    """The first two sections, traits and counts, are set as rows of boxes."""
    from jinja2 import Environment, PackageLoader  # only a web page needs it

    traits, counts, *rest = sections
    size, columns = _setting(rest)
    pages = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, keep_trailing_newline=True
    )
    pages.globals |= {"ROWS": list(Row), "spans": spans}
    pages.globals |= {"PARTS": _PARTS, "PENALISED": track.PENALISED, "is_short": _is_short}
    return pages.get_template("page.html").render(
        name=printable(name),
        role=printable(role),
        size=size,
        columns=columns,
        traits=traits,
        counts=counts,
        sections=rest,
        groups=_groups(who, blank=blank),
        marks=track.cells(who.track),
    )
