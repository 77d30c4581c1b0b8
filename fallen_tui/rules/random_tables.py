"""A random table's results, as a person writes them."""

import re
from difflib import SequenceMatcher, get_close_matches

from attrs import evolve

from fallen_tui.model.content import Content
from fallen_tui.model.random_table import RandomTable, TableResult
from fallen_tui.model.text import items_in, same_name, unmarked

_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)])\s+")
_MOST_COMPARED = 200  # Past this many results, a reworded one is not looked for by its words.


def read_results(text: str, old: RandomTable | None, content: Content) -> list[TableResult]:
    """A result keeps its weight, creature and item, however it is moved or reworded."""
    before = old.results if old else []
    texts = [result.text for result in before]
    typed = items_in(text, "\n" if "\n" in text else ";", texts)
    lines = [line if line in texts else _BULLET.sub("", line) for line in typed if line]
    earlier = _earlier(lines, texts)
    return [
        _result(line, before[earlier[n]] if n in earlier else None, content)
        for n, line in enumerate(lines)
    ]


def _earlier(lines: list[str], texts: list[str]) -> dict[int, int]:
    """Find the old result that each line was, by its words or else by its place."""
    found: dict[int, int] = {}
    left = dict(enumerate(texts))
    for alike in (False, True):
        for n, line in enumerate(lines):
            if n in found or (alike and len(left) > _MOST_COMPARED):
                continue
            meant = get_close_matches(line, left.values(), 1, 0.75) if alike else [line]
            if (index := next((i for i, one in left.items() if [one] == meant), None)) is not None:
                found[n] = index
                del left[index]
    placed = [found.get(n, f"new {n}") for n in range(len(lines))]
    changes = SequenceMatcher(None, range(len(texts)), placed).get_opcodes()
    for _, start, end, first, last in changes:
        gone = [index for index in range(start, end) if index in left]
        new = [n for n in range(first, last) if n not in found]
        found |= dict(zip(new, gone, strict=False))
    return found


def _result(line: str, was: TableResult | None, content: Content) -> TableResult:
    """A line that is a creature's or an item's name brings it."""
    if was and was.text == line:
        return was
    creature, item = _named(line, content)
    kept = evolve(was, text=line) if was else TableResult(text=line)
    # A result that was only a name, and has lost that name, is another result.
    if was and any(_named(was.text, content)) and unmarked(was.text) not in unmarked(line):
        kept.creature = kept.item = ""
    return evolve(kept, creature=creature or kept.creature, item=item or kept.item)


def _named(line: str, content: Content) -> tuple[str, str]:
    creatures = [key for key, one in content.creatures.items() if same_name(one.name, line)]
    items = [key for key, one in content.items.items() if same_name(one.name, line)]
    return ["", *creatures][-1], ["", *items][-1]
