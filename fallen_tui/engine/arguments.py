"""The kinds of value that a verb can take: numbers, text, flags, and picks from a list."""

import difflib
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import product
from typing import Any, NamedTuple

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import LONGEST_TEXT
from fallen_tui.model.text import fold, listed, same_name, slug, unmarked

BY_ID = "@"  # before a word that is an id, whatever else has it for a name
Given = Mapping[str, Any]  # the arguments before this one, by parameter name


class Candidate(NamedTuple):
    id: str
    name: str
    value: Any
    hint: str = ""
    aliases: tuple[str, ...] = ()
    exact: bool = False  # only its id or its whole name picks it
    rank: int = 0  # of two with one name, the higher is meant
    offered: bool = True  # otherwise it can be named, and is left out of lists to pick from


Options = Callable[[Scene, Given], Iterable[Candidate]]


class Kind(NamedTuple):
    """With `parse`, any options are only suggestions. Without it, one must be picked."""

    label: str
    hint: str
    parse: Callable[[str], Any] | None = None
    options: Options | None = None
    wide: bool = False  # may be several words without quotes
    free: bool = False  # free text, which may be empty
    prose: bool = False  # sentences, in which a switch's name may be just a word
    flag: bool = False
    character: bool = False  # may name a character
    long: bool = False  # may be several lines
    tabs: bool = False  # may be a spreadsheet's columns
    goes_on: str = ""  # a pattern for further words that belong to the value, as in `3, 4`
    signed: bool = False  # an option that needs no key when it has a sign, as in `+1`
    several: bool = False  # a list with commas
    name: bool = False  # what something is called, which has no `=` or lone sign in it
    by_name: bool = False  # a suggestion is taken by its name, and not by its id
    shown: Callable[[Candidate], str] | None = None  # what a form calls a pick whose name is a code

    def picks(self, scene: Scene, given: Given) -> list[Candidate]:
        return list(self.options(scene, given)) if self.options else []


def _wholly(word: str, picks: Sequence[Candidate]) -> list[Candidate]:
    """A name means whatever bears it now. An id may be an old name, so it comes after."""
    if word.startswith(BY_ID):
        # An id from a file's name may have spaces, which a hyphen stands for.
        key = fold(word[1:])
        found = [pick for pick in picks if key in (fold(pick.id), fold(pick.id).replace(" ", "-"))]
        return [pick for pick in found if pick.id == word[1:]] or found
    wanted = slug(word)
    found = [pick for pick in picks if same_name(pick.name, word)]
    if wanted and not found:
        found = [p for p in picks if not p.exact and wanted in map(slug, (p.name, *p.aliases))]
    found = _foremost(found)
    by_id = [pick for pick in found or picks if pick.id == word.lower()]
    return by_id or found


def _foremost(found: list[Candidate]) -> list[Candidate]:
    if not all(same_name(pick.name, found[0].name) for pick in found):
        return found
    best = max((pick.rank for pick in found), default=0)
    return [pick for pick in found if pick.rank == best]


class Fit(IntEnum):
    """A lower value is a better fit."""

    WHOLE = 0
    START = 1
    WORD_START = 2
    WITHIN = 3
    HINT = 4
    NONE = 5


# Of a name and what is wanted, for the first four of those.
_TESTS: list[Callable[[str, str], bool]] = [
    str.__eq__,
    str.startswith,
    lambda name, wanted: f"-{wanted}" in name,
    str.__contains__,
]


def fit(typed: str, pick: Candidate) -> Fit:
    """Rank a pick for a list that narrows as one types. A name without marks is never whole."""
    best = Fit.NONE
    for form in (slug,) if typed.isascii() else (unmarked, slug):
        if wanted := form(typed):
            names = [form(name) for name in (pick.name, *pick.aliases)]
            passed = [any(fits(name, wanted) for name in names) for fits in _TESTS]
            passed[Fit.WHOLE] &= form is slug
            in_hint = f"-{wanted}" in f"-{form(pick.hint)}"
            best = min(best, Fit([*passed, in_hint, True].index(True)))
    return best


def matches(word: str, picks: Sequence[Candidate]) -> list[Candidate]:
    """Return the best tier: a whole name, the id, a start, then the start of any word."""
    if (found := _wholly(word, picks)) or word.startswith(BY_ID):
        return found
    return _by_start(word, [pick for pick in picks if not pick.exact])


def _by_start(word: str, picks: Sequence[Candidate]) -> list[Candidate]:
    found: list[Candidate] = []
    for fits, form in product(_TESTS[: Fit.WITHIN], (slug, unmarked)):
        if found or not (wanted := form(word)):
            continue
        found = [p for p in picks if any(fits(form(n), wanted) for n in (p.name, *p.aliases))]
        found = _foremost(found or [pick for pick in picks if fits(form(pick.id), wanted)])
    return found


def named(word: str, picks: Sequence[Candidate]) -> Candidate | None:
    """The word may be a new name, so only a whole name or an id matches."""
    if word.startswith(BY_ID):
        return choose(word, picks, "such thing")
    found = _wholly(word, picks) or [pick for pick in picks if pick.id == slug(word)]

    def spaced(name: str) -> str:
        return re.sub("[_-]", " ", name.lower())

    for pick in found:
        # Hyphens may stand for spaces, but another sign or accent makes it another name.
        if word == pick.id or same_name(spaced(pick.name), spaced(word)):
            return pick
        if word.isascii() and pick.name.isascii() and slug(word) == spaced(word).replace(" ", "-"):
            return pick  # punctuation was left out
    return None


