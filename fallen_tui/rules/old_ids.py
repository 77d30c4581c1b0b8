"""Ids that an earlier version stored without their marks, such as カート for ガード."""

import copy
from collections.abc import Iterable

from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Game
from fallen_tui.model.text import unmarked


def _by_old_id(ids: Iterable[str]) -> dict[str, str]:
    present = set(ids)
    return {
        old: key for key in present if not key.isascii() and (old := unmarked(key)) not in present
    }


def _own_places(encounter: Encounter) -> set[str]:
    return {key for section in encounter.sections.values() for key in section.place_ids()}


def relinked(game: Game, content: Content) -> Game:
    """The game, with each such id as it is written today. Nearly always it is the same game."""
    places = [key for grid in content.grids.values() for key in grid.blocks]
    places += [key for one in game.encounters.values() for key in _own_places(one)]
    sections: list[Iterable[str]] = [content.playbooks, content.moves, content.tags, content.items]
    sections += [content.grids, places]
    books, moves, tags, items, grids, blocks = found = list(map(_by_old_id, sections))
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
