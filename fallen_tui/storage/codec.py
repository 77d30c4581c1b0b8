"""Models to plain data and back. Strict about meaning, easy about spelling.

It walks the models' annotations itself: cattrs would generate code for each class at every start.
"""

import re
import unicodedata
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import Any, Literal, TypeVar

from attrs import NOTHING, fields, fields_dict

from fallen_tui.model.character import Character, Private, Traits
from fallen_tui.model.conditions import Tag
from fallen_tui.model.errors import Invalid, Refusal
from fallen_tui.model.limits import LONGEST_TEXT
from fallen_tui.model.terms import Rank
from fallen_tui.model.text import listed, printable, slug
from fallen_tui.model.track import Track
from fallen_tui.storage.spelling import OwnKey, respell, shape
from fallen_tui.storage.written_track import WrittenTrack, read_track, write_track

T = TypeVar("T")
Plain = dict[str, Any]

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
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Written even at their starting values, as something to edit by hand.
_ALWAYS = {
    Character: ["traits", "track", "private"],
    Traits: list(fields_dict(Traits)),
    Private: ["loyalty"],
}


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
    if type(value) is int:
        value = str(_whole_number(value))
    if not isinstance(value, str):
        raise Invalid('needs text in quotes, as in "Ash"')
    if len(value) > LONGEST_TEXT:
        raise Invalid(f"is over the limit of {LONGEST_TEXT:,} characters")
    return unicodedata.normalize("NFC", printable(value)).strip()


def _truth(value: object) -> bool:
    if (answer := _TRUTH.get(str(value).strip().lower())) is None:
        raise Invalid("needs true or false")
    return answer


def _one_of(value: object, allowed: list[str]) -> str:
    known: dict[str, str] = {word: word for word in allowed}
    if isinstance(allowed[0], Rank):
        known |= _ENGLISH_RANKS
    if not isinstance(value, str) or slug(value) not in known:
        raise Invalid("needs " + listed((f'"{word}"' for word in allowed), "or"))
    return known[slug(value)]


_SCALARS: dict[type, Callable[[object], object]] = {int: _whole_number, str: _text, bool: _truth}


def from_plain(
    data: Plain, cls: type[T], *, key: str = "", unknown: list[OwnKey] | None = None
) -> T:
    """The model that the data describes. Errors name the key, never the value: it may be secret."""
    spelled = respell(data, cls, "", [] if unknown is None else unknown)
    model: T = _read(spelled | {"id": key}, cls, "")
    return model


def _read(value: Any, annotation: Any, path: str) -> Any:
    """The value has been respelled, so its lists and sections are where they should be."""
    kind, inner, is_model = shape(annotation)
    try:
        if kind in _SCALARS:
            return _SCALARS[kind](value)
        if kind is list:
            return [_read(item, inner[0], f"{path}[{n}]") for n, item in enumerate(value, 1)]
        if kind is dict:
            return {
                _read(key, inner[0], f"{path}.{key}"): _read(item, inner[1], f"{path}.{key}")
                for key, item in value.items()
            }
        if kind is Track:
            return read_track(_section(value, WrittenTrack, path))
        if is_model:
            return _section(value, kind, path)
        return _one_of(value, list(inner if kind is Literal else kind))
    except Invalid as error:
        raise Refusal(f"{path[1:]}: {error}" if path else str(error)) from None


def _section(data: Plain, cls: Any, path: str) -> Any:
    values = {}
    for field in fields(cls):
        if field.name in data:
            values[field.name] = _read(data[field.name], field.type, f"{path}.{field.name}")
        elif field.default is NOTHING:
            raise Refusal(f"{path}.{field.name}: is missing, and is needed"[1:])
    return cls(**values)


def to_plain(model: object, *, brief: bool = False) -> Plain:
    """The model as TOML-ready data. `brief` leaves out whatever is at its starting value."""
    plain: Plain = _write(model, brief)
    return plain


def _write(value: Any, brief: bool) -> Any:
    kind: type = type(value)
    if kind in _SCALARS:
        return value
    if kind is list:
        return [_write(item, brief) for item in value]
    if kind is dict:
        return {_write(key, brief): _write(item, brief) for key, item in value.items()}
    if isinstance(value, StrEnum):
        return value.value
    if kind is Track:
        return _write(write_track(value), brief)
    if kind is Tag and value == Tag(name=value.name):
        return value.name
    return {
        name: _write(held, brief)
        for name, start in _starting_values(kind)
        if (held := getattr(value, name)) is not None and not (brief and held == start)
    }


@cache
def _starting_values(cls: type) -> list[tuple[str, object]]:
    """Each key that is written, with the value at which it may be left out."""

    def start(name: str, default: Any) -> object:
        if name in _ALWAYS.get(cls, []):
            return NOTHING
        return default.factory() if hasattr(default, "factory") else default

    return [(f.name, start(f.name, f.default)) for f in fields(cls) if f.name != "id"]
