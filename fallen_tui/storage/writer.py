"""Models to TOML text. A person's comments, key order and own keys survive."""

import copy
from collections import Counter
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from typing import Any

import tomli_w

from fallen_tui.model.text import fold
from fallen_tui.storage.codec import Plain, to_plain
from fallen_tui.storage.migrations import current_format, format_of, migrate
from fallen_tui.storage.reader import Source, comments
from fallen_tui.storage.spelling import canonical


def dump(model: object) -> str:
    return _dumps(to_plain(model, brief=True))


def _dumps(data: Plain) -> str:
    rest = {key: value for key, value in data.items() if canonical(key) != "format"}
    return tomli_w.dumps({"format": current_format()} | rest, multiline_strings=True)


def revisions(source: Source, old: object, new: object) -> Iterator[str]:
    """The new model as text, in order of how much of the source's look is kept.

    The caller takes the first that reads back right.
    """
    change = to_plain(old), to_plain(new), to_plain(new, brief=True)
    remarks = comments(source.text)
    if remarks and format_of(source.data) == current_format():
        import tomlkit

        # tomlkit cannot edit every layout that TOML allows.
        with suppress(tomlkit.exceptions.TOMLKitError, ValueError, TypeError, KeyError):
            document = tomlkit.parse(source.text)
            _merge(document, *change)
            numbered = any(canonical(key) == "format" for key in document)
            heading = "" if numbered else f"format = {current_format()}\n"
            yield _keeping(remarks, heading + tomlkit.dumps(document))
    data = migrate(copy.deepcopy(source.data), type(new))
    _merge(data, *change)
    yield _keeping(remarks, _dumps(data))
    yield _keeping(remarks, dump(new))


def _keeping(remarks: list[str], text: str) -> str:
    """A comment whose line has gone moves to the end."""
    lost = list((Counter(remarks) - Counter(comments(text))).elements()) if remarks else []
    return "\n".join([text.rstrip("\n"), "", *lost, ""]) if lost else text


def _merge(target: MutableMapping[str, Any], old: Plain, new: Plain, brief: Plain) -> None:
    """Write only what differs between `old` and `new`."""
    plain = type(target) is dict
    for key in old | new:
        if old.get(key) == new.get(key):
            continue
        spelled = _spelling(target, key, old)
        if key not in new:
            target.pop(spelled, None)
        elif isinstance(target.get(spelled), dict) and isinstance(new[key], dict):
            _merge(target[spelled], old.get(key, {}), new[key], brief.get(key, {}))
            if not target[spelled] and key not in brief:
                del target[spelled]
        elif key in brief:
            fresh = spelled not in target
            target[spelled] = brief[key] if plain else _styled(key, brief[key])
            if fresh and plain:
                _put_in_order(target, key, list(brief))
        elif plain:
            target.pop(spelled, None)
        elif spelled in target:
            target[spelled] = new[key]  # its line may have a comment to hold on to


def _spelling(target: MutableMapping[str, Any], key: str, old: Plain) -> str:
    """How the file writes this key."""
    if key in target:
        return key
    others = (found for found in target if fold(found) == key or fold(found) not in old)
    return next((found for found in others if canonical(found) == canonical(key)), key)


def _put_in_order(target: MutableMapping[str, Any], key: str, order: list[str]) -> None:
    """Move a new key to before the first that should follow it."""
    later = set(order[order.index(key) + 1 :])
    keys = list(target)
    start = next((index for index, found in enumerate(keys) if found in later), len(keys))
    for found in keys[start:-1]:
        target[found] = target.pop(found)


def _styled(key: str, value: Any) -> Any:
    """As tomli-w would lay it out, so that the track's rows stand one above the other."""
    import tomlkit

    if isinstance(value, dict):
        return {name: _styled(name, inner) for name, inner in value.items()}
    if key == "rows" or (isinstance(value, str) and "\n" in value):
        return tomlkit.parse(tomli_w.dumps({"value": value}, multiline_strings=True))["value"]
    return value
