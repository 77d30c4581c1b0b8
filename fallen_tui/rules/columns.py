"""How people keep lists: in a spreadsheet's rows, and in Markdown's tables and headings."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

GAPS = "|\t;,"


class Cells(NamedTuple):
    line: int
    cells: list[str]
    heads: bool = False  # Markdown marks it as its table's header.


class Section(NamedTuple):
    line: int  # that of its heading
    level: int  # 0 before the first heading
    heading: str
    body: str


def rows_of(text: str, gap: str) -> list[Cells]:
    """Return every row, empty ones too, but for the rule under a Markdown table's header."""
    rows: list[Cells] = []
    for line, cells in _split(text, gap):
        if not re.fullmatch(r"[:+ ]*[-=][-=:+ ]*", "".join(cells)) or len("".join(cells)) < 2:
            rows.append(Cells(line, [_as_typed(cell.strip()) for cell in cells]))
        elif rows and gap == "|" and cells[1:]:
            rows[-1] = rows[-1]._replace(heads=True)
    return rows


def _split(text: str, gap: str) -> list[tuple[int, list[str]]]:
    lines = re.sub(r'\A"?sep=.?"?[,;\t]*$', "", text, flags=re.M).split("\n")
    if gap == "|":
        bare = (re.sub(r"^\||(?<!\\)\|$", "", line.strip()) for line in lines)
        cells = (re.split(r"(?<!\\)\|", re.sub(r"<br ?/?>", " ", line)) for line in bare)
        return [(n, [one.replace("\\|", "|") for one in row]) for n, row in enumerate(cells, 1)]
    with suppress(csv.Error):  # Text that is no valid CSV has quotes that are only text.
        ended = (f"{line.rstrip(' ')}\n" for line in lines)
        reader = csv.reader(ended, delimiter=gap, skipinitialspace=True, strict=True)
        rows = [(reader.line_num, row) for row in reader]
        return [(line - "".join(row).count("\n"), row) for line, row in rows]
    return [(n, line.split(gap)) for n, line in enumerate(lines, 1)]


def _as_typed(cell: str) -> str:
    """Undo what a spreadsheet adds to a number: `6.00`, `6E+00`, `'1-4` and `="1-4"`."""
    found = re.fullmatch(r"""(\d+)\.0+|(\d+),00?|'([-–\d]+)|="([^"]*)"|=([-–\d]+)""", cell)
    if re.fullmatch(r"\d(?:\.\d{1,9})?E\+0[0-3]", cell):
        return f"{float(cell):g}"
    return found[found.lastindex or 0] if found else cell


def is_total(cells: list[str]) -> bool:
    return next(filter(None, cells), "").lower().rstrip(":") in ("total", "totals", "sum")


def heading_in(line: str) -> str:
    found = re.fullmatch(r" {0,3}#{1,6} +(?![|,;\t])(\S.*)", line)
    return found[1].rstrip(" #").strip("*_") if found else ""


def sections_of(text: str) -> list[Section]:
    """Cut Markdown at its headings. What comes before the first is a section too."""
    starts = [(0, 0, "")]
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if heading := heading_in(line):
            starts.append((number, len(line.split()[0]), heading))
    ends = [*(number - 1 for number, _, _ in starts[1:]), len(lines)]
    return [
        Section(number, level, heading, "\n".join(lines[number:end]))
        for (number, level, heading), end in zip(starts, ends, strict=True)
    ]
