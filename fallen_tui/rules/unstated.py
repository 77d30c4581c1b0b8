"""What a file leaves unsaid is taken from what it refers to, whoever wrote it and whenever.

Nothing here is a migration, since the log can undo only what still stands as it was written.
"""

import copy
from collections.abc import Iterable
from typing import Any

from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Creature, Foe
from fallen_tui.model.game import Game
from fallen_tui.model.gear import Item
from fallen_tui.model.text import unmarked

# These say what a weapon is, so a copy has its entry's even if it does not list them.
_RANGES = {"short", "near", "far"}
_KINDS = {"experimental", "powered"}


def from_entry(thing: Item | Foe, key: str, content: Content) -> Any:
    """Return the copy's own value, or its entry's if it has none and is still of that nature."""
    entry = (content.items if isinstance(thing, Item) else content.creatures).get(thing.source)
    if isinstance(thing, Foe) and isinstance(entry, Creature) and entry.nature is not thing.nature:
        entry = None
    return getattr(entry, key, None) if getattr(thing, key) is None else getattr(thing, key)


def tags_from_entry(item: Item, own: list[str], content: Content) -> list[str]:
    entry, wanted = content.items.get(item.source), _KINDS if _RANGES & {*own} else _KINDS | _RANGES
    return [tag for tag in (entry.tags if entry else ()) if tag in wanted and tag not in own]


def point_from_score(score: int, questions: int, *, own_reason: bool) -> int:
    """Each starting question moves an Hx score by 1, so the rest of it is the player's point."""
    if not questions:
        return max(0, score)
    return int(score > questions or (score + questions) % 2 == 1 or (score == 1 and own_reason))


def _by_unmarked_id(ids: Iterable[str]) -> dict[str, str]:
    present = set(ids)
    return {
        old: key for key in present if not key.isascii() and (old := unmarked(key)) not in present
    }


def _own_places(encounter: Encounter) -> set[str]:
    return {key for section in encounter.sections.values() for key in section.place_ids()}


def relinked(game: Game, content: Content) -> Game:
    """An id that lacks its marks, such as カート for ガード, means the entry that has them."""
    places = [key for grid in content.grids.values() for key in grid.blocks]
    places += [key for one in game.encounters.values() for key in _own_places(one)]
    sections: list[Iterable[str]] = [content.playbooks, content.moves, content.tags, content.items]
    sections += [content.grids, places]
    books, moves, tags, items, grids, blocks = found = list(map(_by_unmarked_id, sections))
    if not any(found):
        return game
    game = copy.deepcopy(game)
    for who in game.characters.values():
        who.playbook = books.get(who.playbook, who.playbook)
        who.moves = [moves.get(key, key) for key in who.moves]
        who.hold = {moves.get(key, key): held for key, held in who.hold.items()}
        for modifier in who.modifiers.values():
            modifier.on = moves.get(modifier.on, modifier.on)
        for tag in who.tags:
            tag.name = tags.get(tag.name, tag.name)
        for item in who.gear.values():
            item.source = items.get(item.source, item.source)
            item.tags = [tags.get(name, name) for name in item.tags]
    for fight in game.encounters.values():
        fight.field = grids.get(fight.field, fight.field)
        if not _own_places(fight) >= set(fight.positions.values()):
            fight.positions = {token: blocks.get(at, at) for token, at in fight.positions.items()}
        for foe in fight.foes.values():
            foe.tags = [tags.get(name, name) for name in foe.tags]
    return game
