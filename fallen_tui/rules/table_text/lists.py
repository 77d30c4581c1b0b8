"""A random table that is written as a list, with numbers, bullets or neither."""

import re
from itertools import pairwise
from typing import NamedTuple

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import opening
from fallen_tui.rules.columns import heading_in
from fallen_tui.rules.table_text.rows import (
    DASH,
    DICE,
    KEEP_NUMBERS,
    ROLL,
    Layout,
    Row,
    Span,
    follows,
    lowest,
    spans_in,
    tidy,
)

_BULLET = r"[-*+•–—◦▪] +"
_LEAD = (
    rf"(?P<bullet>{_BULLET})?[(\[]?(?P<roll>{ROLL})%?"
    rf"(?:(?P<mark>[.):\]]+(?![0-9])| (?:{DASH}|[=:|]) |{DASH}(?=[A-Z]))| |$) ?(?P<text>.*)"
)
_STARTS = {0, 1, 11, 111}  # where one die, d66 and d666 begin
_LOOK_AHEAD = 30


class _Line(NamedTuple):
    number: int
    indent: int
    text: str
    apart: bool  # A blank line comes before it.


class _Lead(NamedTuple):
    """A lead is a line that begins with a number, which may or may not be a roll."""

    line: _Line
    roll: str
    spans: list[Span]
    mark: str
    text: str
    bulleted: bool


def read_list(text: str, *, on_one_line: bool = False) -> Layout:
    lines, apart = [], False
    for number, line in enumerate(text.expandtabs(4).split("\n"), 1):
        if words := "" if re.fullmatch(r"\s*[-=_]{3,}\s*", line) else tidy(line):
            lines.append(_Line(number, len(line) - len(line.lstrip()), words, apart))
        apart = not words
    if entries := _entries(_leads(lines)):
        layout = _numbered(lines, entries)
        if layout.dice or _are_rolls(lines, entries, on_one_line=on_one_line):
            return layout
    layout = _unnumbered(lines)
    if len(entries) == len(layout.rows) > 1 and not (on_one_line or layout.listed):
        layout.doubts.append(
            "The numbers fit no dice, so they are kept as part of the results. "
            "If they are rolls, name the dice on the first line, as in d20."
        )
    return layout


