"""Modifiers as people write them among a sheet's tags: `-1 ongoing`, `+1 Forward to Body`."""

import re
import unicodedata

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
_STATED = r"(?i)(?<![\w-])[-+][1-9] ?(?:forward|fwd|on-?going)\b"
_LIMITS = (
    r"(?:(?:to|on|for) )?(?P<on>.*?)(?: ?rolls?)?"
    r"(?: ?\buntil (?P<until>.+?))?(?: ?\((?P<aside>.+)\)| ?\b(?:from|due to) (?P<source>.+))?"
)
_EVERY_ROLL = ("", "all", "every", "any")
_NEXT_ROLL = ("next", "the-next", "my-next", "your-next")


def _tidy(text: str) -> str:
    plain = re.sub("[−–—‑]", "-", unicodedata.normalize("NFKC", text))
    plain = re.sub(r"(?i)\bplus (?=\d)", "+", re.sub(r"(?i)\bminus (?=\d)", "-", plain))
    return " ".join(plain.split()).rstrip(".")


def looks_like_a_bonus(text: str) -> bool:
    return bool(re.match(r"[-+] ?[0-9]", _tidy(text)) or re.search(_STATED, _tidy(text)))


def read_modifiers(text: str, content: Content) -> list[Modifier]:
    """Return a modifier for each trait or Move named, and none for a label such as `Squad 7`.

    Words that set no limit the program knows of are kept as the source.
    """
    if len(tidy := _tidy(text)) > LONGEST_NAME:
        return []
    cause, stated = "", re.search(_STATED, tidy)
    if stated and stated.start() and not tidy.lower().startswith("take"):
        cause, tidy = tidy[: stated.start()].strip(" :,(-"), tidy[stated.start() :]
        tidy = tidy.removesuffix(")") if tidy.count(")") > tidy.count("(") else tidy
    elif (last := re.fullmatch(r"(.+?):? ([-+][1-9])", tidy)) and _rolls_meant(last[1], content):
        tidy = f"{last[2]} {last[1]}" if _rolls_meant(last[1], content) != [""] else tidy
    found = next(filter(None, (re.fullmatch(way, tidy, re.IGNORECASE) for way in _WORDINGS)), None)
    if found is None or not (found["sign"] or found["kind"]):
        return []
    rest = found["rest"].strip(" ,:;")
    limits = re.fullmatch(_LIMITS, rest, re.IGNORECASE)
    assert limits
    rolls = _rolls_meant(limits["on"], content)
    if not rolls and not (found["sign"] and found["kind"]):
        return []
    once = (found["kind"] or "").lower().startswith("f") or slug(limits["on"]) in _NEXT_ROLL
    source = (limits["aside"] or limits["source"] or "") if rolls else rest
    return [
        Modifier(
            kind="forward" if once else "ongoing",
            value=int(found["sign"] + found["size"]),
            on=on,
            until=(limits["until"] or "") if rolls else "",
            source=", ".join(filter(None, [cause, source])),
        )
        for on in rolls or [""]
    ]


def modifiers_of(who: Character, content: Content) -> dict[str, Modifier]:
    """Include the modifiers that stand among the tags, as one written in by hand does."""
    found = dict(who.modifiers)
    for tag in who.tags:
        for modifier in () if rule_for(tag.name, content) else read_modifiers(tag.name, content):
            modifier.id = fresh_id(modifier.kind, found, modifier.kind)
            found[modifier.id] = modifier
    return found


def move_from_tags(who: Character, content: Content) -> None:
    """Turn the tags that read as modifiers into modifiers, before any is spent or ended."""
    who.modifiers = modifiers_of(who, content)
    who.tags = [
        tag
        for tag in who.tags
        if rule_for(tag.name, content) or not read_modifiers(tag.name, content)
    ]


def _rolls_meant(words: str, content: Content) -> list[str]:
    """Return the ids of the traits and Moves named. An empty id stands for every roll."""
    if slug(words) in (*_EVERY_ROLL, *_NEXT_ROLL):
        return [""]
    known = {slug(move.name): move.id for move in content.moves.values() if move.trait}
    known |= {trait.value: trait.value for trait in Trait}
    each = [words] if slug(words) in known else re.split(r", (?:and |or )?| and | or |/", words)
    return [known[slug(one)] for one in each] if all(slug(one) in known for one in each) else []


def read_points(text: str, word: str) -> tuple[int, str] | None:
    """Return how much Hold or Advantage the text gives, and its source: `Hold 2 (Take Cover)`."""
    wording = rf"(?:\+?([1-9]) ?{word}|{word}:? ?\+?([1-9]))(?: ?\((.+)\))?"
    found = re.fullmatch(wording, _tidy(text), re.IGNORECASE)
    return (int(found[1] or found[2]), found[3] or "") if found else None
