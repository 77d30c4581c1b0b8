"""The difference between two states of a file, which can be played either way."""

from collections.abc import Iterator
from typing import Any

from fallen_tui.model.history import Change
from fallen_tui.storage.codec import Plain, to_plain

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
    return Change(
        document=change.document,
        path=change.path,
        before=change.after,
        after=change.before,
        index=change.index,
    )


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
