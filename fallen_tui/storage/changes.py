"""The difference between two states of a file, which can be played either way."""

import copy
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from fallen_tui.model.errors import Refusal
from fallen_tui.model.history import Change
from fallen_tui.storage.codec import Plain, from_plain, to_plain
from fallen_tui.storage.documents import class_of

# Half of one of these means nothing without the other half.
_WHOLE = (["track"], ["cast"])


def difference(document: str, old: object | None, new: object | None) -> list[Change]:
    before, after = (None if model is None else to_plain(model) for model in (old, new))
    return list(_between(document, [], before, after, 0))


def _between(document: str, path: list[str], old: Any, new: Any, index: int) -> Iterator[Change]:
    if old == new:
        return
    if not (isinstance(old, dict) and isinstance(new, dict)) or path in _WHOLE:
        yield Change(document=document, path=path, before=old, after=new, index=index)
        return
    for position, key in enumerate(old | new):
        yield from _between(document, [*path, key], old.get(key), new.get(key), position)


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
    if change.before is None or present in (None, change.before):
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