def bearers(word: str, picks: Sequence[Candidate]) -> list[Candidate]:
    """Return the highest-ranked candidates that have just this name."""
    return _foremost([pick for pick in picks if same_name(pick.name, word)])


def word_for(pick: Candidate, picks: Sequence[Candidate]) -> str:
    """Return the candidate's id, marked as one if that is now something else's name."""
    meant = [found.id for found in _wholly(pick.id, picks)]
    plain = meant in ([], [pick.id]) and len(bearers(pick.id, picks)) < 2
    return pick.id if plain else BY_ID + pick.id


def ranked(picks: Iterable[Candidate]) -> list[Candidate]:
    """Homebrew comes after what is built in, and so beats its namesake."""
    return [pick._replace(rank=rank) for rank, pick in enumerate(picks)]


def candidates(entries: Mapping[str, Any], hint: str) -> list[Candidate]:
    """List named things by id. `hint` is the attribute that describes each."""
    return [Candidate(key, one.name, one, getattr(one, hint)) for key, one in entries.items()]


def choose(word: str, picks: Sequence[Candidate], noun: str) -> Candidate:
    found = matches(word, picks)
    if len(found) == 1:
        return found[0]
    word = word[:60]
    if found:
        others = listed((word_for(pick, picks) for pick in found[:8]), "or")
        raise Refusal(f'"{word}" could be {others}.')
    if word.startswith(BY_ID):
        raise Refusal(f'There is no {noun} with the id "{word[1:]}".')
    names = {pick.name.lower(): pick.name for pick in picks}
    if near := difflib.get_close_matches(word.lower(), names, 1):
        advice = f" Did you mean {names[near[0]]}?"
    else:
        advice = f" Try {listed(names.values(), 'or')}." if 0 < len(names) <= 12 else ""
    raise Refusal(f'There is no {noun} called "{word}".{advice}')


def one_of(label: str, noun: str, options: Options, *, character: bool = False) -> Kind:
    return Kind(label, noun, options=options, wide=True, character=character)


def terms(label: str, noun: str, members: Iterable[Any]) -> Kind:
    picks = [Candidate(member.value, member.label, member) for member in members]
    return Kind(label, noun, options=lambda *_: picks)


def words(noun: str, *allowed: str) -> Kind:
    picks = [Candidate(word, word, word) for word in allowed]
    return Kind("|".join(allowed), noun, options=lambda *_: picks)


def number(low: int, high: int, hint: str, label: str = "N") -> Kind:
    def parse(word: str) -> int:
        digits = re.sub("[−–]", "-", word)
        if not re.fullmatch(r"[-+]?[0-9]{1,12}", digits) or not low <= int(digits) <= high:
            raise Refusal(f'"{word[:60]}" is not a whole number from {low} to {high} ({hint}).')
        return int(digits)

    return Kind(label, hint, parse)


def file_text(hint: str) -> Kind:
    return Kind("TOML", hint, str, wide=True, free=True, prose=True, long=True)


def text(hint: str, options: Options | None = None, label: str = "", *, long: bool = False) -> Kind:
    """Text is prose unless it has a label of its own, which is for a word or two."""

    def parse(word: str) -> str:
        if len(word) > LONGEST_TEXT:
            raise Refusal(f"That text is over the limit of {LONGEST_TEXT:,} characters.")
        return word if long else " ".join(word.split("\n"))

    prose = long or not label
    return Kind(label or "TEXT", hint, parse, options, wide=True, free=True, prose=prose, long=long)


def any_name(hint: str, options: Options | None = None) -> Kind:
    return text(hint, options, "NAME")._replace(name=True, by_name=True)


def phrases_in(text: str) -> list[str]:
    """Quotes that wrap a whole item group it, and any others are part of it."""
    items = re.findall(r'\s*(?:["“]([^"“”]*+)["”]\s*+|([^,]*+))(?:,|$)', " ".join(text.split("\n")))
    return list(filter(None, ((wrapped or bare).strip() for wrapped, bare in items)))


def as_phrases(items: Iterable[str]) -> str:
    return ", ".join(f'"{item}"' if "," in item else item for item in items)


def phrases(hint: str, options: Options | None = None, *, repeats: bool = False) -> Kind:
    def parse(word: str) -> list[str]:
        found = phrases_in(word)
        return found if repeats else list(dict.fromkeys(found))

    return Kind("A,B", hint, parse, options, wide=True, free=True, several=True)


def flag(hint: str) -> Kind:
    def parse(word: str) -> bool:
        if word.lower() not in ("yes", "no", "on", "off", "true", "false"):
            raise Refusal(f'"{word[:60]}" is not yes or no ({hint}).')
        return word.lower() in ("yes", "on", "true")

    return Kind("", hint, parse, flag=True)


def suggesting(list_name: str) -> Options:
    return lambda scene, _: (Candidate(w, w, w) for w in scene.content.lists.get(list_name, []))


def assign(model: object, /, **options: object) -> None:
    for name, value in options.items():
        if value is not None:
            setattr(model, name, value)
