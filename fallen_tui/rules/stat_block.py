"""A stat block's parts as a creature, with whatever was not understood kept and named."""

import re
from typing import NamedTuple

from attrs import Factory, define

from fallen_tui.model.content import Content
from fallen_tui.model.errors import Invalid, Refusal
from fallen_tui.model.foe import Creature, Group, Nature
from fallen_tui.model.text import listed, opening, same_name, slug
from fallen_tui.rules.stat_block_text import NUMBERS, StatBlock, blocks_of, is_kind
from fallen_tui.rules.tags import rule_for

_KIND = re.compile(r"\[([^\[\]]*)\]")
_FIELDS = {"w": "boxes", "a": "armour", "sz": "size", "d": "attack", "sh": "shift"}
_WHOLE = r"(?![0-9]|[.,/-][0-9]|d[0-9])"
_VALUES = {
    "w": rf"[0-9]{{1,4}}{_WHOLE}",
    "a": rf"[0-9]{{1,2}}{_WHOLE}",
    "sz": rf"[0-9]{{1,2}}{_WHOLE}",
    "sh": rf"[0-9]{{1,2}}(?: ?[*x×] ?[0-9]{{1,2}})?{_WHOLE}",
}
_AMOUNT = re.compile(
    r"(?: ?(?:\+|/|,|&|and) ?| )?([0-9]{1,2})[ -]?\(?(harm|stress|[hs])(?![a-z])",
    re.IGNORECASE | re.ASCII,
)
_NOTHING = ("", "none", "nil", "n-a")
_NATURES = {"alien": Nature.ALIEN, "monster": Nature.MONSTER, "mutant": Nature.MONSTER}
_WEAK = re.compile(r"(?:vulnerable|weak)(?: to|:)? *\(?([^()]+)\)?", re.IGNORECASE)
_GAPS = " ,;|·/-"
_MOST_QUOTED = 60
MOST_CREATURES = 500


class Reading(NamedTuple):
    creature: Creature
    doubts: list[str]


def read_stat_blocks(text: str, content: Content) -> list[Reading]:
    if not (blocks := blocks_of(text)):
        raise Refusal("There is no stat block there. One reads like: Brute W: 6 A: 1 D: 2H.")
    if len(blocks) > MOST_CREATURES:
        raise Refusal(f"That text is over the limit of {MOST_CREATURES} creatures.")
    return [_read(block, content) for block in blocks]


def read_roster(text: str, content: Content) -> list[Reading]:
    """Read creatures that are to be kept, where a name can stand for only one."""
    kept: list[Reading] = []
    for reading in read_stat_blocks(text, content):
        name = reading.creature.name
        twin = next((one for one in kept if same_name(one.creature.name, name)), None)
        if twin and twin.creature != reading.creature:
            raise Refusal(f"Two different creatures are called {name}. Give each its own name.")
        kept += [] if twin else [reading]
    return kept


def _flat(text: str) -> str:
    flat = " ".join(text.split())
    return flat[1:-1] if re.fullmatch(r'"[^"]*"', flat) else flat


def _is_sort(words: str) -> bool:
    return is_kind(words) or slug(words) in _NATURES


def _name_and_rest(block: StatBlock) -> tuple[str, list[str]]:
    """Without `Name:`, the name is the first line that is neither a sentence nor a greeting."""
    if "name" in block.parts:
        title, *below = block.parts["name"].strip().split("\n")
        return title, [*block.heading, *below]
    lines = block.heading
    titles = [line for line in lines if line and not is_kind(line) and line[-1] not in ".!?"]
    paragraph = "\n".join(lines).strip().rpartition("\n\n")[2].split("\n")
    titles.sort(key=lambda line: (line.endswith(":"), line not in paragraph))
    title = next(iter(titles or filter(None, lines)), "")
    return title.rstrip(":"), [line for line in lines if line is not title]


