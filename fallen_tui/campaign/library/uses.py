"""Where an entry is used, whom a change to it reaches, and the copies that it does not."""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import evolve, fields

from fallen_tui.campaign.library.shelves import Shelf
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content, TagRule
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Creature, Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.grid import Grid
from fallen_tui.model.move import Move
from fallen_tui.model.text import listed
from fallen_tui.rules.forms import as_written
from fallen_tui.rules.matching import tag_ids
from fallen_tui.rules.mentions import mentions_of
from fallen_tui.rules.roster import in_play, serving
from fallen_tui.rules.table_text.tables import linked_tables
from fallen_tui.rules.tags import rule_for

_MOST_NAMED = 8
_OTHER_ENTRIES = ("playbooks", "tables", "creatures", "items", "moves", "tags", "commander_moves")
_WEAR = ("broken", "jammed")  # These tags tell what has happened to one copy.


def some_names(things: Iterable[Any]) -> str:
    names = list(dict.fromkeys(one.name for one in things))
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return listed(names)


def users(scene: Scene, shelf: Shelf, key: str) -> list[Any]:
    """Return whatever names the entry, with the table's own first."""
    game, content = scene.game, scene.content
    if shelf.section in ("creatures", "items"):
        content = evolve(content, tables=linked_tables(content))
    things: list[Any] = list(game.characters.values())
    for part in ("missions", "encounters", "npcs"):
        things += getattr(game, part).values()
    for part in ("missions", "encounters", "npcs"):
        things += (one for k, one in getattr(content, part).items() if k not in getattr(game, part))
    things += (one for part in _OTHER_ENTRIES for one in getattr(content, part).values())
    return [one for one in things if mentions_of(one, shelf.section, key, content)]


def holders(scene: Scene, entry: object) -> Iterator[tuple[Character | Encounter, dict[str, Any]]]:
    """Yield each character or unfinished encounter that has copies, with what they are among."""
    kept: list[tuple[Character | Encounter, dict[str, Any]]] = []
    if isinstance(entry, Item):
        kept += ((who, who.gear) for who in in_play(scene.game))
    elif isinstance(entry, Creature):
        kept += ((one, one.foes) for one in scene.game.encounters.values() if not one.ended)
    return (pair for pair in kept if copies_in(pair[1], entry))


def copies_in(things: dict[str, Any], entry: Any) -> list[Any]:
    return [one for one in things.values() if one.source == entry.id]


def refreshed(copy: Item | Foe, entry: Any, content: Content) -> Item | Foe:
    """Return the copy as the entry now is, but with its own name and all that has befallen it."""
    base = as_written(copy) if isinstance(copy, Foe) else copy  # Tuning is no difference.
    if isinstance(copy, Foe):
        shared = [one.name for one in fields(Creature) if one.name not in ("id", "name")]
        rules = ((tag, rule_for(tag, content)) for tag in base.tags)
        own = [tag for tag, rule in rules if rule and rule.kind == "condition"]
    else:
        shared = ["origin", "harm", "stress", "armour", "use", "price", "rating", "notes"]
        own = [tag for tag in copy.tags if tag_ids([tag], content)[0] in _WEAR]
    values = {name: getattr(entry, name) for name in shared}
    values["tags"] = list(dict.fromkeys([*entry.tags, *own]))
    if isinstance(copy, Item) and None in (copy.uses, entry.uses):
        values["uses"] = entry.uses
    return copy if (fresh := evolve(base, **values)) == base else fresh


def outdated(scene: Scene, entry: object) -> list[Character | Encounter]:
    return [
        holder
        for holder, things in holders(scene, entry)
        if any(refreshed(one, entry, scene.content) != one for one in copies_in(things, entry))
    ]


def reach(scene: Scene, entry: object) -> str:
    """Say whom a change to the entry reaches."""
    if isinstance(entry, Move):
        team = [who for who in serving(scene.game) if who.knows(entry)]
        whom = some_names(team) if entry.playbook else "everyone"
        return f"A change reaches {whom} at once." if whom else "Nobody has it yet."
    if isinstance(entry, TagRule):
        return "A change applies at once, wherever the tag is."
    if isinstance(entry, Grid):
        fights = some_names(one for one in scene.game.encounters.values() if one.field == entry.id)
        return fights and f"A change reaches {fights} at once."
    if not (names := some_names(holder for holder, _ in holders(scene, entry))):
        return ""
    copies = "copies carried by" if isinstance(entry, Item) else "foes already in"
    return f"The {copies} {names} stay as they are until you update them."
