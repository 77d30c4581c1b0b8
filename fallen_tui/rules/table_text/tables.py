"""From a text to a random table, keeping what an earlier version knew, and back to a text."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher, get_close_matches
from math import gcd
from typing import NamedTuple

from attrs import evolve

from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.limits import LONGEST_NAME, LONGEST_TEXT
from fallen_tui.model.random_table import RandomTable, TableResult
from fallen_tui.model.text import (
    Named,
    id_for,
    items_in,
    listed,
    opening,
    same_name,
    slug,
    unmarked,
)
from fallen_tui.rules.columns import rows_of, sections_of
from fallen_tui.rules.random_tables import flaws, weights
from fallen_tui.rules.table_text.grids import read_grid
from fallen_tui.rules.table_text.lists import read_list
from fallen_tui.rules.table_text.rolls import rolls_of
from fallen_tui.rules.table_text.rows import Layout, Row, need_text, tidy

MOST_RESULTS = 5000
MOST_TABLES = 100
_MOST_COMPARED = 200  # Past this many results, a reworded one is not looked for by its words.
_MOST_DOUBTS = 8
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad")) | {0xA0: " ", 0x202F: " ", 0x2009: " "}


class TableReading(NamedTuple):
    table: RandomTable
    doubts: list[str]


def _plain(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"That text is over the limit of {LONGEST_TEXT:,} characters.")
    if text.count("\n") > 2 * MOST_RESULTS:
        raise Refusal(f"That text is over the limit of {2 * MOST_RESULTS:,} lines.")
    plain = re.sub(r"\r\n?", "\n", text).translate(_UNSEEN)
    return re.sub(r"(?m)^ *(?:```|~~~)\w* *$", "", plain)


def layout_of(text: str, old: RandomTable | None = None) -> Layout:
    if "\n" not in (text := _plain(text)).strip():
        known = [result.text for result in old.results] if old else []
        return read_list("\n".join(items_in(text.strip(), ";", known)), on_one_line=True)
    lines = enumerate(text.strip().split("\n"), 1)
    if all(line.startswith(f"{number}. ") and "  " not in line for number, line in lines):
        return read_list(text)  # Whatever its results hold, they are no columns.
    return read_grid(text) or read_list(_one_column(text))


def _one_column(text: str) -> str:
    """A spreadsheet quotes just the cells that need it, and may head them all with a word."""
    text = re.sub(r'(?i)\A\s*"?results?"?[,;\t]*\n', "\n", text)
    lines = text.split("\n")
    for gap in ",;":
        rows = [row.cells for row in rows_of(text, gap) if any(row.cells)]
        quoted = any(line.startswith('"') and (gap in line or '""' in line) for line in lines)
        padded = all(len(cells) > 1 for cells in rows)
        if (quoted or padded) and not any(any(cells[1:]) for cells in rows):
            return "\n".join(" ".join(cells[0].split()) for cells in rows)
    return text


def read_table(name: str, text: str, content: Content) -> TableReading:
    """Read a new table, or a new version of the one that has this name."""
    return _reading(name, layout_of(text, _called(name, content)), content)


def _called(name: str, content: Content) -> RandomTable | None:
    return content.tables.get(id_for(name, content.tables, "table"))


def parts_of(text: str) -> list[tuple[str, str]]:
    """Cut at the headings, if more than one has a list. Each part keeps its lines' numbers."""
    sections = [one for one in sections_of(_plain(text)) if one.body.strip()]
    if len(sections) > MOST_TABLES:
        raise Refusal(f"That text is over the limit of {MOST_TABLES} headings.")
    parts = [
        (one.heading, "\n" * (one.line - 1) + (one.heading and f"# {one.heading}\n") + one.body)
        for one in sections
    ]
    return parts if parts[1:] else [("", text)]


def name_for(text: str, usual: str) -> str:
    """Return the name of a text's one table, and nothing if it has several."""
    layouts = [layout_of(part) for _, part in parts_of(text)]
    first, *others = [one for one in layouts if one.listed] or layouts[:1]
    return "" if others else opening(first.title or usual, LONGEST_NAME)


def read_tables(text: str, content: Content, name: str = "") -> list[TableReading]:
    """Read a file's tables. Each is named by its heading, and one alone may be given a name."""
    parts = [(heading, layout_of(part)) for heading, part in parts_of(text)]
    tables = [one for _, one in parts if one.rows and (one.listed or not parts[1:])]
    if not tables:
        raise Refusal("No random table is there. Under a heading, one is a list or has columns.")
    if name and tables[1:]:
        raise Refusal(f"There are {len(tables)} tables, so each takes its name from its heading.")
    readings: list[TableReading] = []
    for layout in tables:
        if not (called := name or opening(layout.title, LONGEST_NAME)):
            raise Refusal("The table needs a name. Put it on the first line, as in: # Weather")
        if any(same_name(called, one.table.name) for one in readings):
            raise Refusal(f"Two of the tables are called {called}. Give each its own heading.")
        readings.append(reading := _reading(called, layout, content))
        content |= Content(tables={reading.table.id: reading.table})
    if prose := [
        heading or "the top" for heading, one in parts if all(one is not t for t in tables)
    ]:
        readings[0].doubts.append(
            f"What is under {listed(prose[:8])} is no table, and is left out."
        )
    return readings


