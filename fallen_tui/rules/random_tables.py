"""A random table's results, as a person writes them."""

import re

from fallen_tui.model.content import Content
from fallen_tui.model.random_table import RandomTable, TableResult
from fallen_tui.model.text import same_name

_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)])\s+")


def read_results(text: str, old: RandomTable | None, content: Content) -> list[TableResult]:
    """A line that has not changed keeps its weight. One that is a creature or item names it."""
    kept = {result.text: result for result in old.results} if old else {}
    lines = text.split("\n") if "\n" in text or text in kept else text.split(";")
    written = filter(None, (_BULLET.sub("", line.strip()) for line in lines))
    return [kept.get(line) or _result(line, content) for line in written]


def _result(line: str, content: Content) -> TableResult:
    creatures = [key for key, one in content.creatures.items() if same_name(one.name, line)]
    items = [key for key, one in content.items.items() if same_name(one.name, line)]
    return TableResult(text=line, creature=["", *creatures][-1], item=["", *items][-1])
