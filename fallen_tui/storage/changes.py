"""The difference between two states of a file, which can be played either way."""

import copy
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve

from fallen_tui.model.errors import Refusal
from fallen_tui.model.journal import Change
from fallen_tui.model.text import shared_start
from fallen_tui.storage.codec import Plain, from_plain, to_plain
from fallen_tui.storage.file_kinds import class_of

# Half of one of these means nothing without the other half.
_WHOLE = (["track"], ["cast"])
_WORTH_LEAVING_OUT = 100  # characters
NO_VALUE = object()


def difference(
    document: str, old: object | None, new: object | None, *, whole: bool = False
) -> list[Change]:
    before, after = (None if model is None else to_plain(model) for model in (old, new))
    found = _between(document, [], before, after, 0)
    return list(found if whole else map(_narrowed, found))


def _between(document: str, path: list[str], old: Any, new: Any, index: int) -> Iterator[Change]:
    if old == new:
        return
    if not (isinstance(old, dict) and isinstance(new, dict)) or path in _WHOLE:
        yield Change(document=document, path=path, before=old, after=new, index=index)
        return
    for position, key in enumerate(old | new):
        yield from _between(document, [*path, key], old.get(key), new.get(key), position)


def _narrowed(change: Change) -> Change:
    """Leave out the start and the end that are alike, so that a note costs only its line."""
    old, new = change.before, change.after
    if type(old) is not type(new) or type(old) not in (str, list):
        return change
    start = shared_start(old, new)
    rest = shared_start(old[start:][::-1], new[start:][::-1])
    if len(str(old[:start] + old[len(old) - rest :])) < _WORTH_LEAVING_OUT:
        return change
    before, after = (value[start : len(value) - rest] for value in (old, new))
    return evolve(change, before=before, after=after, start=start, rest=rest)


def _widened(change: Change, present: Any) -> Change:
    """Restore the whole values. If the present one is too short, the change will not apply."""
    if not (type(present) is type(change.before) is type(change.after)):
        return evolve(change, before=NO_VALUE)
    if not isinstance(present, str | list) or len(present) < change.start + change.rest:
        return evolve(change, before=NO_VALUE)
    head, tail = present[: change.start], present[len(present) - change.rest :]
    return evolve(change, before=head + change.before + tail, after=head + change.after + tail)


def inverse(change: Change) -> Change:
    return evolve(change, before=change.after, after=change.before)


def _value(change: Change, files: dict[str, Plain]) -> Any:
    value: Any = files
    for step in [change.document, *change.path]:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def restated(change: Change, files: dict[str, Plain]) -> Change:
    """The change, with what it starts from as this version would read it from a file.

    A record made before a model gained a field lacks that field, and still means the same.
    """
    present = _value(change, files)
    if change.start or change.rest:
        change = _widened(change, present)
    if change.before in (None, NO_VALUE) or present in (None, change.before):
        return change
    trial = copy.deepcopy({change.document: files[change.document]})
    apply(evolve(change, before=present, after=change.before), trial)
    try:
        model: Any = from_plain(trial[change.document], class_of(change.document))
    except Refusal:
        return change
    return evolve(change, before=_value(change, {change.document: to_plain(model)}))


def apply(change: Change, files: dict[str, Plain]) -> bool:
    """Make the change in these files' data, if what it starts from still stands."""
    *route, key = [change.document, *change.path]
    section: Any = files
    for step in route:
        section = section.get(step)
        if not isinstance(section, dict):
            return False
    if section.get(key) != change.before:
        return False
    if change.after is None:
        section.pop(key, None)
    elif key in section:
        section[key] = change.after
    else:
        items = list(section.items())
        items.insert(change.index, (key, change.after))
        section.clear()
        section.update(items)
    return True


def overlapping(ones: Sequence[Change], others: Sequence[Change]) -> Iterator[Change]:
    for one in ones:
        for other in others:
            shared = min(len(one.path), len(other.path))
            if one.document == other.document and one.path[:shared] == other.path[:shared]:
                yield one
