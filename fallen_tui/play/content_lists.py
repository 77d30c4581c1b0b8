"""The lists that commands and flows both pick from: encounters, gear, creatures and tags."""

from collections.abc import Iterator

from fallen_tui.engine.arguments import Candidate, Given, ranked
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.move import MISSION
from fallen_tui.play.words.fight.foes import creature_text
from fallen_tui.play.words.phrases import item_summary


def status(encounter: Encounter, scene: Scene) -> str:
    campaign = scene.game.campaign
    if encounter.id in (campaign.encounter, campaign.preparing):
        return "running" if encounter.id == campaign.encounter else "being prepared"
    hurt = any(foe.damage for foe in encounter.foes.values())
    begun = hurt or encounter.spotlight or encounter.set_aside
    return "ended" if encounter.ended else "paused" if begun else "ready"


def saved(scene: Scene, _: Given) -> Iterator[Candidate]:
    for one in scene.game.encounters.values():
        yield Candidate(
            one.id, one.name, one, status(one, scene), rank=len(scene.content.encounters)
        )


def all_encounters(scene: Scene, given: Given) -> Iterator[Candidate]:
    """The table's own encounters, then the ready-made ones that it has not used."""
    yield from saved(scene, given)
    unused = (
        one for one in scene.content.encounters.values() if one.id not in scene.game.encounters
    )
    uses = {key: f"for {m.name}" for m in scene.content.missions.values() for key in m.encounters}
    yield from ranked(
        Candidate(one.id, one.name, one, uses.get(one.id, "ready-made")) for one in unused
    )


def catalogue(scene: Scene, _: Given) -> list[Candidate]:
    return ranked(
        Candidate(i.id, i.name, i, item_summary(i, scene)) for i in scene.content.items.values()
    )


def known_tags(scene: Scene, given: Given) -> list[Candidate]:
    kinds = ("foe", "condition") if isinstance(given.get("who"), Foe) else ("condition",)
    return ranked(
        Candidate(r.id, r.name, r, r.text) for r in scene.content.tags.values() if r.kind in kinds
    )


def bestiary(scene: Scene, _: Given) -> list[Candidate]:
    return ranked(
        Candidate(c.id, c.name, c, creature_text(c)) for c in scene.content.creatures.values()
    )


def mission_moves(scene: Scene, _: Given) -> list[Candidate]:
    lent = (move for move in scene.content.moves.values() if move.playbook == MISSION)
    return ranked(Candidate(move.id, move.name, move, move.summary) for move in lent)


def commander_moves(scene: Scene, _: Given) -> list[Candidate]:
    return ranked(
        Candidate(m.id, m.name, m, m.text) for m in scene.content.commander_moves.values()
    )
