"""Models to TOML text. In a file that exists, comments, key order and own keys survive."""

import copy
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, MutableMapping, MutableSequence, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import reduce
from typing import Any

import tomli_w

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import fold, printable
from fallen_tui.storage.codec import Plain, to_plain
from fallen_tui.storage.migrations import FORMAT, stated_format
from fallen_tui.storage.reader import LARGEST_FILE, Source
from fallen_tui.storage.spelling import OWN_PREFIX, OwnKey, canonical, dotted
from fallen_tui.storage.toml_text import comments, lift_headings, replace_headings, with_orphans

PRIVATE_FILE = "private_file"  # a sheet's key that says whether it has one


def head(number: int | None = FORMAT, private_file: bool | None = None) -> Plain:
    """Return the keys at the top of a file that are about the file, and not part of its model."""
    return {k: v for k, v in (("format", number), (PRIVATE_FILE, private_file)) if v is not None}


def dumps(data: Plain) -> str:
    return tomli_w.dumps(data, multiline_strings=True)


def dump(model: object, top: Plain | None = None) -> str:
    return dumps((head() if top is None else top) | to_plain(model, brief=True))


def edit(
    source: Source,
    old: object,
    new: object,
    own_keys: Sequence[OwnKey] = (),
    check: Callable[[bytes], Sequence[OwnKey]] = lambda _: (),
    tops: tuple[Plain, Plain] | None = None,
) -> bytes:
    """Change the source from the old model to the new, keeping as much of its look as can be.

    `check` refuses bytes that read wrongly, and otherwise gives the own keys that they still hold.
    Comments and own keys whose place has gone are kept at the end, as comments.
    """
    tops = tops or (head(stated_format(source.data)), head())
    for text in _versions(source, old, new, tops, [own for own in own_keys if own.taken]):
        with suppress(Refusal):
            lost = as_comments(own_keys) - as_comments(check(source.encode(text)))
            return source.encode(with_orphans(text, [*comments(source.text), *lost.elements()]))
    raise Refusal(f"the file would be over {LARGEST_FILE:,} bytes, which is the limit")


def as_comments(keys: Iterable[OwnKey]) -> Counter[str]:
    def comment(own: OwnKey) -> str:
        key = OWN_PREFIX + own.key if own.taken else own.key
        where = dotted((*(step for step in own.path if isinstance(step, str)), key))
        value = json.dumps(own.value, default=str, ensure_ascii=False, sort_keys=True)
        return "# " + " ".join(printable(f"{where} = {value}").split("\n"))

    return Counter(map(comment, keys))


def _versions(
    source: Source, old: object, new: object, tops: tuple[Plain, Plain], taken: list[OwnKey]
) -> Iterator[str]:
    """Offer it edited in place, then with its own keys and their order, then written afresh."""
    was, top = tops
    # A format number that is not there yet is put on the first line afterwards.
    first = {} if "format" in was else head()

    def change(target: Any) -> None:
        for own in taken:
            section = reduce(lambda part, s: part[s - 1 if type(s) is int else s], own.path, target)
            section.setdefault(OWN_PREFIX + own.key, section.pop(own.key))
        after, brief = top | to_plain(new), top | to_plain(new, brief=True)
        _merge(target, first | was | to_plain(old), after, brief)

    if source.text != dump(old, was):
        if source.text != dumps(source.data):
            yield from (dumps(first) + text for text in _edited(source.text, change))
        change(data := copy.deepcopy(source.data))
        yield dumps(first | data)
    yield dump(new, top)


def _edited(text: str, change: Callable[[Any], None]) -> Iterator[str]:
    import tomlkit

    bare, headings = lift_headings(text.strip("\n") + "\n")
    # tomlkit cannot edit every layout that TOML allows.
    with suppress(tomlkit.exceptions.TOMLKitError, ValueError, TypeError, LookupError):
        change(document := tomlkit.parse(bare))
        yield replace_headings(tomlkit.dumps(document), headings, bare).rstrip("\n") + "\n"


def _merge(target: MutableMapping[str, Any], old: Plain, new: Plain, brief: Plain) -> None:
    """Write only what differs between `old` and `new`.

    A key that is back at its starting value stays, to keep its place and its comment.
    """
    plain = type(target) is dict
    for key in old | new:
        if old.get(key) == new.get(key):
            continue
        spelled = _spelling(target, key, old)
        present, value = target.get(spelled), brief.get(key, new.get(key))
        if key not in new:
            target.pop(spelled, None)
        elif isinstance(present, dict) and isinstance(value, dict):
            _merge(target[spelled], old.get(key, {}), new[key], brief.get(key, {}))
            if not target[spelled] and key not in brief:
                del target[spelled]
        elif present and value and isinstance(present, list) and isinstance(value, list):
            _merge_list(present, old[key], new[key], value)
        # Left out, `hidden` might be inferred from a slip of the hand that is still there.
        elif spelled in target or key in brief or key == "hidden":
            target[spelled] = value if plain else _styled(key, value)
            if plain and present is None and key in brief:
                _put_in_order(target, key, list(brief))


def _merge_list(
    target: MutableSequence[Any], old: list[Any], new: list[Any], brief: list[Any]
) -> None:
    """Entries that stay are left as they were written."""
    steps = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new))).get_opcodes()
    for step, start, end, first, last in reversed(steps):
        if step == "equal":
            continue
        paired = min(end - start, last - first)
        for here, there in zip(range(start, start + paired), range(first, last), strict=False):
            if all(isinstance(entry, dict) for entry in (old[here], new[there])):
                _merge(target[here], old[here], new[there], brief[there])
            else:
                target[here] = brief[there]
        for here in reversed(range(start + paired, end)):
            del target[here]
        for here, entry in enumerate(brief[first + paired : last], start + paired):
            target.insert(here, entry)


def _spelling(target: MutableMapping[str, Any], key: str, old: Plain) -> str:
    """Return how the file writes this key."""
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
    """Lay the value out as tomli-w would, so that the track's rows stand one above the other."""
    import tomlkit

    if isinstance(value, dict):
        return {name: _styled(name, inner) for name, inner in value.items()}
    if key == "rows" or (isinstance(value, str) and "\n" in value):
        return tomlkit.parse(tomli_w.dumps({"value": value}, multiline_strings=True))["value"]
    return value
