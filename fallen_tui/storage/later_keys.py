"""Keys that the first release of format 1 did not know.

People were free to use these words for notes of their own, such as `price = "12 francs"`. A value
that does not fit is therefore kept as an unknown key, and never stops its file from opening.
"""

from functools import cache

_LATER = {
    "Campaign": "commander downtime_limit endgame rating session",
    "Character": "awards declared downtime epilogue hx_placed journal last_hit loyalty_owed "
    "profiled questions_due teammates used_in",
    "Choice": "block_tags box credits deed despair device draw expend hope let_go loyalty "
    "miasma needs on one_use pierce_as rating resize shape shed spare study",
    "Clock": "steps",
    "Content": "commander_moves fronts missions npcs questions results tables",
    "Creature": "miasma",
    "Deed": "session",
    "Encounter": "set_aside",
    "Engagement": "stepping",
    "Foe": "alias harvested masked_as waiting",
    "Item": "price rating use",
    "LinkColour": "name",
    "Marker": "npc",
    "Move": "downtime from_book hinders mutation needs spend_needs",
    "Posture": "readied",
    "Private": "journal",
    "Space": "statures",
    "TagRule": "eases from_book from_hiding hinders needs stops within",
    "Traveller": "defended reached",
    "Turn": "rolls",
}


@cache
def came_later(cls: type, name: str) -> bool:
    return any(name in _LATER.get(base.__name__, "").split() for base in cls.__mro__)
