"""What Aliens yield, what an injection risks, and mutations. Every figure is a house rule."""

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.foe import Foe, Nature
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Care
from fallen_tui.model.text import same_name
from fallen_tui.model.track import Box
from fallen_tui.rules import healing, track
from fallen_tui.rules.aim import standing_foes
from fallen_tui.rules.campaign import current_mission
from fallen_tui.rules.matching import working_gear
from fallen_tui.rules.sight import unseen
from fallen_tui.rules.unstated import from_entry

MOST_USUAL_YIELD = 5
RIFT_PER_HARVEST = 1  # A siphon prevents this.
RIFT_PER_DOSE = 1
SIPHON = "miasma-siphon"


def yield_of(foe: Foe, content: Content) -> int:
    """Return the foe's own figure, or its bestiary entry's, or else one from an Alien's size.

    Size is known even of a masked foe, so a harvest tells nothing of its boxes.
    """
    if (stated := from_entry(foe, "miasma", content)) is not None:
        return int(stated)
    return max(1, min(MOST_USUAL_YIELD, foe.size - 1)) if foe.nature is Nature.ALIEN else 0


def bears_miasma(scene: Scene, foe: Foe) -> bool:
    """Only the GM knows of a yield in anything but an Alien."""
    return foe.nature is Nature.ALIEN or (scene.seat == GM and yield_of(foe, scene.content) > 0)


def to_harvest(scene: Scene) -> list[Foe]:
    """Return the foes in sight that are out of action, and still have their MIASMA."""
    foes = scene.encounter.foes.values() if scene.encounter else ()
    fallen = [f for f in foes if f.state == "out" and not f.harvested and bears_miasma(scene, f)]
    out_of_sight = unseen(scene, scene.encounter) if fallen else set()
    return [foe for foe in fallen if foe.id not in out_of_sight]


def harvest_is_due(scene: Scene) -> bool:
    """A reminder is due once the fighting is over, if there is a quota to meet."""
    if not to_harvest(scene) or standing_foes(scene):
        return False
    mission = current_mission(scene.game)
    return bool(mission and mission.quota and mission.review is None)


def has_siphon(who: Character, content: Content) -> bool:
    return bool(working_gear(who, [SIPHON], content))


def permanent_marks(who: Character) -> list[Box]:
    return [box for box, mark in who.track.lasting().items() if healing.lifts(Care.MIASMA, mark)]


def could_use_a_dose(who: Character) -> bool:
    return bool(track.wounds(who.track) or permanent_marks(who))


def mutation_faces(rift: int) -> int:
    """Count the faces of a die that bring a mutation at this much Rift, dose included."""
    return min(6, rift)


def moves_of(mutation: str, content: Content) -> list[Move]:
    return [move for move in content.moves.values() if move.comes_with(mutation)]


def bears(who: Character, mutation: str, content: Content) -> bool:
    """A mutation may be written in its own words, or under its Move's name."""
    worded = any(same_name(mutation, borne) for borne in who.mutations)
    return worded or any(
        m.comes_with(b) for m in moves_of(mutation, content) for b in who.mutations
    )


def open_mutations(who: Character, content: Content) -> list[str]:
    """Return the mutations on the table's list that the character has yet to get."""
    return [one for one in content.lists.get("mutations", []) if not bears(who, one, content)]