def _read(block: StatBlock, content: Content) -> Reading:
    title, others = _name_and_rest(block)
    # Brackets at the very start are part of the name.
    start = len(title.partition("]")[0]) + 1 if title.startswith("[") else 0
    kinds = _KIND.findall(title[start:])
    name = title[:start] + _KIND.sub("", title[start:])
    if (aside := re.fullmatch(r"(.+?) ?[(,] ?([^(),]+)\)?\s*", name)) and _is_sort(aside[2]):
        name, kinds = aside[1], [*kinds, aside[2]]
    # The program's own line has the sort after the name, and a wider gap between.
    before, gap, after = name.strip().rpartition("  ")
    if gap and is_kind(after):
        name, others = before, [*others, after]
    name = _flat(name.strip(" ,;|·:").removesuffix(" -").removesuffix(" ("))
    if "w" not in block.parts or not re.match(r'[\s"]*[0-9]', block.parts["w"]):
        raise Refusal(f'The stat block for "{name[:60]}" needs its boxes, as in W: 6.')
    if not name:
        raise Refusal("A stat block needs a name, on its first line or as in Name: Brute W: 6.")
    try:
        reader = _Reader(Creature(name=name, boxes=1), content)
        reader.read(block, kinds, others)
    except Invalid as error:
        raise Refusal(f'In the stat block for "{name[:60]}", {error}.') from None
    doubts = []
    if block.guessed:
        doubts.append(f"{name} has no labels, so its numbers were taken as W, A, Sz, D and Sh.")
    if reader.unread:
        quoted = listed(f'"{words[:_MOST_QUOTED]}"' for words in reader.unread)
        doubts.append(f"For {name}, this was not understood, and is kept in its notes: {quoted}.")
    if block.left_out:
        quoted = listed(f'"{opening(words, _MOST_QUOTED)}"' for words in block.left_out[:5])
        more = f", with {len(block.left_out) - 5} more like it" if block.left_out[5:] else ""
        doubts.append(f"This belongs to no creature, and is left out: {quoted}{more}.")
    return Reading(reader.creature, doubts)


