"""An encounter as it was before anyone fought in it."""

import copy

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Scene
from fallen_tui.rules import tags
from fallen_tui.rules.battlefield import battlefield


def unplayed(scene: Scene, encounter: Encounter) -> Encounter:
    """A copy, with its foes unhurt and the party off the board."""
    set_by_the_team = {
        key for key, one in encounter.markers.items() if one.kind == "device" and one.owner
    }
    twin = copy.deepcopy(encounter.without(set_by_the_team))
    twin.ended, twin.round, twin.spotlight, twin.blasts = False, 1, {}, {}
    twin.set_aside = None
    twin.sections = twin.sections_as(lambda section: section.unplayed())
    board = battlefield(scene, twin)
    for token in encounter.positions.keys() - {*twin.foes, *twin.markers}:
        board.remove(token)
    for marker in twin.markers.values():
        if marker.owner and board.position(marker.id) is None:
            board.place(marker.id)
        marker.owner = ""
    for foe in twin.foes.values():
        if foe.state == "gone":
            board.place(foe.id)
        foe.damage = foe.eyes_lost = foe.escape = foe.advantage = 0
        foe.met, foe.harvested, foe.alias = False, False, None
        rules = ((name, tags.rule_for(name, scene.content)) for name in foe.tags)
        foe.tags = [name for name, rule in rules if not rule or rule.until == "removed"]
    return twin
