"""Keys and ids as people type them, matched to the model's. Unknown keys are noted, not lost."""

import difflib
from functools import cache, lru_cache
from types import UnionType
from typing import Any, get_args

from attrs import fields, frozen, has

from fallen_tui.model.character import Character, Looks, Private, Traits
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.sections import SECTIONS, FieldSection, section_class
from fallen_tui.model.text import slug
from fallen_tui.model.track import Track
from fallen_tui.model.visibility import stored_type
from fallen_tui.storage.written_track import WrittenTrack

KEPT = "kept but not used"
OWN_PREFIX = "my_"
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


KeyPath = tuple[str | int, ...]  # a number is a place in a list, from 1


def dotted(path: KeyPath) -> str:
    return "".join(f"[{one}]" if isinstance(one, int) else f".{one}" for one in path).lstrip(".")


@frozen
class OwnKey:
    """The program does not know this key, and leaves it to whoever wrote it."""

    path: KeyPath  # of the section that holds it
    key: str
    value: Any
    kind: type  # of the model that the section describes
    misfit: str = ""  # for a key that is known: why its value will not do
    taken: bool = False  # a format later than the file's has a use for the word

    @property
    def fields(self) -> list[str]:
        """Return the section's path as the model spells it."""
        return [canonical(str(step)).replace("-", "_") for step in self.path]

    def note(self, *, secret: bool = False, fate: str = KEPT) -> str:
        """In the private part even a key may be a secret, so there it is not quoted."""
        inline = self.fields[:1] == ["private"]
        if secret or inline:
            where = dotted((*self.path[: 1 + inline], "(a key)"))
        else:
            where = dotted((*self.path, self.key))
        if self.taken:
            return (
                f"{where}: {fate}, since it is your own key in a file of format 1; the next save "
                f"renames it {OWN_PREFIX}{self.key}. To have it read, write format = 2"
            )
        if self.misfit:
            return f"{where}: {fate}" if secret or inline else f"{where}: {fate}: {self.misfit}"
        return f"{where}: {_advice(self.key, self.kind, fate)}"


@lru_cache(maxsize=4096)
def canonical(key: str) -> str:
    """Return what two spellings of one key have in common."""
    word = slug(key)
    return _OTHER_SPELLINGS.get(word, word)


def keys_of(cls: type) -> dict[str, tuple[str, Any]]:
    """Return each key of the model's section in its canonical spelling, with its field and type."""
    if cls is not Encounter:
        return _fields_of(cls)
    # Or else a battlefield's state would be taken for unknown keys.
    assert SECTIONS, "import fallen_tui.catalogue before reading an encounter"
    return _fields_of(cls) | {canonical(key): (key, FieldSection) for key in SECTIONS}


def is_key(cls: type, name: str) -> bool:
    """An id is the key that the model stands under, and each section has a key of its own."""
    return name != "id" and (cls, name) != (Encounter, "sections")


@cache
def _fields_of(cls: type) -> dict[str, tuple[str, Any]]:
    written = fields(WrittenTrack if cls is Track else cls)
    return {
        canonical(f.name): (f.name, stored_type(f.type)) for f in written if is_key(cls, f.name)
    }


def type_of(name: str, kind: Any) -> Any:
    """A battlefield's classes are loaded only for a file that needs them."""
    return section_class(name) | None if kind is FieldSection else kind


def _advice(key: str, kind: type, fate: str) -> str:
    known = dict(keys_of(kind).values())
    for section, inner in known.items():
        inner = type_of(section, inner)
        inner = get_args(inner)[0] if isinstance(inner, UnionType) else inner
        if has(inner) and canonical(key) in keys_of(inner):
            place = "in the sheet's private file" if inner is Private else f"under [{section}]"
            return f"not read here; it belongs {place}"
    if kind in _SECTIONS_OF_A_SHEET and canonical(key) in keys_of(Character):
        return "not read here; it belongs at the top, above the first [section]"
    nearest = difflib.get_close_matches(key.lower(), known, 1, cutoff=0)[0]
    return f"unknown key, {fate}; the nearest known one is {nearest}"