def _reading(name: str, layout: Layout, content: Content) -> TableReading:
    rows, old = layout.rows, _called(name, content)
    if not rows:
        raise Refusal("A random table needs at least one result.")
    if len(rows) > MOST_RESULTS:
        raise Refusal(f"That table is over the limit of {MOST_RESULTS:,} results.")
    need_text(rows)
    dice, rolls = rolls_of(layout)
    before = old.results if old else []
    earlier = _earlier([row.text for row in rows], [tidy(one.text) for one in before])
    names, doubts = _Names(content), layout.doubts
    results = [
        _result(row, before[earlier[n]] if n in earlier else None, names, doubts)
        for n, row in enumerate(rows)
    ]
    if dice:
        results = [evolve(one, roll=r, weight=1) for one, r in zip(results, rolls, strict=True)]
    elif old and old.dice and (rows[0].spans or rows[0].weight or not earlier):
        results = [evolve(one, roll="") for one in results]
    elif old and old.dice and len(earlier) == len(before) == len(rows):
        dice = old.dice
    elif old and old.dice:
        odds = weights(old)
        for n, one in enumerate(results):
            weight = odds[earlier[n]] // (gcd(*odds) or 1) if n in earlier else 1
            results[n] = evolve(one, roll="", weight=max(1, min(999, weight)))
        doubts.append(
            f"It no longer fits {old.dice}, so its old results keep their odds as weights."
        )
    title = "" if slug(layout.title) == slug(name) or old else layout.title
    about = " ".join(layout.about) or (old.text if old else title)
    key = id_for(name, content.tables, "table")
    table = RandomTable(
        id=key, name=old.name if old else name, text=about, dice=dice, results=results
    )
    doubts += (f"{flaw[0].upper()}{flaw[1:]}." for flaw in flaws(table))
    if more := doubts[_MOST_DOUBTS + 1 :]:
        doubts[_MOST_DOUBTS:] = [f"There are {len(more) + 1} more like these."]
    return TableReading(table, doubts)


def _earlier(lines: list[str], texts: list[str]) -> dict[int, int]:
    """Find the old result that each line was, by its words or else by its place."""
    places: dict[str, list[int]] = {}
    for index, text in enumerate(texts):
        places.setdefault(text, []).append(index)
    found = {n: places[line].pop(0) for n, line in enumerate(lines) if places.get(line)}
    left = {index: texts[index] for indexes in places.values() for index in indexes}
    for n, line in enumerate(lines if len(left) * len(lines) <= _MOST_COMPARED**2 else ()):
        if n not in found and (meant := get_close_matches(line, left.values(), 1, 0.75)):
            found[n] = next(index for index, one in left.items() if [one] == meant)
            del left[found[n]]
    placed = [found.get(n, f"new {n}") for n in range(len(lines))]
    changes = SequenceMatcher(None, range(len(texts)), placed).get_opcodes()
    for _, start, end, first, last in changes:
        gone = [index for index in range(start, end) if index in left]
        new = [n for n in range(first, last) if n not in found]
        found |= dict(zip(new, gone, strict=False))
    return found


class _Names:
    def __init__(self, content: Content) -> None:
        kinds: dict[str, Mapping[str, Named]] = {
            "creature": content.creatures,
            "item": content.items,
        }
        self._ids = {
            kind: {slug(one.name): key for key, one in entries.items()}
            for kind, entries in kinds.items()
        }

    def id_of(self, kind: str, name: str) -> str:
        return self._ids[kind].get(slug(name), "") if len(name) <= LONGEST_NAME else ""


def with_what_it_names(table: RandomTable, content: Content) -> RandomTable:
    """A result that is a name brings what it names, even if that was made after the table."""
    return _linked(table, _Names(content))


def linked_tables(content: Content) -> dict[str, RandomTable]:
    """Return every random table, with what its results name."""
    names = _Names(content)
    return {key: _linked(table, names) for key, table in content.tables.items()}


def _linked(table: RandomTable, names: _Names) -> RandomTable:
    def linked(result: TableResult) -> TableResult:
        if result.creature or result.item:
            return result
        creature, item = (names.id_of(kind, result.text) for kind in ("creature", "item"))
        return evolve(result, creature=creature, item=item) if creature or item else result

    return evolve(table, results=[*map(linked, table.results)])


def _result(row: Row, was: TableResult | None, names: _Names, doubts: list[str]) -> TableResult:
    """A result keeps its weight, creature and item. One that is a name brings what it names."""
    same = was is not None and tidy(was.text) == row.text
    result = evolve(was, text=was.text if same else row.text) if was else TableResult(text=row.text)
    result.weight = row.weight or result.weight
    for kind, stated in (("creature", row.creature), ("item", row.item)):
        # A result that was only a name, and has lost that name, is another result.
        if was and names.id_of(kind, was.text) and unmarked(was.text) not in unmarked(row.text):
            setattr(result, kind, "")
        if key := names.id_of(kind, stated or ("" if same else row.text)):
            setattr(result, kind, key)
        elif stated:
            doubts.append(f"This table has no {kind} called {stated}, so {row}, only names it.")
            result.text = f"{row.text} ({stated})"
    return result


def as_written(table: RandomTable) -> str:
    """Return the plainest text that is read back as this table."""
    texts = [tidy(result.text) for result in table.results]
    if table.dice:
        rolls = (f"{one.roll or '?'}: " for one in table.results)
        return "\n".join([table.dice, *map(str.__add__, rolls, texts)])
    for text in _ways_to_write(texts):
        with suppress(Refusal):
            layout = layout_of(text, table)
            if [row.text for row in layout.rows] == texts and not layout.doubts:
                return text
    return "\n".join(texts)


def _ways_to_write(texts: list[str]) -> Iterator[str]:
    yield "\n".join(texts)
    yield "\n".join(f"- {text}" for text in texts)
    yield "\n".join(f"{number}. {text}" for number, text in enumerate(texts, 1))
