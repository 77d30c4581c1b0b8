"""Modifiers as people write them among a sheet's tags: `-1 ongoing`, `+1 Forward to Body`."""

import re

from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Modifier
from fallen_tui.model.content import Content
from fallen_tui.model.limits import LONGEST_NAME
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import fresh_id, slug
from fallen_tui.rules.tags import rule_for

_KIND = r"(?P<kind>forward|fwd|on-?going)\b"
_VALUE = r"(?P<sign>[-+]?) ?(?P<size>[1-9])(?![0-9])"
_WORDINGS = (rf"(?:take )?{_VALUE} ?(?:{_KIND})?(?P<rest>.*)", rf"{_KIND}:? ?{_VALUE}(?P<rest>.*)")
_LIMITS = (
    r"(?:(?:to|on|for) )?(?P<on>.*?)(?: ?rolls?)?"
    r"(?: ?\buntil (?P<until>.+?))?(?: ?\((?P<aside>.+)\)| ?\b(?:from|due to) (?P<source>.+))?"
)
_EVERY_ROLL = ("", "all", "every", "any")
_NEXT_ROLL = ("next", "the-next", "my-next", "your-next")


def _tidy(text: str) -> str:
    return " ".join(re.sub("[−–—‑]", "-", text).replace("＋", "+").split()).rstrip(".")


def starts_with_a_sign(text: str) -> bool:
    return bool(re.match(r"[-+] ?[0-9]", _tidy(text)))


def read_modifier(text: str, content: Content) -> Modifier | None:
    """None for a label, such as `Squad 7` or `3 Forward Scouts`.

    Words that set no limit the program knows of are kept as the source.
    """
    if len(tidy := _tidy(text)) > LONGEST_NAME:
        return None
    found = next(filter(None, (re.fullmatch(way, tidy, re.IGNORECASE) for way in _WORDINGS)), None)
    if found is None or not (found["sign"] or found["kind"]):
        return None
    rest = found["rest"].strip(" ,:;")
    limits = re.fullmatch(_LIMITS, rest, re.IGNORECASE)
    assert limits
    on = _rolls_meant(limits["on"], content)
    if on is None and not (found["sign"] and found["kind"]):
        return None
    once = (found["kind"] or "").lower().startswith("f") or slug(limits["on"]) in _NEXT_ROLL
    source = rest if on is None else limits["aside"] or limits["source"] or ""
    return Modifier(
        kind="forward" if once else "ongoing",
        value=int(found["sign"] + found["size"]),
        on=on or "",
        until="" if on is None else limits["until"] or "",
        source=source,
    )


def modifiers_of(who: Character, content: Content) -> dict[str, Modifier]:
    """With those that stand among the tags, as one written into the file by hand does."""
    found = dict(who.modifiers)
    for tag in who.tags:
        if not rule_for(tag.name, content) and (modifier := read_modifier(tag.name, content)):
            modifier.id = fresh_id(modifier.kind, found, modifier.kind)
            found[modifier.id] = modifier
    return found


def move_from_tags(who: Character, content: Content) -> None:
    """Put those with the rest, before any is spent or ended."""
    who.modifiers = modifiers_of(who, content)
    who.tags = [
        tag
        for tag in who.tags
        if rule_for(tag.name, content) or not read_modifier(tag.name, content)
    ]


def _rolls_meant(words: str, content: Content) -> str | None:
    """The id of a trait or Move, nothing for every roll, or None if the words are neither."""
    wanted = slug(words)
    if wanted in (*_EVERY_ROLL, *_NEXT_ROLL):
        return ""
    rolled = {slug(move.name): move.id for move in content.moves.values() if move.trait}
    return wanted if wanted in list(Trait) else rolled.get(wanted)


def read_points(text: str, word: str) -> tuple[int, str] | None:
    """How much Hold or Advantage the text gives, and its source: `Hold 2 (Take Cover)`."""
    wording = rf"(?:\+?([1-9]) ?{word}|{word}:? ?\+?([1-9]))(?: ?\((.+)\))?"
    found = re.fullmatch(wording, _tidy(text), re.IGNORECASE)
    return (int(found[1] or found[2]), found[3] or "") if found else None
