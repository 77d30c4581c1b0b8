"""The kinds of value that a verb can take: numbers, text, flags, and picks from a list."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import LONGEST_TEXT
from fallen_tui.model.terms import Term
from fallen_tui.model.text import listed, slug

Given = Mapping[str, Any]  # the arguments before this one, by parameter name


class Pick(NamedTuple):
    id: str
    name: str
    value: Any
    hint: str = ""
    aliases: tuple[str, ...] = ()
    exact: bool = False  # only its id or its whole name picks it


Options = Callable[[Scene, Given], Iterable[Pick]]


class Kind(NamedTuple):
    """With `parse`, any options are only suggestions. Without it, one must be picked."""

    label: str
    hint: str
    parse: Callable[[str], Any] | None = None
    options: Options | None = None
    wide: bool = False  # may be several words without quotes
    free: bool = False  # free text, which may be empty
    flag: bool = False
    character: bool = False  # may name a character
    long: bool = False  # may be several lines
    goes_on: str = ""  # a pattern for further words that belong to the value, as in `3, 4`
    signed: bool = False  # an option that needs no key when it has a sign, as in `+1`

    def picks(self, scene: Scene, given: Given) -> list[Pick]:
        return list(self.options(scene, given)) if self.options else []


def matches(word: str, picks: Sequence[Pick]) -> list[Pick]:
    """The best tier of matches: the id, a whole name, its start, then the start of any word."""
    wanted = slug(word)
    spellings = [(pick, [slug(n) for n in (pick.id, pick.name, *pick.aliases)]) for pick in picks]
    spellings = [(pick, names) for pick, names in spellings if not pick.exact]
    tiers: list[Callable[[str], bool]] = [
        lambda name: name == wanted,
        lambda name: name.startswith(wanted),
        lambda name: f"-{wanted}" in name,
    ]
    found = [pick for pick in picks if pick.id == word.lower()]
    found = found or [pick for pick in picks if pick.name.lower() == word.lower()]
    for fits in tiers if wanted else ():
        found = found or [pick for pick, names in spellings if any(map(fits, names))]
    return found


def choose(word: str, picks: Sequence[Pick], noun: str) -> Pick:
    found = matches(word, picks)
    if len(found) == 1:
        return found[0]
    word = word[:60]
    if found:
        raise Refusal(f'"{word}" could be {listed((pick.id for pick in found[:8]), "or")}.')
    import difflib

    names = {pick.name.lower(): pick.name for pick in picks}
    if near := difflib.get_close_matches(word.lower(), names, 1):
        advice = f" Did you mean {names[near[0]]}?"
    else:
        advice = f" Try {listed(names.values(), 'or')}." if 0 < len(names) <= 12 else ""
    raise Refusal(f'There is no {noun} called "{word}".{advice}')


def one_of(label: str, noun: str, options: Options, *, character: bool = False) -> Kind:
    return Kind(label, noun, options=options, wide=True, character=character)


def terms(label: str, noun: str, members: Iterable[Term]) -> Kind:
    picks = [Pick(member.value, member.label, member) for member in members]
    return Kind(label, noun, options=lambda *_: picks)


def words(noun: str, *allowed: str) -> Kind:
    picks = [Pick(word, word, word) for word in allowed]
    return Kind("|".join(allowed), noun, options=lambda *_: picks)


def number(low: int, high: int, hint: str, label: str = "N") -> Kind:
    def parse(word: str) -> int:
        digits = re.sub("[−–]", "-", word)
        if not re.fullmatch(r"[-+]?[0-9]{1,12}", digits) or not low <= int(digits) <= high:
            raise Refusal(f'"{word[:60]}" is not a whole number from {low} to {high} ({hint}).')
        return int(digits)

    return Kind(label, hint, parse)


def text(
    hint: str, options: Options | None = None, label: str = "TEXT", *, long: bool = False
) -> Kind:
    def parse(word: str) -> str:
        if len(word) > LONGEST_TEXT:
            raise Refusal(f"That text is over the limit of {LONGEST_TEXT:,} characters.")
        return word if long else " ".join(word.split("\n"))

    return Kind(label, hint, parse, options, wide=True, free=True, long=long)


def phrases(
    hint: str, options: Options | None = None, label: str = "A,B", *, repeats: bool = False
) -> Kind:
    def parse(word: str) -> list[str]:
        found = list(filter(None, map(str.strip, word.split(","))))
        return found if repeats else list(dict.fromkeys(found))

    return Kind(label, hint, parse, options, wide=True, free=True)


def flag(hint: str) -> Kind:
    def parse(word: str) -> bool:
        if word.lower() not in ("yes", "no", "on", "off", "true", "false"):
            raise Refusal(f'"{word[:60]}" is not yes or no ({hint}).')
        return word.lower() in ("yes", "on", "true")

    return Kind("", hint, parse, flag=True)


def suggesting(list_name: str) -> Options:
    return lambda scene, _: (Pick(w, w, w) for w in scene.content.lists.get(list_name, []))


def assign(model: object, /, **options: object) -> None:
    """Set whichever of a verb's options were given."""
    for name, value in options.items():
        if value is not None:
            setattr(model, name, value)