def _leads(lines: list[_Line]) -> list[_Lead]:
    found = ((line, re.fullmatch(_LEAD, line.text)) for line in lines)
    leads = [
        _Lead(line, m["roll"], spans_in(m["roll"]), m["mark"] or "", m["text"], bool(m["bullet"]))
        for line, m in found
        if m
    ]
    # Where a dash parts each number from its result, `2- Fog` and `6 - 8 rats` are no ranges.
    dashed = sum(bool(re.search(f"{DASH} ?$", one.roll + one.mark)) for one in leads)
    for index, one in enumerate(leads if dashed > max(1, len(leads) // 2) else ()):
        if not one.mark and (m := re.fullmatch(f"([0-9]+) ?{DASH} (.*)", one.line.text)):
            leads[index] = one._replace(spans=spans_in(m[1]), roll=m[1], mark="-", text=m[2])
    return leads


def _entries(leads: list[_Lead]) -> list[_Lead]:
    """Leave out a title such as `100 Trinkets`, and wrapped lines that begin with a number."""
    if leads[2:] and lowest(leads[0].spans) > 1 == lowest(leads[1].spans):
        leads = leads[1:] if follows(leads[1].spans, leads[2].spans) else leads
    entries = leads[:1]
    for index, lead in enumerate(leads[1:], 2):
        if not _wraps(entries[-1], lead, leads[index : index + _LOOK_AHEAD], leads[-1]):
            entries.append(lead)
    return entries


def _wraps(above: _Lead, lead: _Lead, later: list[_Lead], last: _Lead) -> bool:
    rivals = [one for one in later if follows(above.spans, one.spans)]
    deeper = lead.line.indent >= above.line.indent + 2
    unlike = bool(above.mark) and not lead.mark
    runs_on = not lead.mark and lead.text[:1].islower() and above.text[:1].isupper()
    if follows(above.spans, lead.spans):
        outer = any(one.line.indent < lead.line.indent for one in rivals)
        return (deeper and outer) or (runs_on and (unlike or bool(rivals)))
    too_high = bool(rivals) and not lead.mark and lowest(lead.spans) > lowest(last.spans) > 0
    return deeper or unlike or runs_on or too_high


def _are_rolls(lines: list[_Line], entries: list[_Lead], *, on_one_line: bool) -> bool:
    """With no dice named, `2 Ammo` and `2-3 rats` may be results in their own right."""
    if not any(one.text for one in entries) and len(entries) == len(lines):
        return False
    steps = [follows(a.spans, b.spans) or follows(b.spans, a.spans) for a, b in pairwise(entries)]
    marked = all(one.mark for one in entries)
    ranged = any(span.low != span.high for one in entries for span in one.spans)
    if not steps:
        return entries[0].line is lines[0] and marked
    if any(one.bulleted for one in entries):
        return (marked or ranged) and all(steps)
    if marked:
        return True
    low, high = (pick(lowest(one.spans) for one in entries) for pick in (min, max))
    starts = low in _STARTS or (low in (2, 3, 4) and (ranged or (high >= 4 * low and all(steps))))
    numbered = {one.line for one in entries}
    others = sum(_stands_alone(line) for line in lines if line not in numbered)
    if ranged:
        return (starts or all(steps)) and (others < len(entries) or all(steps))
    varied = len({one.text for one in entries}) > 1 or not entries[0].text
    return starts and any(steps) and varied and others < len(entries) and not on_one_line


def _stands_alone(line: _Line) -> bool:
    return not line.indent and line.text[0].isupper()


def _numbered(lines: list[_Line], entries: list[_Lead]) -> Layout:
    layout, leads, below = Layout(listed=True), {one.line: one for one in entries}, False
    above = set()
    for line in lines:
        if lead := leads.get(line):
            layout.rows.append(Row(line.number, lead.text, lead.spans))
        elif not layout.rows:
            above.add(line.text)
            _introduce(layout, line)
        elif line.text in above:  # A header comes again at the top of a page.
            continue
        elif below := line.number > entries[-1].line.number and (below or _ends(layout, line)):
            layout.about.append(line.text)
        else:
            sure = bool(line.indent) or not (
                line.text[0].isupper() or line.text[0] in "#0123456789"
            )
            layout.run_on(line.number, line.text, surely=sure)
    single = all(one.spans[0].low == one.spans[-1].high for one in entries)
    if single and not layout.dice and not any(one.mark for one in entries):
        layout.exact = f"If the numbers are rolls, name the dice on the first line. {KEEP_NUMBERS}"
    return layout


def _ends(layout: Layout, line: _Line) -> bool:
    return (
        line.apart and not line.indent and not line.text[0].islower() and bool(layout.rows[-1].text)
    )


def _introduce(layout: Layout, line: _Line) -> None:
    heading = heading_in(line.text)
    layout.introduce(heading or line.text, heading=bool(heading))


def _unnumbered(lines: list[_Line]) -> Layout:
    """Each line is a result, unless bullets say where the results begin."""
    bullets = [line for line in lines if re.match(_BULLET, line.text)]
    loose = [line for line in lines if bullets and line.number > bullets[0].number]
    loose = [x for x in loose if _stands_alone(x) and not x.apart]
    layout = Layout(listed=len(bullets) > 1 and not loose)
    for line in lines:
        bullet = re.match(_BULLET, line.text)
        opens = not layout.rows and line is not lines[-1]
        dice_alone = re.fullmatch(rf"(?i)(?:roll )?{DICE[4:]}:?|[^()]*\({DICE[4:]}\):", line.text)
        if heading_in(line.text) and layout.rows:
            raise Refusal(
                f'Line {line.number}, "{opening(line.text, 40)}", begins another table. '
                "Write one at a time, or bring them in together as a file."
            )
        if opens and not bullet and (heading_in(line.text) or layout.listed or dice_alone):
            _introduce(layout, line)
        elif not layout.listed or (bullet and line.indent < bullets[0].indent + 2):
            layout.rows.append(Row(line.number, line.text[bullet.end() if bullet else 0 :]))
        elif line.apart and _stands_alone(line):
            layout.about.append(line.text)
        else:
            layout.run_on(line.number, line.text, surely=True)
    return layout
