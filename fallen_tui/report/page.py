"""A sheet as one self-contained HTML page, set to print on a single A4 or Letter sheet."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from html import escape
from math import ceil
from pathlib import Path

from fallen_tui.model.character import Character
from fallen_tui.model.text import printable
from fallen_tui.model.track import BOXES, Box, Part, Row
from fallen_tui.rules import track
from fallen_tui.words.outline import Line, Section

# No user's text can hold these, since they are control characters.
BLANK = "\0"  # a value to be written in by hand
TICKED, UNTICKED = "\1", "\2"  # before a label

_PARTS = {Part.RESOLVE: "Res", Part.BODY: "Bod", Part.SUIT: "Suit", Part.DOWNTIME: "DT"}
_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5)
_POINT = 0.353  # this and the rest in millimetres
_WIDTH, _HEIGHT, _GUTTER = 188, 200, 7
_LETTER = 0.5  # of an em, in the wider of the likely fonts


def _track(who: Character, *, blank: bool) -> str:
    possible = [box for box in BOXES if box.part is not Part.SUIT or who.augmented]
    groups: list[list[Box]] = []
    for box in possible if blank else track.boxes(who):
        if groups and box.part is groups[-1][0].part and len(groups[-1]) < 2:
            groups[-1].append(box)
        else:
            groups.append([box])
    written = track.cells(who.track)

    def cell(box: Box, row: Row, *, first: bool) -> str:
        classes = ["first"] * first + ["extra"] * (box.part is not Part.MAIN)
        mark = written.get((box, row))
        return f'<td class="{" ".join(classes)}">{mark.symbol if mark else ""}</td>'

    def across(group: list[Box], text: str) -> str:
        return f'<th colspan="{len(group)}">{text}</th>'

    def heading(group: list[Box]) -> str:
        if group[0].part in _PARTS:
            return across(group, _PARTS[group[0].part])
        return "".join(f"<th>{box.number}</th>" for box in group)

    rows = [
        map(heading, groups),
        *([cell(box, row, first=box is g[0]) for g in groups for box in g] for row in Row),
        (across(group, "−1" if group in track.PENALISED else "") for group in groups),
    ]
    return _table("track", "Wound track", rows)


def _table(style: str, label: str, rows: Iterable[Iterable[str]]) -> str:
    body = "".join(f"<tr>{''.join(cells)}</tr>" for cells in rows)
    return f'<table class="{style}" aria-label="{label}">{body}</table>'


def _boxes(style: str, section: Section) -> str:
    labels = [f"<th>{escape(label)}</th>" for label, _ in section.lines]
    values = [f"<td>{escape(value.replace(BLANK, ''))}</td>" for _, value in section.lines]
    return _table(style, section.title, [labels, values])


def _line(line: Line) -> str:
    label, value = map(escape, line)
    label = label.replace(TICKED, '<span class="tick on"></span>')
    label = label.replace(UNTICKED, '<span class="tick"></span>')
    if value == BLANK:
        return f'<p class="rule"><b>{label}</b></p>'
    value = re.sub(r"(?<= )(?:10\+|7-9|6-):", r'<b class="band">\g<0></b>', value)
    return f"<p><b>{label}:</b> {value}</p>" if label else f"<p>{value}</p>"


def _section(section: Section) -> str:
    """A short one is not split between columns."""
    length = "short" if sum(_ems(line, 25) for line in section.lines) < 12 else "long"
    lines = "\n".join(map(_line, section.lines))
    return f'<section class="{length}"><h2>{section.title}</h2>\n{lines}\n</section>'


def _ems(line: Line, width: float) -> float:
    """About how tall the line will be, in a column this many ems wide."""
    if line[1] == BLANK:
        return 2.1
    lengths = (
        sum(1 if unicodedata.east_asian_width(letter) in "WF" else _LETTER for letter in part)
        for part in " ".join(line).split("\n")
    )
    return 0.3 + 1.3 * sum(max(1, ceil(length / (width - 1.5))) for length in lengths)


def _setting(sections: Sequence[Section]) -> tuple[float, int]:
    """The largest type, with its number of columns, at which the text should fit one page."""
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
    traits, counts, *rest = sections
    size, columns = _setting(rest)
    style = Path(__file__).with_suffix(".css").read_text("utf-8")
    body = "\n".join(map(_section, rest))
    length = "long" if len(name) > 26 else "short"
    name, role = escape(printable(name)), escape(printable(role))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{name}</title>
<style>
:root {{ --size: {size}pt; --columns: {columns} }}
{style}</style>
</head>
<body>
<header><h1 class="{length}">{name}</h1><p><small>Fallen Cities</small>{role}</p></header>
<div class="strip">
{_boxes("traits", traits)}
{_track(who, blank=blank)}
</div>
{_boxes("counts", counts)}
<main>
{body}
</main>
</body>
</html>
"""
