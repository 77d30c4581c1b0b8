"""Keys and ids as people type them, matched to the model's. Unknown keys are noted, not lost."""

import difflib
from functools import cache, lru_cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from attrs import fields, has

from fallen_tui.model.character import Tag
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import Id, Ref, fold, slug
from fallen_tui.model.track import Track
from fallen_tui.storage.written_track import WrittenTrack

_OTHER_SPELLINGS = {
    "armor": "armour",
    "demeanor": "demeanour",
    "first-impressions": "first-impression",
    "light-armor": "light-armour",
    "heavy-armor": "heavy-armour",
    "augmented-armor": "augmented-armour",
    "technician": "technicien",
    "hospitaller": "hospitalier",
    "hospitaler": "hospitalier",
    "fusileer": "fusilier",
    "xchange-violence": "exchange-violence",
}


@lru_cache(maxsize=4096)
def canonical(key: str) -> str:
    """What two spellings of one key have in common."""
    word = slug(key)
    return _OTHER_SPELLINGS.get(word, word)


@cache
def _keys_of(cls: type) -> dict[str, tuple[str, Any]]:
    written = WrittenTrack if cls is Track else cls
    return {canonical(f.name): (f.name, f.type) for f in fields(written) if f.name != "id"}


def respell(value: Any, kind: Any, path: str, unknown: list[str]) -> Any:
    """The value with the model's own keys. Notes on keys that are not go into `unknown`."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return respell(value, inner[0], path, unknown)
    if origin is Annotated and isinstance(value, str):
        return fold(value) if kind == Id else canonical(value)
    if origin is list:
        if not isinstance(value, list):
            raise Refusal(f'{path}: needs a list in square brackets, as in ["one", "two"]')
        return [respell(item, inner[0], f"{path}[{n}]", unknown) for n, item in enumerate(value, 1)]
    if kind is Tag and isinstance(value, str):
        return {"name": value}
    if origin is dict or has(kind):
        if not isinstance(value, dict):
            raise Refusal(f"{path}: needs a section with keys of its own, as in [{path}]")
        return _section(value, kind, f"{path}." if path else "", unknown)
    return value


def _section(section: dict[str, Any], kind: Any, path: str, unknown: list[str]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    spelled: dict[str, str] = {}
    for key, value in section.items():
        if not has(kind):
            key_kind, value_kind = get_args(kind)
            name = canonical(key) if key_kind == Ref else fold(key)
        elif known := _keys_of(kind).get(canonical(key)):
            name, value_kind = known
        else:
            unknown.append(f"{path}{key}: {_advice(key, kind)}")
            continue
        if spelled.setdefault(name, key) != key:
            raise Refusal(f"{path}{spelled[name]} and {path}{key} are the same key; keep one")
        result[name] = respell(value, value_kind, path + key, unknown)
        if not has(kind) and has(value_kind):
            result[name]["id"] = name
    return result


def _advice(key: str, kind: type) -> str:
    known = dict(_keys_of(kind).values())
    for section, inner in known.items():
        inner = next(iter(get_args(inner)), inner)
        if has(inner) and get_origin(known[section]) is not list and slug(key) in _keys_of(inner):
            return f"not read here; it belongs under [{section}]"
    nearest = difflib.get_close_matches(key.lower(), known, 1, cutoff=0)[0]
    return f"unknown key, kept but not used; the nearest known one is {nearest}"
