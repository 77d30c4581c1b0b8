"""A mission's ready-made encounters follow the team, until they are edited, tuned or begun.

Nothing is stored until the GM opens one, so the fit is never out of date.
"""

import copy
import pickle
import zlib
from functools import lru_cache

from attrs import evolve, field, frozen

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Scene
from fallen_tui.rules.difficulty import Scales, Verdict
from fallen_tui.rules.roster import present
from fallen_tui.rules.tuning import has_begun, tuned, untuned


def follows_the_team(scene: Scene, encounter: Encounter) -> bool:
    if not encounter.intended or encounter.settled or has_begun(scene, encounter):
        return False
    # One that came with another GM's mission has an id of its own.
    originals = (one for one in scene.content.encounters.values() if one.name == encounter.name)
    unedited = [encounter.fitted] if encounter.fitted else map(_checksum, originals)
    if _checksum(encounter) not in unedited:
        return False
    return any(encounter.id in one.encounters for one in scene.game.missions.values())


def fitted(scene: Scene, encounter: Encounter) -> Encounter:
    """Return the encounter as it would begin now. That is itself, unless it follows the team.

    A fitted one is shared with later callers, and must not be changed.
    """
    if not follows_the_team(scene, encounter):
        return encounter
    rested = [_rested(who) for who in present(scene.game)]
    people = [npc.name for npc in scene.game.npcs.values()]
    key = id(scene.content), pickle.dumps((rested, people, list(scene.game.characters)))
    return _answer(_Question(key, scene, copy.deepcopy(encounter), rested))


@frozen
class _Question:
    key: tuple[int, bytes]
    scene: Scene = field(eq=False)  # It keeps the content alive, and so keeps its id unique.
    encounter: Encounter = field(hash=False)
    team: list[Character] = field(eq=False)


@lru_cache(maxsize=32)
def _answer(question: _Question) -> Encounter:
    """A screen asks again at each key, and a fit takes longer than a key should."""
    scene, encounter = question.scene, question.encounter
    scales = Scales(scene, question.team)
    result = tuned(scene, untuned(scene, encounter), Verdict(encounter.intended), scales)
    result.fitted = _checksum(result)
    return result


def as_shown(scene: Scene, encounter: Encounter) -> Encounter:
    """The one that the GM has open is shown as it stands on the board."""
    return encounter if encounter.id == scene.game.campaign.preparing else fitted(scene, encounter)


def _rested(who: Character) -> Character:
    """Wounds are left out of a fit, or each fight would make up for the one before."""
    track = evolve(who.track, marks={**who.track.lasting()}, overflow=[])
    return evolve(who, track=track, tags=[])


def _checksum(encounter: Encounter) -> str:
    figures = [
        f"{key} {foe.boxes} {foe.armour} {foe.attack} {foe.shift} {foe.nature} {foe.group} "
        f"{foe.tags} {foe.vulnerable}"
        for key, foe in sorted(encounter.foes.items())
    ]
    return f"{zlib.crc32(repr(figures).encode()):08x}"
