"""Keys and ids as people type them, matched to the model's. Unknown keys are noted, not lost."""

import difflib
from functools import cache, lru_cache
from types import UnionType
from typing import Any, get_args

from attrs import fields, frozen, has

from fallen_tui.model.character import Character, Looks, Private, Traits
from fallen_tui.model.text import slug
from fallen_tui.model.track import Track
from fallen_tui.storage.written_track import WrittenTrack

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
def keys_of(cls: type) -> dict[str, tuple[str, Any]]:
    """Each key of the model's section in its canonical spelling, with its field and type."""
    written = WrittenTrack if cls is Track else cls
    return {canonical(f.name): (f.name, f.type) for f in fields(written) if f.name != "id"}


def _advice(key: str, kind: type) -> str:
    known = dict(keys_of(kind).values())
    for section, inner in known.items():
        inner = get_args(inner)[0] if isinstance(inner, UnionType) else inner
        if has(inner) and canonical(key) in keys_of(inner):
            return f"not read here; it belongs under [{section}]"
    if kind in _SECTIONS_OF_A_SHEET and canonical(key) in keys_of(Character):
        return "not read here; it belongs at the top, above the first [section]"
    nearest = difflib.get_close_matches(key.lower(), known, 1, cutoff=0)[0]
    return f"unknown key, kept but not used; the nearest known one is {nearest}"
