"""Models to plain data and back, with cattrs. Strict about meaning, easy about spelling.

Left to itself cattrs reads "no" as true and 1.9 as 1, and drops unknown keys, hence the hooks.
They are a BaseConverter's, since a Converter would generate code for each class at every start.
"""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from datetime import date
from enum import StrEnum
from functools import cache, partial
from typing import Any, Literal, TypeVar, get_args, get_origin

from attrs import NOTHING, fields, fields_dict, has
from cattrs import BaseConverter

from fallen_tui.model.campaign import Clock
from fallen_tui.model.character import Character, JournalEntry, Private, Traits
from fallen_tui.model.conditions import Tag
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Invalid, Refusal
from fallen_tui.model.limits import LONGEST_TEXT
from fallen_tui.model.random_table import TableResult
from fallen_tui.model.sections import SECTIONS
from fallen_tui.model.terms import Rank
from fallen_tui.model.text import (
    Id,
    Ref,
    Source,
    fold,
    listed,
    misspells,
    printable,
    slug,
    with_signs,
)
from fallen_tui.model.track import Track
from fallen_tui.storage.file_kinds import PrivateFile
from fallen_tui.storage.migrations import FORMAT, arrival_of
from fallen_tui.storage.reader import LONGEST_KEY
from fallen_tui.storage.spelling import KeyPath, OwnKey, canonical, dotted, is_key, keys_of, type_of
from fallen_tui.storage.written_track import WrittenTrack, read_track, write_track

T = TypeVar("T")
Plain = dict[str, Any]
MOST_ENTRIES = 5000

_ENGLISH_RANKS = {
    "private": Rank.SOLDAT,
    "corporal": Rank.CAPORAL,
    "sergeant": Rank.SERGENT,
    "warrant-officer": Rank.ADJUTANT_SOUS_OFFICIER,
    "regimental-sergeant-major": Rank.ADJUTANT_CHEF,
    "2nd-lieutenant": Rank.SOUS_LIEUTENANT,
    "second-lieutenant": Rank.SOUS_LIEUTENANT,
    "captain": Rank.CAPITAINE,
}


_HIDING = ["hidden", "is-hidden", "secret", "private", "invisible", "unseen", "gm-only"]
_SLIPS_OF_HIDDEN = ["hide", "hid", "hidded", "hiddin", "hidding"]
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


# Written even at their starting values, as something to edit by hand.
_ALWAYS = {
    Character: ["traits", "track", "private"],
    Traits: list(fields_dict(Traits)),
    Private: ["loyalty"],
    PrivateFile: ["loyalty"],
}

# A hook is given only its value, so these say where that is and where unknown keys go.
_path: ContextVar[KeyPath] = ContextVar("path", default=())
_unknown: ContextVar[list[OwnKey]] = ContextVar("unknown")
_format: ContextVar[int] = ContextVar("format")


class _Misread(Refusal):
    def __init__(self, path: KeyPath, cause: str) -> None:
        self.path, self.cause = path, cause
        super().__init__(self.seen_from(()))

    def seen_from(self, path: KeyPath) -> str:
        rest = dotted(self.path[len(path) :])
        return f"{rest}: {self.cause}" if rest else self.cause


def from_plain(
    data: Plain,
    cls: type[T],
    *,
    key: str = "",
    unknown: list[OwnKey] | None = None,
    written_in: int = FORMAT,
) -> T:
    """Build the model. Errors name the key and never the value, which may be a secret."""
    _unknown.set([] if unknown is None else unknown)
    _format.set(written_in)
    model: T = _at((), data, cls, key)
    return model


def to_plain(model: object, *, brief: bool = False) -> Plain:
    """Return the model as TOML-ready data. `brief` leaves out whatever is at its starting value."""
    plain: Plain = _WRITERS[brief].unstructure(model)
    return plain


def _at(path: KeyPath, value: Any, kind: Any, key: str | None = None) -> Any:
    """Read the value that stands at this path. A model there has `key` for its id."""
    token = _path.set(path)
    try:
        if isinstance(value, list | dict) and len(value) > MOST_ENTRIES:
            raise _Misread(path or ("the file",), f"is over the limit of {MOST_ENTRIES:,} entries")
        if key is not None and has(kind):
            return _model(value, kind, key)
        return _READER.structure(value, kind)
    except Invalid as error:
        raise _Misread(path, str(error)) from None
    finally:
        _path.reset(token)


