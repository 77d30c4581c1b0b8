"""The ids by which one part of a table names another, and dropping those that name nothing."""

from collections.abc import Mapping, Set

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Game
from fallen_tui.model.mission import MissionPlaybook

Ids = Mapping[str, Set[str]]  # A key is the field of Game or Content that holds the ids.

# Each of a mission's lists names things of one kind.
LISTS = {
    "encounters": "encounters",
    "cast": "npcs",
    "tables": "tables",
    "issued": "items",
    "moves": "moves",
}


def ids_in(game: Game, content: Content) -> dict[str, set[str]]:
    found = {
        part: set(getattr(content, part))
        for part in ("tables", "items", "moves", "playbooks", "grids", "creatures", "tags")
    }
    for part in ("encounters", "fronts", "npcs"):
        found[part] = {*getattr(game, part), *getattr(content, part)}
    return found | {"characters": set(game.characters)}


def drop_from_mission(mission: MissionPlaybook, gone: Ids) -> None:
    for name, part in LISTS.items():
        setattr(mission, name, [key for key in getattr(mission, name) if key not in gone[part]])
    if mission.front in gone["fronts"]:
        mission.front = ""


def named_by(mission: MissionPlaybook) -> dict[str, set[str]]:
    lists = {part: set(getattr(mission, name)) for name, part in LISTS.items()}
    return lists | {"fronts": {mission.front} - {""}}


def ties_of(who: Character) -> set[str]:
    authors = (card.author for card in who.cards.values())
    return {*who.hx, *who.hx_reasons, who.trust or "", *authors} - {""}


def move_ties(who: Character, old: str, new: str) -> None:
    """Move the character's ties from one id to another, or end them if the new id is empty."""
    for ties in (who.hx, who.hx_reasons, who.teammates):
        if old in ties:
            value = ties.pop(old)
            ties.update({new: value} if new else {})  # type: ignore[dict-item]
    if who.replaces == old:
        who.replaces = ""
    if who.trust == old:
        who.trust = new or None
    for card in who.cards.values():
        card.author = new if card.author == old else card.author
    if who.private and who.private.confided_to == old:
        who.private.confided_to = ""


def without_characters(encounter: Encounter, keys: Set[str]) -> Encounter:
    rest = encounter.without(keys)
    rest.blasts = {key: blast for key, blast in rest.blasts.items() if key not in keys}
    rest.wounded = {key: marks for key, marks in rest.wounded.items() if key not in keys}
    if aside := rest.set_aside:
        aside.team = {key: passing for key, passing in aside.team.items() if key not in keys}
    return rest


def drop_references(game: Game, gone: Ids) -> None:
    """Only the parts that could name what has gone are looked at."""
    if gone["characters"]:
        for who in game.characters.values():
            for key in gone["characters"]:
                move_ties(who, key, "")
        for key, fight in list(game.encounters.items()):
            game.encounters[key] = without_characters(fight, gone["characters"])
    if any(gone[part] for part in (*LISTS.values(), "fronts")):
        for mission in game.missions.values():
            drop_from_mission(mission, gone)
    if gone["npcs"]:
        for front in game.fronts.values():
            front.cast = {key: role for key, role in front.cast.items() if key not in gone["npcs"]}
        if game.campaign.commander in gone["npcs"]:
            game.campaign.commander = ""
