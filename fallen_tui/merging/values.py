"""One value that two sides have changed since a base: counts add, and lists keep both edits."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeVar

from attrs import evolve

from fallen_tui.model.conditions import Tag
from fallen_tui.model.content import Content
from fallen_tui.rules.tags import rule_for

T = TypeVar("T")


def both_differ(base: object, mine: object, theirs: object) -> bool:
    return base not in (mine, theirs)


def summed(base: int, mine: int, theirs: int) -> int:
    return mine + theirs - base


def entries(base: Sequence[T], mine: Sequence[T], theirs: Sequence[T]) -> list[T]:
    """Return their list, less what only I struck out, and with what I added."""
    old, own, found = (Counter(map(repr, side)) for side in (base, mine, theirs))
    named: dict[str, Any] = {repr(entry): entry for entry in (*base, *mine)}
    kept = list(theirs)
    for entry in ((old - own) - (old - found)).elements():
        kept.remove(named[entry])
    return [*kept, *(named[entry] for entry in (own - old).elements())]


def each_once(base: Sequence[str], mine: Sequence[str], theirs: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(entries(base, mine, theirs)))


def borne_tags(
    sides: Sequence[Sequence[Tag]], content: Content, *, in_order: bool = False
) -> list[Tag]:
    """A tag is borne once, and one with stages goes on a stage each time that it is gained.

    If one side lost it and the other changed it, it stays, unless their changes came `in_order`.
    """
    base, mine, theirs = ({tag.name.casefold(): tag for tag in tags} for tags in sides)

    def merged(old: Tag | None, own: Tag | None, other: Tag | None) -> Tag | None:
        if not both_differ(old, own, other):
            return other if own == old else own
        if own is None or other is None:
            again = own and old and own.stage > old.stage
            return (own and again and evolve(own, stage=1)) or None if in_order else own or other
        rule = rule_for(own.name, content)
        stage = summed(old.stage if old else 0, own.stage, other.stage)
        latest = own if in_order else other
        return evolve(latest, stage=max(1, min(stage, len(rule.stages) if rule else 1)))

    tags = (merged(base.get(key), mine.get(key), theirs.get(key)) for key in theirs | mine)
    return [tag for tag in tags if tag]