def _whole_number(value: object) -> int:
    if isinstance(value, str) and re.fullmatch(r"[-+−–]? ?[0-9]{1,20}", value.strip()):
        value = int(re.sub("[−–]", "-", value.strip()).replace(" ", ""))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int:
        raise Invalid("needs a whole number, as in 1 or -1")
    if abs(value) >= 10**12:
        raise Invalid("is over the limit of twelve digits")
    return value


def _text(value: object) -> str:
    if type(value) is date:
        value = value.isoformat()
    if type(value) is int:
        value = str(_whole_number(value))
    if not isinstance(value, str):
        raise Invalid('needs text in quotes, as in "Ash"')
    if len(value) > LONGEST_TEXT:
        raise Invalid(f"is over the limit of {LONGEST_TEXT:,} characters")
    return unicodedata.normalize("NFC", printable(value)).strip()


def truth(value: object) -> bool:
    if (answer := _TRUTH.get(str(value).strip().lower())) is None:
        raise Invalid("needs true or false")
    return answer


def _term(value: object, kind: Any) -> str:
    allowed = list(get_args(kind) or kind)
    known: dict[str, str] = {word: word for word in allowed}
    if isinstance(allowed[0], Rank):
        known |= _ENGLISH_RANKS
    if not isinstance(value, str) or slug(value) not in known:
        raise Invalid("needs " + listed((f'"{word}"' for word in allowed), "or"))
    return known[slug(value)]


def _key(value: object, kind: Any) -> str:
    if not isinstance(value, str):
        return _text(value)
    if kind == Source and with_signs(value) != slug(value):
        return _text(with_signs(value))
    return _text(canonical(value) if kind in (Ref, Source) else fold(printable(value)))


def _list(value: object, kind: Any) -> list[Any]:
    if not isinstance(value, list):
        raise Invalid('needs a list in square brackets, as in ["one", "two"]')
    path, (inner,) = _path.get(), get_args(kind)
    return [_at((*path, number), item, inner) for number, item in enumerate(value, 1)]


def _entries(section: Any, name_for: Callable[[str], Any]) -> dict[Any, str]:
    """Map the name that each key stands for to its spelling. `name_for` gives None to skip one."""
    path = _path.get()
    if not isinstance(section, dict):
        raise Invalid(f"needs a section with keys of its own, as in [{dotted(path)}]")
    found: dict[Any, str] = {}
    for key, value in section.items():
        if len(key) > LONGEST_KEY:
            raise _Misread((*path, "(a key)"), f"is over the limit of {LONGEST_KEY} characters")
        if (name := name_for(key)) in found:
            cure = "spell them alike" if isinstance(value, dict) else "keep one"
            both = " and ".join(dotted((*path, one)) for one in (found[name], key))
            raise _Misread((), f"{both} are the same key; {cure}")
        if name is not None:
            found[name] = key
    return found


def _dict(section: Any, kind: Any) -> dict[Any, Any]:
    path, (key_kind, inner) = _path.get(), get_args(kind)
    entries = _entries(section, partial(_key, kind=key_kind if key_kind in (Ref, Source) else Id))
    return {
        _at((*path, written), key, key_kind): _at((*path, written), section[written], inner, key)
        for key, written in entries.items()
    }


def _model(section: Any, cls: Any, key: str = "") -> Any:
    known, path, notes = keys_of(cls), _path.get(), _unknown.get()

    def field_for(written: str) -> tuple[str, Any] | None:
        field = known.get(canonical(written))
        if field is None or arrival_of(cls, field[0]) > _format.get():
            notes.append(OwnKey(path, written, section[written], cls, taken=field is not None))
            return None
        return field

    values, strange = {}, len(notes)
    for (name, kind), written in _entries(section, field_for).items():
        at, value, noted = (*path, written), section[written], len(notes)
        if not arrival_of(cls, name):
            values[name] = _at(at, value, type_of(name, kind))
            continue
        try:
            if _is_of(dict, kind) and isinstance(value, dict):
                read = _entries_that_fit(at, value, kind, cls)
            else:
                read = _at(at, value, type_of(name, kind))
            if (declared := fields_dict(cls).get(name)) and declared.validator:
                declared.validator(None, declared, read)
            values[name] = read
        except (_Misread, Invalid) as error:
            cause = error.seen_from(at) if isinstance(error, _Misread) else str(error)
            notes[noted:] = [OwnKey(path, written, value, cls, cause)]
    if len(notes) > strange and "hidden" not in values and _meant_to_hide(section, cls):
        if cls is JournalEntry:
            raise Invalid("an entry that is not for everyone goes in the sheet's private file")
        values |= {"hidden": True} if "hidden" in known else {}
    if cls is Encounter:
        values["sections"] = {name: one for name in SECTIONS if (one := values.pop(name, None))}
    if cls is Character:
        values.setdefault("private", None)  # A Loyalty that is not given is never made up here.
    if issubclass(cls, Clock) and values.get("steps"):
        values.setdefault("segments", len(values["steps"]))
    built = WrittenTrack if cls is Track else cls
    for field in fields(built):
        if field.name == "id" and key:
            values["id"] = key
        elif field.default is NOTHING and field.name not in values:
            raise _Misread((*path, field.name), "is missing, and is needed")
    return read_track(built(**values)) if cls is Track else built(**values)


