"""What a table's text says before its dice are known: rows, and the numbers beside them."""

import re
from typing import NamedTuple

from attrs import Factory, define

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import opening

DASH = "[-‐‑–—−]"
_N = "[0-9]{1,4}"
_ONE = (
    rf"(?:[<>≤≥]=? ?{_N}|{_N}(?: ?(?:{DASH}{{1,2}}|to|\.\.) ?{_N}|\+|{DASH}(?!\S)"
    r"| or (?:less|lower|more|higher))?)"
)
ROLL = rf"{_ONE}(?:(?:, |,(?![0-9]{{3}})| or ){_ONE}){{0,40}}"
DICE = r"(?i)(?<![\w+])[0-9]?d(?:[0-9]{1,6}\b|%)(?: ?\+ ?1?d[0-9]{1,2}\b)?"
KEEP_NUMBERS = "If the numbers are part of the results, begin each line with a dash."


class Span(NamedTuple):
    """An end is as it was typed, since 00 is not 0. It is empty in `6-` and `10+`."""

    low: str
    high: str


@define
class Row:
    line: int
    text: str
    spans: list[Span] = Factory(list)
    weight: int = 0  # 0 if it is not stated
    creature: str = ""
    item: str = ""

    def __str__(self) -> str:
        return f'line {self.line}, "{opening(self.text, 40)}"'


@define
class Layout:
    rows: list[Row] = Factory(list)
    title: str = ""
    about: list[str] = Factory(list)  # the lines above and below the results
    dice: list[str] = Factory(list)  # those that it names, the likeliest first
    doubts: list[str] = Factory(list)
    listed: bool = False  # Bullets, numbers or columns mark where each result begins.
    columns: bool = False
    exact: str = ""  # why its numbers can be trusted only if they leave no gap

    def introduce(self, line: str, *, heading: bool = False) -> None:
        """Take a line from above the results. A short one may name the table and its dice."""
        short = len(line.split()) <= 8
        named = re.findall(DICE if short or heading else rf"(?<=[Rr]oll ){DICE[4:]}", line)
        self.dice[:0] = named
        words = re.sub(rf"(?i)[(\[]?(?:roll (?:an? )?)?{DICE[4:]}[)\]]?", "", line)
        words = " ".join(words.split()).strip(" :-–—.")
        if words.lower() in ("", "roll", "result", "results", "roll result"):
            return
        if heading or (short and not self.title and not re.search(r"[.!?]$|: ", words + line[-1])):
            self.title = words
        else:
            self.about.append(line)

    def run_on(self, line: int, text: str, *, surely: bool) -> None:
        """Add a line that has no number of its own to the result above it."""
        last = self.rows[-1]
        if last.text and not surely:
            self.doubts.append(f'Line {line}, "{opening(text, 40)}", is taken as more of {last}.')
        last.text = f"{last.text} {text}".strip()


def tidy(text: str) -> str:
    """Put the text on one line, without Markdown's bold."""
    return re.sub(r"(?<!\w)\*\*(?=\S)([^*]+)\*\*", r"\1", " ".join(text.split()))


def spans_in(roll: str) -> list[Span]:
    spans = []
    for part in re.split(r",| or (?=[0-9])", roll):
        first, *second = re.findall("[0-9]+", part)
        strict = "=" not in part and part.strip()[0] in "<>"
        if second:
            spans.append(Span(first, second[0]))
        elif re.search(f"[<≤]|less|lower|{DASH}", part):
            spans.append(Span("", str(int(first) - 1) if strict else first))
        elif re.search("[>≥+]|more|higher", part):
            spans.append(Span(str(int(first) + 1) if strict else first, ""))
        else:
            spans.append(Span(first, first))
    return spans


def lowest(spans: list[Span]) -> int:
    return int(spans[0].low or 0)


def follows(earlier: list[Span], later: list[Span]) -> bool:
    """Say whether the numbers go straight on. After 16 may come 21, and after 99 comes 00."""
    high, low = int(earlier[-1].high or -2), later[0].low
    if low and not int(low):
        return high in (9, 99, 999)
    step = int(low or -9) - high
    return step == 1 or (high > 10 and (high % 10, step) in ((6, 5), (8, 3), (6, 45)))


def need_text(rows: list[Row]) -> None:
    if empty := next((row for row in rows if not row.text), None):
        raise Refusal(f"Line {empty.line} has a number, but no result.")
