"""The game's stat block layout, read as it arrives from a web page, a PDF or a chat."""

import re

from fallen_tui.model.errors import Invalid, Refusal
from fallen_tui.model.foe import Creature, Group, Nature
from fallen_tui.model.text import printable, slug

_PLAIN = str.maketrans("“”„‘’−–\u00a0", '"""\'\'-- ')
_LABELS = re.compile(r"(?<![\w'])(name|w|a|sz|d|sh|x|notes|specials?)\s*:", re.IGNORECASE)
_NAME = re.compile(r"(?<![\w'])name\s*:", re.IGNORECASE)
_KIND = re.compile(r"\[([^\[\]]*)\]")
_NUMBERS = {
    "w": ("boxes", r"\d{1,4}(?!\d)"),
    "a": ("armour", r"\d{1,2}(?!\d)"),
    "sz": ("size", r"\d{1,2}(?!\d)"),
    "d": ("attack", r"\d\d?\s*H\s*\+?\s*\d\d?\s*S\b|\d\d?\s*[HS]\b|\d\d?\b"),
    "sh": ("shift", r"\d\d?(?:\s*[*x×]\s*\d\d?)?(?!\d)"),
}
_NATURES = {"alien": Nature.ALIEN, "monster": Nature.MONSTER, "mutant": Nature.MONSTER}


def stat_line(creature: Creature) -> str:
    kind = f"{creature.group.label} group" if creature.group else creature.nature.label
    return (
        f"{kind} W{creature.boxes} A{creature.armour} Sz{creature.size} "
        f"D{creature.attack or 0} Sh{creature.shift}"
    )


def read_stat_blocks(text: str) -> list[Creature]:
    """One creature for each `Name:`. What is not understood is kept in its notes."""
    before, *blocks = _NAME.split(printable(text).translate(_PLAIN))
    if not blocks:
        raise Refusal('A stat block starts with "Name:", as in Name: Brute [Mutant] W: 6 A: 1.')
    creatures = [_read(block) for block in blocks]
    creatures[0].notes = f"{_flat(before)}\n{creatures[0].notes}".strip()
    return creatures


def _flat(text: str) -> str:
    return " ".join(text.split())


def _fields(block: str) -> tuple[str, dict[str, str]]:
    """The heading and the labelled parts. Prose may hold what only looks like a label."""
    heading, *rest = _LABELS.split(block)
    parts: dict[str, str] = {}
    last = ""
    for label, body in zip(rest[::2], rest[1::2], strict=True):
        key = label.lower().replace("specials", "special")
        mid_sentence = last in ("notes", "special") and not parts[last].rstrip(" ").endswith("\n")
        if key in parts or (mid_sentence and key not in ("notes", "special")):
            parts[last] += f"{label}:{body}"
        else:
            parts[last := key] = body
    return heading, parts


def _read(block: str) -> Creature:
    heading, parts = _fields(block)
    title, _, stray = heading.strip().partition("\n")
    # Brackets at the very start are part of the name.
    start = len(title.partition("]")[0]) + 1 if title.startswith("[") else 0
    kinds = _KIND.findall(f"{title[start:]}\n{stray}")
    name, stray = _flat(title[:start] + _KIND.sub("", title[start:])), _flat(_KIND.sub("", stray))
    if not re.match(r"\s*\d", parts.get("w", "")):
        raise Refusal(f'The stat block for "{name[:60]}" needs its boxes, as in W: 6.')
    try:
        creature = Creature(name=name, boxes=1)
        notes = [stray, *_read_numbers(creature, parts), _flat(parts.get("notes", ""))]
    except Invalid as error:
        raise Refusal(f'In the stat block for "{name[:60]}", {error}.') from None
    for word in slug(" ".join(kinds)).split("-"):
        creature.nature = _NATURES.get(word, creature.nature)
        if word in list(Group) and "group" in slug(" ".join(kinds)):
            creature.group = Group(word)
    for tag in filter(None, map(_flat, re.split("[,;]", parts.get("x", "")))):
        weak = re.fullmatch(r"vulnerable(?: to|:)? *\(?([^()]+)\)?", tag, re.IGNORECASE)
        (creature.vulnerable if weak else creature.tags).append(weak[1].strip() if weak else tag)
    creature.tags += filter(None, map(_flat, kinds))
    creature.notes = "\n".join(filter(None, notes))
    specials = re.split(r"\n\s*(?:[-*•]\s|\n)|•|;", "\n" + parts.get("special", ""))
    creature.specials = list(filter(None, map(_flat, specials)))
    return creature


def _read_numbers(creature: Creature, parts: dict[str, str]) -> list[str]:
    """Returns whatever was left over."""
    left = []
    for label, (name, pattern) in _NUMBERS.items():
        body = _flat(parts.get(label, ""))
        found = re.match(pattern, body, re.IGNORECASE | re.ASCII)
        if label == "w" and not found:
            raise Invalid("boxes must be from 1 to 9999")
        if found:
            setattr(creature, name, found[0] if label in ("d", "sh") else int(found[0]))
        if body[found.end() if found else 0 :].strip(" ,;|-"):
            left.append(f"{label.title()}: {body}")
    return left