@define
class _Reader:
    creature: Creature
    content: Content
    unread: list[str] = Factory(list)

    def read(self, block: StatBlock, kinds: list[str], others: list[str]) -> None:
        creature, parts = self.creature, block.parts
        for line in filter(None, others):
            if not is_kind(line):
                self.unread.append(_flat(line))
            elif bracketed := _KIND.findall(line):
                kinds += bracketed
            else:
                self._sort(line)
        for key in NUMBERS:
            self._number(key, parts.get(key, ""))
        for tag in self._items(parts.get("x", "")):
            self._tag(tag)
        for weakness in self._items(parts.get("weak", "")):
            self._tag(f"vulnerable to {weakness}")
        if stress := _flat(parts.get("stress", "")):
            if stress.isdecimal() and len(stress) < 3 and "S" not in creature.attack:
                harm = f"{creature.attack}+" if "d" in parts and creature.attack else ""
                creature.attack = f"{harm}{stress}S"
            else:
                self.unread.append(f"Stress: {stress}")
        if (miasma := _flat(parts.get("miasma", ""))).isdecimal() and len(miasma) < 4:
            creature.miasma = int(miasma)
        elif slug(miasma) not in _NOTHING:
            self.unread.append(f"MIASMA: {miasma}")
        for size in self._items(parts.get("group", "")):
            if not self._sort(f"{size} group") and slug(size) not in _NOTHING:
                self.unread.append(f"Group: {size}")
        for kind in [*map(_flat, kinds), *self._items(parts.get("kind", ""))]:
            self._sort(kind)
            if kind and (kind in kinds or slug(kind) not in list(Nature)):
                creature.tags.append(kind)
        self.unread += block.unknown
        creature.notes = "\n".join(filter(None, [*self.unread, _flat(parts.get("notes", ""))]))
        specials = re.sub(r'^\s*\[\s*"|",?\s*\]\s*$', "", parts.get("specials", ""))
        each = re.split(r'\n\s*(?:[-*•]\s|\n)|•|;|",\s*"', "\n" + specials)
        creature.specials = list(filter(None, map(_flat, each)))

    def _items(self, body: str) -> list[str]:
        """Return a list's entries. A later line with a label of its own is no part of it."""
        # Nor is another option of a typed command, nor a line that no comma or bullet leads to.
        ends = (
            r"\n\s*\n|\n(?=[^\n,]{1,30}[:=])|(?<=[^,;\s\[]) ?\n(?! *[-*•\]a-z])"
            r"| (?=\w+=|(?:hidden|waiting)$)"
        )
        body, *rest = re.split(ends, body.strip())
        self.unread += filter(None, map(_flat, rest))
        items = (_flat(item.strip(" []\n|·")) for item in re.split(r"[,;/|·]|\n *[-*•] ", body))
        return [item for item in items if item.strip("-") and slug(item) not in _NOTHING[1:]]

    def _sort(self, words: str) -> bool:
        """Take the nature or the group's size from these words, and say whether they had one."""
        each = slug(words).split("-")
        natures = [_NATURES[word] for word in each if word in _NATURES]
        groups = [Group(word) for word in each if word in list(Group) and "group" in each]
        self.creature.nature = natures[-1] if natures else self.creature.nature
        self.creature.group = groups[-1] if groups else self.creature.group
        return bool(natures or groups or each == [Nature.TERRESTRIAL])

    def _tag(self, tag: str) -> None:
        if weak := _WEAK.fullmatch(tag):
            self.creature.vulnerable += map(str.strip, re.split(r" and | or ", weak[1]))
        elif " " in tag and not rule_for(tag, self.content) and self._all_tags(tag.split()):
            for word in tag.split():
                self._tag(word)
        elif tag not in self.creature.tags:
            self.creature.tags.append(tag)
            if _is_sort(tag):
                self._sort(tag)

    def _all_tags(self, words: list[str]) -> bool:
        return all(rule_for(word, self.content) for word in words)

    def _number(self, key: str, body: str) -> None:
        first, *below = [line for line in body.split("\n") if line.strip()] or [""]
        # A narrow column may break the line in the middle of the damage.
        while key == "d" and below and (first.rstrip()[-1] == "+" or _AMOUNT.match(below[0])):
            first = f"{first} {below.pop(0)}"
        first = _flat(first.strip(" ,;|·"))
        value, rest = _damage(first) if key == "d" else _value(key, first)
        if value:
            setattr(self.creature, _FIELDS[key], value if key in ("d", "sh") else int(value))
        elif key == "w":
            raise Invalid("boxes must be one whole number from 1 to 9999")
        if (value or slug(first) not in _NOTHING or "?" in first) and not self._remarks(rest):
            self.unread.append(f"{key.title()}: {first}")
        self.unread += [_flat(line) for line in below if not self._remarks(line)]

    def _remarks(self, text: str) -> bool:
        """Take the tags that follow a number, as in `2H (AP)`, and say whether that was all."""
        understood = True
        parts = re.split(r"[][(),;|·]|  ", text)
        for remark in filter(None, (part.strip(_GAPS + ".") for part in parts)):
            words = remark.split()
            if is_kind(remark):
                self._sort(remark)
            elif rule_for(remark, self.content) or _WEAK.fullmatch(remark) or self._all_tags(words):
                self._tag(remark)
            else:
                understood = False
        return understood


def _value(key: str, text: str) -> tuple[str, str]:
    found = re.match(_VALUES[key], text, re.IGNORECASE | re.ASCII)
    return (found[0], text[found.end() :]) if found else ("", text)


def _damage(text: str) -> tuple[str, str]:
    amounts: dict[str, str] = {}
    end = 0
    while (found := _AMOUNT.match(text, end)) and found[2][0].upper() not in amounts:
        amounts[found[2][0].upper()], end = found[1], found.end()
    if not amounts:
        return _value("a", text)
    return "+".join(amounts[kind] + kind for kind in "HS" if kind in amounts), text[end:]
