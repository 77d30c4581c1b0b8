"""Setting a printed sheet's sections in columns, in the largest type that fits one page.

WebKit ignores CSS columns when it prints, so the columns are made here, from estimated heights.
"""

import re
import unicodedata
from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from math import ceil

from attrs import evolve

from fallen_tui.play.words.outline import Detail, Section
from fallen_tui.text.spans import spans

_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5)
_POINT = 0.353  # this and the next three in millimetres
_WIDTH, _HEIGHT, _GUTTER = 188, 200, 7
_LETTER = 0.5  # of an em, in the wider of the likely fonts. The rest are in ems too
_HEADING = 2.5
_SHORT = 12  # A section or a line under this height is never parted.
_SLACK = 1.3  # Columns are tried a line taller each time.

Column = list[Section]  # One that goes on from the column before has no title.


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


def _height(section: Section, width: float) -> float:
    return _HEADING + sum(_ems(line, width) for line in section.lines)


def _parted(line: Detail, room: float, width: float) -> tuple[Detail, Detail] | None:
    """Cut a long line between words, so that its first part fills the room."""
    if _ems(line, width) < _SHORT or room < 3:
        return None
    words = [
        (word, role)
        for text, role in spans(line.words)
        for word in re.findall(r"\S{1,40}\s*|\s+", text)
    ]
    count = bisect_right(
        range(1, len(words)), room, key=lambda n: _ems(line._replace(words=words[:n]), width)
    )
    # The end of one of its own lines is a better place, if there is one near.
    ends = (n for n in range(count, max(0, count - 12), -1) if "\n" in words[n - 1][0])
    count = next(ends, count)
    return (line._replace(words=words[:count]), Detail("", words[count:])) if count else None


def _fitting(section: Section, room: float, width: float) -> tuple[Section, Section]:
    """Return what of the section fits the room, and the rest. Either may have no lines."""
    height, lines, kept = _height(section, width), deque(section.lines), list[Detail]()
    room -= _HEADING
    while lines and (height >= _SHORT or height <= room + _HEADING or kept):
        if (tall := _ems(lines[0], width)) > room:
            if parts := _parted(lines[0], room, width):
                kept.append(parts[0])
                lines[0] = parts[1]
            break
        kept.append(lines.popleft())
        room -= tall
    rest = evolve(section, title="" if kept else section.title, lines=tuple(lines))
    return evolve(section, lines=tuple(kept)), rest


def _filled(sections: Sequence[Section], count: int, width: float, tall: float) -> list[Column]:
    """Fill each column to that height, and leave whatever is over in the last."""
    columns, left = list[Column](), deque(sections)
    for _ in range(count - 1):
        columns.append([])
        room = tall
        while left:
            here, rest = _fitting(left.popleft(), room, width)
            columns[-1] += [here] if here.lines else []
            room -= _height(here, width)
            if rest.lines:
                left.appendleft(rest)
                break
    return [*columns, list(left)]


def set_out(sections: Sequence[Section]) -> tuple[float, list[Column]]:
    """Return the size of the type in points, and columns that are about level."""
    for size in _SIZES:
        count, em = (2 if size >= 7.5 else 3), size * _POINT
        width, most = (_WIDTH - _GUTTER * (count - 1)) / count / em, _HEIGHT / em
        tall = sum(_height(one, width) for one in sections) / count
        while tall <= most:
            columns = _filled(sections, count, width, tall)
            if sum(_height(one, width) for one in columns[-1]) <= tall:
                return size, columns
            tall += _SLACK
    return size, _filled(sections, count, width, tall)