def _model_or_text(field: str, value: object, cls: type) -> Any:
    return _model({field: value} if isinstance(value, str) else value, cls)


def _meant_to_hide(section: Plain, cls: type) -> bool:
    """A slip in the key that keeps a thing secret must not publish it."""
    on = (key for key, value in section.items() if _TRUTH.get(str(value).strip().lower()))
    strange = set(map(canonical, on)) - keys_of(cls).keys()
    return any(word in _HIDING + _SLIPS_OF_HIDDEN or misspells(word, "hidden") for word in strange)


def _entries_that_fit(path: KeyPath, section: Plain, kind: Any, owner: type) -> Any:
    """A slip in one journal entry, or in one mission of several, must hide no other."""
    notes, fitting = _unknown.get(), {}
    if len(section) <= MOST_ENTRIES:
        noted = len(notes)
        with suppress(_Misread):
            return _at(path, section, kind)
        misfits = []
        for key, entry in section.items():
            try:
                _at(path, {key: entry}, kind)
                fitting[key] = entry
            except _Misread as error:
                misfits.append(OwnKey(path, key, entry, owner, error.seen_from((*path, key))))
        notes[noted:], section = misfits, fitting
    return _at(path, section, kind)


def _is_of(origin: object, kind: Any) -> bool:
    return get_origin(kind) is origin


def _reader() -> BaseConverter:
    reader = BaseConverter()
    reader.register_structure_hook_func(has, _model)
    for origin, hook in ((list, _list), (dict, _dict), (Literal, _term)):
        reader.register_structure_hook_func(partial(_is_of, origin), hook)
    reader.register_structure_hook_func(lambda kind: kind in (Id, Ref, Source), _key)
    reader.register_structure_hook(StrEnum, _term)
    reader.register_structure_hook(int, lambda value, _: _whole_number(value))
    reader.register_structure_hook(bool, lambda value, _: truth(value))
    reader.register_structure_hook(str, lambda value, _: _text(value))
    reader.register_structure_hook(Tag, partial(_model_or_text, "name"))
    reader.register_structure_hook(TableResult, partial(_model_or_text, "text"))
    return reader


def _writer(*, brief: bool) -> BaseConverter:
    writer = BaseConverter()

    def section(model: Any) -> Plain:
        return {
            name: writer.unstructure(held)
            for name, start in _starting_values(model.__class__)
            if (held := getattr(model, name)) is not None and not (brief and held == start)
        }

    def clock(model: Clock) -> Plain:
        # Left out, it would be read back as the number of steps.
        uneven = model.steps and len(model.steps) != model.segments
        return section(model) | ({"segments": model.segments} if uneven else {})

    def encounter(model: Encounter) -> Plain:
        held = model.sections
        return section(model) | {key: section(held[key]) for key in SECTIONS if key in held}

    writer.register_unstructure_hook_func(has, section)
    writer.register_unstructure_hook(Encounter, encounter)
    writer.register_unstructure_hook(Clock, clock)
    writer.register_unstructure_hook(StrEnum, str)
    writer.register_unstructure_hook(Track, lambda track: section(write_track(track)))
    writer.register_unstructure_hook(Tag, lambda t: t.name if t == Tag(name=t.name) else section(t))
    return writer


@cache
def _starting_values(cls: type) -> list[tuple[str, object]]:
    """Return each key that is written, with the value at which it may be left out."""

    def start(name: str, default: Any) -> object:
        if name in _ALWAYS.get(cls, []):
            return NOTHING
        return default.factory() if hasattr(default, "factory") else default

    return [(f.name, start(f.name, f.default)) for f in fields(cls) if is_key(cls, f.name)]


_READER = _reader()
_WRITERS = {brief: _writer(brief=brief) for brief in (False, True)}
