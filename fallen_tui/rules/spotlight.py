"""With no turn order, who has had their share of the scene."""

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Spotlight
from fallen_tui.model.game import Scene
from fallen_tui.rules import track
from fallen_tui.rules.tags import INCAPACITATED


def _turn(scene: Scene, who: Character) -> Spotlight:
    return (scene.encounter.spotlight.get(who.id) if scene.encounter else None) or Spotlight()


def moves_made(scene: Scene, who: Character) -> int:
    return _turn(scene, who).moves


def longest_waiting(scene: Scene) -> Character | None:
    """Return whoever is up and has waited longest, once anyone has moved."""
    able = [
        who
        for who in scene.game.characters.values()
        if track.state(who.track) == "up" and not who.tag(INCAPACITATED)
    ]
    if len(able) < 2 or not any(moves_made(scene, who) for who in able):
        return None
    return min(able, key=lambda who: _turn(scene, who).last)
