"""Where one thing names an entry of the content: a Move its tags, a mission its gear, and so on."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple, get_args

from attrs import fields, has

from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Tag
from fallen_tui.model.content import Content, KitChoice, Playbook, Stage, TagRule
from fallen_tui.model.encounter import Encounter, Marker
from fallen_tui.model.foe import Creature, Foe
from fallen_tui.model.front import Npc
from fallen_tui.model.gear import Item
from fallen_tui.model.mission import CommanderMove, MissionPlaybook
from fallen_tui.model.move import Choice, Move, Needs
from fallen_tui.model.random_table import RandomTable, TableResult
from fallen_tui.model.text import slug
from fallen_tui.rules.tags import rule_for

# For each class, the fields that name entries of each section. Subclasses have them too.
_NAMING: dict[type, dict[str, str]] = {
    Needs: {"tags": "tags not_tags weapon gear foe not_foe ally", "items": "weapon gear"},
    Choice: {
        "tags": "foe_tags cure block_tags tags shed weapon_tags",
        "moves": "roll on",
        "tables": "draw",
        "items": "device",
    },
    Move: {"moves": "boosts hinders"},
    TagRule: {"moves": "twice from_hiding eases hinders", "tags": "clears inflicts"},
    Item: {"tags": "tags", "items": "source"},
    Creature: {"tags": "tags vulnerable"},
    Foe: {"creatures": "source"},
    TableResult: {"creatures": "creature", "items": "item"},
    Playbook: {"items": "kit", "moves": "free_moves"},
    KitChoice: {"items": "options"},
    MissionPlaybook: {"items": "issued", "moves": "moves", "tables": "tables"},
    Encounter: {"grids": "field", "creatures": "reinforcements"},
    Character: {"moves": "moves"},
    Tag: {"tags": "name"},
}
_HOLDERS = (*_NAMING, Stage, RandomTable, Marker, Npc, CommanderMove)


class Mention(NamedTuple):
    holder: object
    field: str
    section: str
    word: str  # an id, or for a tag any of its names

    def key(self, content: Content) -> str:
        """Return the id of the entry that is meant, or nothing if there is none."""
        if self.section == "tags":
            return rule.id if (rule := rule_for(self.word, content)) else ""
        entries = getattr(content, self.section)
        return next((key for key in (self.word, slug(self.word)) if key in entries), "")


@cache
def naming_fields(cls: type) -> list[tuple[str, str]]:
    """Return each field that names entries, with their section."""
    return [
        (name, section)
        for base in cls.__mro__
        for section, names in _NAMING.get(base, {}).items()
        for name in names.split()
    ]


def _holds_mentions(annotation: Any) -> bool:
    own = isinstance(annotation, type) and has(annotation) and issubclass(annotation, _HOLDERS)
    return own or any(map(_holds_mentions, get_args(annotation)))


@cache
def _nested_fields(cls: type) -> list[str]:
    return [one.name for one in fields(cls) if _holds_mentions(one.type)]


def _each(value: Any) -> Iterable[Any]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else [value]


def mentions(thing: object) -> Iterator[Mention]:
    cls: type = type(thing)
    for name, section in naming_fields(cls):
        if value := getattr(thing, name):
            yield from (Mention(thing, name, section, word) for word in _each(value))
    for name in _nested_fields(cls):
        if value := getattr(thing, name):
            for inner in _each(value):
                yield from mentions(inner)


def mentions_of(thing: object, section: str, key: str, content: Content) -> list[Mention]:
    return [one for one in mentions(thing) if one.section == section and one.key(content) == key]


def repoint(found: Iterable[Mention], key: str) -> None:
    """Make these mentions name another entry, or none if the id is empty."""
    for holder, name, _, word in found:
        if isinstance(held := getattr(holder, name), list):
            setattr(holder, name, list(filter(None, (key if w == word else w for w in held))))
        else:
            setattr(holder, name, key)


def leaned_on(things: Iterable[object], content: Content) -> Content:
    """Return the entries that these things name, those that the entries name, and so on."""
    found, waiting = Content(), list(things)
    for thing in waiting:
        for mention in mentions(thing):
            entries = getattr(found, mention.section)
            if (key := mention.key(content)) and key not in entries:
                entries[key] = getattr(content, mention.section)[key]
                waiting.append(entries[key])
    return found
