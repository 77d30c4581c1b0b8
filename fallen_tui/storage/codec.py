"""Models to plain data and back. Strict about meaning, easy about spelling."""

import re
import unicodedata
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

from attrs import fields_dict, has
from cattrs import (
    AttributeValidationNote,
    BaseValidationError,
    Converter,
    IterableValidationNote,
)
from cattrs.gen import make_dict_unstructure_fn, override

from fallen_tui.model.character import Character, Private, Tag, Traits
from fallen_tui.model.errors import Invalid, Refusal
from fallen_tui.model.limits import LONGEST_TEXT
from fallen_tui.model.terms import Rank
from fallen_tui.model.text import listed, printable, slug
from fallen_tui.model.track import Track
from fallen_tui.storage.spelling import OwnKey, respell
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


def _whole_number(value: object, _: type) -> int:
    if isinstance(value, str) and re.fullmatch(r"[-+−–]? ?[0-9]{1,20}", value.strip()):
        value = int(re.sub("[−–]", "-", value.strip()).replace(" ", ""))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int:
        raise Invalid("needs a whole number, as in 1 or -1")
    if abs(value) >= 10**12:
        raise Invalid("is over the limit of twelve digits")
    return value


def _text(value: object, _: type) -> str:
    if type(value) is int:
        value = str(_whole_number(value, int))
    if not isinstance(value, str):
        raise Invalid('needs text in quotes, as in "Ash"')
    if len(value) > LONGEST_TEXT:
        raise Invalid(f"is over the limit of {LONGEST_TEXT:,} characters")
    return unicodedata.normalize("NFC", printable(value)).strip()


def _truth(value: object, _: type) -> bool:
    if (answer := _TRUTH.get(str(value).strip().lower())) is None:
        raise Invalid("needs true or false")
    return answer


def _one_of(value: object, kind: Any) -> Any:
    allowed = get_args(kind) or list(kind)
    known = {str(word): word for word in allowed} | (_ENGLISH_RANKS if kind is Rank else {})
    if not isinstance(value, str) or slug(value) not in known:
        raise Invalid("needs " + listed((f'"{word}"' for word in allowed), "or"))
    return known[slug(value)]


def _is_literal(kind: Any) -> bool:
    return get_origin(kind) is Literal


@cache
def _reading() -> Converter:
    converter = Converter()
    converter.register_structure_hook(int, _whole_number)
    converter.register_structure_hook(bool, _truth)
    converter.register_structure_hook(str, _text)
    converter.register_structure_hook(StrEnum, _one_of)
    converter.register_structure_hook_func(_is_literal, _one_of)
    converter.register_structure_hook(
        Track, lambda data, _: read_track(converter.structure(data, WrittenTrack))
    )
    return converter


@cache
def _writing(*, brief: bool) -> Converter:
    converter = Converter()

    def section(cls: type) -> Callable[[Any], Plain]:
        rules: dict[str, Any] = {
            name: override(omit_if_default=False) for name in _ALWAYS.get(cls, [])
        }
        rules["id"] = override(omit=True)
        convert: Callable[[Any], Plain] = make_dict_unstructure_fn(
            cls, converter, _cattrs_omit_if_default=brief, **rules
        )
        order = list(fields_dict(cls))

        def in_order(model: Any) -> Plain:
            data = convert(model)
            return {key: data[key] for key in order if data.get(key) is not None}

        return in_order

    converter.register_unstructure_hook_factory(has, section)
    converter.register_unstructure_hook(StrEnum, lambda word: word.value)
    converter.register_unstructure_hook(Track, lambda t: converter.unstructure(write_track(t)))
    worn = section(Tag)
    converter.register_unstructure_hook(Tag, lambda t: t.name if t == Tag(name=t.name) else worn(t))
    return converter


def to_plain(model: object, *, brief: bool = False) -> Plain:
    """The model as TOML-ready data. `brief` leaves out whatever is at its starting value."""
    plain: Plain = _writing(brief=brief).unstructure(model)
    return plain


def from_plain(
    data: Plain, cls: type[T], *, key: str = "", unknown: list[OwnKey] | None = None
) -> T:
    """The model that the data describes. Errors name the key, never the value: it may be secret."""
    spelled = respell(data, cls, "", [] if unknown is None else unknown)
    try:
        return _reading().structure(spelled | {"id": key}, cls)
    except BaseValidationError as error:
        raise Refusal(_explain(error, "")) from None


def _explain(error: BaseException, path: str) -> str:
    for note in getattr(error, "__notes__", []):
        if isinstance(note, AttributeValidationNote):
            path += f".{note.name}"
        elif isinstance(note, IterableValidationNote):
            path += f"[{note.index + 1}]" if isinstance(note.index, int) else f".{note.index}"
    if isinstance(error, BaseValidationError):
        return _explain(error.exceptions[0], path)
    cause = "is missing, and is needed" if isinstance(error, KeyError) else str(error)
    return f"{path[1:]}: {cause}" if path else cause
