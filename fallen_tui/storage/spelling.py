"""Keys and ids as people type them, matched to the model's. Unknown keys are noted, not lost."""

from functools import cache, lru_cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from attrs import fields, frozen, has

from fallen_tui.model.character import Character, Looks, Private, Traits
from fallen_tui.model.conditions import Tag
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import Id, Ref, fold, printable, slug
from fallen_tui.model.track import Track
from fallen_tui.storage.reader import LONGEST_KEY
from fallen_tui.storage.written_track import WrittenTrack

MOST_ENTRIES = 5000
_SECTIONS_OF_A_SHEET = (Traits, Track, Looks, Private)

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


@frozen
class OwnKey:
    """A key that the program does not know, and leaves to whoever wrote it."""

    section: str  # empty, or ending in a dot
    key: str
    value: Any
    kind: type  # of the model that the section describes

    def __str__(self) -> str:
        # Under [private], even a key may be a secret.
        private = canonical(self.section).startswith("private")
        return f"{self.section}{'(a key)' if private else self.key}: {_advice(self.key, self.kind)}"


@lru_cache(maxsize=4096)
def canonical(key: str) -> str:
    """What two spellings of one key have in common."""
    word = slug(key)
    return _OTHER_SPELLINGS.get(word, word)


@cache
def _keys_of(cls: type) -> dict[str, tuple[str, Any]]:
    written = WrittenTrack if cls is Track else cls
    return {canonical(f.name): (f.name, f.type) for f in fields(written) if f.name != "id"}


@cache
def shape(annotation: Any) -> tuple[Any, tuple[Any, ...], bool]:
    """Its type without `| None` or marks, that type's arguments, and whether it is a model."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return shape(inner[0])
    if origin is Annotated:
        return inner[0], inner[1:], False
    return origin or annotation, inner, has(annotation)


def respell(value: Any, annotation: Any, path: str, unknown: list[OwnKey]) -> Any:
    """The value with the model's own keys. Any others go into `unknown`."""
    if isinstance(value, (list, dict)) and len(value) > MOST_ENTRIES:
        raise Refusal(f"{path or 'the file'}: is over the limit of {MOST_ENTRIES:,} entries")
    kind, inner, is_model = shape(annotation)
    if kind is str and inner and isinstance(value, str):
        return fold(printable(value)) if inner == shape(Id)[1] else canonical(value)
    if kind is list:
        if not isinstance(value, list):
            raise Refusal(f'{path}: needs a list in square brackets, as in ["one", "two"]')
        return [respell(item, inner[0], f"{path}[{n}]", unknown) for n, item in enumerate(value, 1)]
    if kind is Tag and isinstance(value, str):
        return {"name": value}
    if kind is dict or is_model:
        if not isinstance(value, dict):
            raise Refusal(f"{path}: needs a section with keys of its own, as in [{path}]")
        return _section(value, annotation, f"{path}." if path else "", unknown)
    return value


def _section(
    section: dict[str, Any], annotation: Any, path: str, unknown: list[OwnKey]
) -> dict[str, Any]:
    kind, inner, is_model = shape(annotation)
    result: dict[str, Any] = {}
    spelled: dict[str, str] = {}
    for key, value in section.items():
        if len(key) > LONGEST_KEY:
            raise Refusal(f"{path}(a key): is over the limit of {LONGEST_KEY} characters")
        if not is_model:
            key_kind, value_kind = inner
            name = canonical(key) if key_kind == Ref else fold(printable(key))
        elif known := _keys_of(kind).get(canonical(key)):
            name, value_kind = known
        else:
            unknown.append(OwnKey(path, key, value, kind))
            continue
        if spelled.setdefault(name, key) != key:
            raise Refusal(f"{path}{spelled[name]} and {path}{key} are the same key; keep one")
        result[name] = respell(value, value_kind, path + key, unknown)
        if not is_model and has(value_kind):
            result[name]["id"] = name
    return result


def _advice(key: str, kind: type) -> str:
    import difflib

    known = dict(_keys_of(kind).values())
    for section, inner in known.items():
        if has(inner := shape(inner)[0]) and canonical(key) in _keys_of(inner):
            return f"not read here; it belongs under [{section}]"
    if kind in _SECTIONS_OF_A_SHEET and canonical(key) in _keys_of(Character):
        return "not read here; it belongs at the top, above the first [section]"
    nearest = difflib.get_close_matches(key.lower(), known, 1, cutoff=0)[0]
    return f"unknown key, kept but not used; the nearest known one is {nearest}"
