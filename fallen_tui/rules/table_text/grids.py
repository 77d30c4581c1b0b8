"""A random table that is written in columns: Markdown's, or a spreadsheet's."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from math import gcd, lcm

from attrs import define

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import counted, opening, slug
from fallen_tui.rules.columns import GAPS, Cells, heading_in, is_total, rows_of
from fallen_tui.rules.table_text.rows import (
    DICE,
    ROLL,
    Layout,
    Row,
    Span,
    follows,
    lowest,
    spans_in,
    tidy,
)

_HEADS = {
    "roll": r"rolls?|range|die|dice|die-roll|dice-roll|number|no|from|min|low",
    "to": r"to|max|high",
    "weight": r"weights?|chance|odds|probability|percent",
    "text": r"results?|outcome|entry|text",
    "creature": r"creature",
    "item": r"item",
}
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MOST_ABOVE = 12  # lines before the header
_MOST_COLUMNS = 40
_HEAVIEST = 999
_AS_TEXT = "Format that column as text in the spreadsheet, and type its ranges again."


def read_grid(text: str) -> Layout | None:
    for gap in (gap for gap in GAPS if gap in text):
        rows = [row._replace(cells=list(map(tidy, row.cells))) for row in rows_of(text, gap)]
        if (grid := _Grid.of(rows, gap)) and (grid.rolls or grid.is_headed()):
            return grid.layout()
    # Only a table that is printed in two halves, side by side, needs its spaces read as columns.
    halves = (re.sub(rf"(^ *|  )({ROLL})[.):]? +", r"\1\2  ", line) for line in text.split("\n"))
    rows = [Cells(n, re.split("  +", line.strip())) for n, line in enumerate(halves, 1)]
    grid = _Grid.of(rows, " ")
    return grid.layout() if grid and grid.rolls[1:] else None


def _from_date(cell: str) -> list[Span]:
    """A spreadsheet saves 1-4 as 4-Jan, 01/04/2031 or the like, and 11-65 as Nov-65."""
    parts = re.split(r"[-/., ]+", re.sub(r"[ T]0?0:00(?::00)?$", "", cell.lower()).strip("."))
    numbers = [int(part) for part in parts if part.isdecimal() and len(part) < 5]
    months = [_MONTHS.index(part[:3]) + 1 for part in parts if part[:3] in _MONTHS]
    if not numbers or len(numbers) + len(months) != len(parts) or len(parts) not in (2, 3):
        return []
    if len(parts) == 3:
        year = max(numbers) if max(numbers) > 999 else numbers[-1]
        numbers.remove(year)
        numbers += months
        if 1900 < year < 2000 and 1 in numbers:  # The range's end was taken for the year.
            numbers = [max(numbers), year % 100]
    elif months or "/" in cell:
        numbers = [number % 100 or 100 for number in (*numbers, *months)]
    else:
        return []
    return [Span(str(min(numbers)), str(max(numbers)))]


def _spans(cell: str) -> list[Span]:
    found = re.fullmatch(rf"[(\[`]?({ROLL})[.):\]`%]?", cell)
    return spans_in(found[1]) if found else _from_date(cell)


def _head(cell: str) -> str:
    if re.fullmatch(rf"(?i)(?:(?:roll|die|dice) )?\(?{DICE[4:]}\)?(?: roll)?|#", cell):
        return "roll"
    return next((key for key, words in _HEADS.items() if re.fullmatch(words, slug(cell))), "")


def _filled(row: Cells) -> int:
    return sum(map(bool, row.cells))


@define
class _Grid:
    above: list[Cells]
    header: list[str]
    body: list[Cells]
    gap: str
    marked: bool  # Markdown says which row is the header.
    heads: list[str]  # what each column holds, where that is known

    @classmethod
    def of(cls, rows: list[Cells], gap: str) -> "_Grid | None":
        rows = [row for row in rows if _filled(row) or row.heads]
        top = rows[:_MOST_ABOVE]
        wide = [n for n, row in enumerate(top) if _filled(row) > 1 or row.heads]
        numbered = next((n for n in wide if any(map(_spans, top[n].cells))), len(top))
        heads = [n for n in wide if top[n].heads and not _spans(top[n].cells[0])]
        heads += [n for n in wide if n < numbered and any(map(_head, top[n].cells))][-1:]
        heads += [n for n in wide if n == numbered - 1 < len(top) - 1]
        if not wide or (not heads and numbered == len(top)):
            return None
        start = heads[0] + 1 if heads else numbered
        header = top[start - 1].cells if heads else []
        width = max(len(row.cells) for row in rows)
        if width > _MOST_COLUMNS:
            return None
        body = [row._replace(cells=row.cells + [""] * (width - len(row.cells))) for row in rows]
        header = header + [""] * (width - len(header))
        body = [row for row in body[start:] if row.cells != header]
        body = body[:-1] if body and is_total(body[-1].cells) else body
        marked = bool(heads) and top[start - 1].heads
        grid = cls(rows[: start - bool(heads)], header, body, gap, marked, list(map(_head, header)))
        grid._find_the_rolls()
        return grid

    @property
    def rolls(self) -> list[int]:
        return [column for column, head in enumerate(self.heads) if head == "roll"]

    def is_headed(self) -> bool:
        known = {"weight", "text"} & {*self.heads}
        return bool(self.body) and (self.marked or bool(known))

    def _find_the_rolls(self) -> None:
        """A column of prices or of head counts holds numbers too."""
        wide = [row for row in self.body if _filled(row) > 1]
        first = min((row.cells.index(next(filter(None, row.cells))) for row in wide), default=0)
        earlier: list[list[Span]] = []
        stated = [column for column in self.rolls if re.search(DICE, self.header[column])]
        for column, head in enumerate(self.heads):
            found = [spans for row in wide if (spans := _spans(row.cells[column]))]
            runs = bool(found[1:]) and all(follows(a, b) for a, b in pairwise(found))
            runs = runs and len(found) == len(self.body) and lowest(found[0]) in (0, 1, 11)
            if head == "weight" or not (found and 2 * len(found) >= len(wide) - 1):
                holds = column in stated and bool(wide) and (self.marked or self.gap != ",")
            elif not earlier:
                leads = column == first and (bool(found[1:]) or self.marked)
                holds = column in stated or (not stated and (head == "roll" or leads or runs))
            elif self.heads[column - 1] == "roll" and _are_ends(earlier, found, head):
                self.heads[column] = "to"
                continue
            else:
                holds = follows(earlier[-1], found[0]) and self.heads[column - 1] != "roll"
            if holds:
                self.heads[column], earlier = "roll", found
            elif head in ("roll", "to"):
                self.heads[column] = ""
        # In `1,2 Fog` the comma parts two rolls, and no columns.
        after = (row.cells[first + 1] for row in wide)
        if self.gap == "," and not any(self.header) and all(re.match(r"\d+ ", x) for x in after):
            self.heads = [""] * len(self.heads)

    def layout(self) -> Layout:
        layout = Layout(listed=True, columns=True)
        for row in self.above:
            line = (", " if self.gap == "," else " ").join(filter(None, row.cells))
            layout.introduce(heading_in(line) or line, heading=bool(heading_in(line)))
        layout.dice[:0] = [dice for n in self.rolls for dice in re.findall(DICE, self.header[n])]
        last = max((row.line for row in self.body if _filled(row) > 1), default=0)
        weights: list[Fraction] = []
        for columns in self._halves():
            for row in self.body:
                if not any(row.cells[n] for n in columns):
                    continue
                lone = next(filter(None, row.cells))
                if self.rolls and row.line > last and not _spans(lone) and lone[0].isupper():
                    layout.about.append(lone)
                else:
                    self._add(layout, row, columns)
                    weights += [] if self.rolls else [self._weight(row)]
        if "weight" in self.heads and not self.rolls:
            _weigh(layout.rows, weights)
        if layout.exact:
            dates = layout.exact.split("\n")
            layout.exact = (
                f"A spreadsheet has turned ranges into dates, as in {dates[0]}. {_AS_TEXT}"
            )
            layout.doubts.append(
                f"A spreadsheet had turned {counted(len(dates) - 1, 'range')} into dates, as in "
                f"{dates[0]}. They are read as the ranges that they were."
            )
        return layout

    def _halves(self) -> Iterator[range]:
        starts = [0, *self.rolls[1:], len(self.heads)]
        return (range(start, end) for start, end in pairwise(starts))

    def _add(self, layout: Layout, row: Cells, columns: range) -> None:
        cells = {self.heads[n]: row.cells[n] for n in reversed(columns)}
        worded = [n for n in columns if self.heads[n] not in ("roll", "to", "weight")]
        # Beside a column of results, those of creatures and items say what each result brings.
        brings = {self.heads[n] for n in worded[1:] if "text" in cells} & {"creature", "item"}
        text = self._text(row, [n for n in worded if self.heads[n] not in brings])
        roll = cells.get("roll", "")
        spans = _spans(roll)
        if self.rolls and not spans:
            if _head(roll) == "roll":
                raise Refusal(f"Line {row.line} begins another table. Bring in one at a time.")
            if roll and text:
                raise Refusal(
                    f'On line {row.line}, "{opening(roll, 30)}" is no roll, such as 5 or 1-4. '
                    f"If it was a range, and has become a date: {_AS_TEXT.lower()}"
                )
            if not layout.rows:
                raise Refusal(f'Line {row.line}, "{opening(roll or text, 40)}", has no roll.')
            layout.run_on(row.line, roll or text, surely=(roll or text)[:1].islower())
            return
        if spans and _from_date(roll):
            layout.exact += f'"{roll}" on line {row.line}\n'
        if spans and (end := _spans(cells.get("to", ""))):
            spans = [Span(spans[0].low, end[0].high)]
        brought = {key: cells[key] for key in brings}
        layout.rows.append(
            Row(row.line, text, spans, 0, brought.get("creature", ""), brought.get("item", ""))
        )

    def _text(self, row: Cells, columns: list[int]) -> str:
        """Several columns make one result, in which each has its heading."""
        headed = [n for n in columns if self.header[n]]
        text = ""
        for n in (n for n in columns if row.cells[n]):
            labelled = headed[1:] and n in headed and self.heads[n] != "text"
            joint = f"{self.gap} " if self.gap in ",;" and n not in headed else " · "
            text += (text and joint) + (f"{self.header[n]}: " if labelled else "") + row.cells[n]
        return text

    def _weight(self, row: Cells) -> Fraction:
        cell = row.cells[self.heads.index("weight")] if "weight" in self.heads else ""
        found = re.fullmatch(r"([0-9]{1,4}(?:[.,][0-9]{1,2})?) ?%?", cell or "1")
        if not found or not (weight := Fraction(found[1].replace(",", "."))):
            raise Refusal(f'On line {row.line}, "{cell[:30]}" is no weight, such as 3 or 25%.')
        return weight


def _are_ends(starts: list[list[Span]], ends: list[list[Span]], head: str) -> bool:
    """Say whether two columns are the From and To of ranges."""
    joined = [follows(end, start) for end, start in zip(ends, starts[1:], strict=False)]
    return head == "to" or (bool(joined) and all(joined))


def _weigh(rows: list[Row], weights: list[Fraction]) -> None:
    scale = lcm(*(one.denominator for one in weights))
    whole = [int(one * scale) for one in weights]
    common = gcd(*whole)
    for row, weight in zip(rows, whole, strict=True):
        row.weight = weight // common
        if row.weight > _HEAVIEST:
            raise Refusal(f"The weight of {row} is over the limit of {_HEAVIEST} times the least.")
