"""The lists that commands and flows both pick from: encounters, gear, creatures and tags."""

from collections.abc import Iterator

from fallen_tui.engine.arguments import Candidate, Given, candidates, ranked
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.move import CUSTOM, MISSION
from fallen_tui.play.words.fight.foes import creature_text
from fallen_tui.play.words.phrases import item_summary
from fallen_tui.rules.review import lendable


def status(encounter: Encounter, scene: Scene) -> str:
    campaign = scene.game.campaign
    if encounter.id in (campaign.encounter, campaign.preparing):
        return "running" if encounter.id == campaign.encounter else "being prepared"
    hurt = any(foe.damage for foe in encounter.foes.values())
    begun = hurt or encounter.spotlight or encounter.set_aside
    return "ended" if encounter.ended else "paused" if begun else "ready"


def saved(scene: Scene, _: Given) -> list[Candidate]:
    own, rank = scene.game.encounters.values(), len(scene.content.encounters)
    return [Candidate(one.id, one.name, one, status(one, scene), rank=rank) for one in own]


def all_encounters(scene: Scene, given: Given) -> Iterator[Candidate]:
    yield from saved(scene, given)
    unused = [e for e in scene.content.encounters.values() if e.id not in scene.game.encounters]
    uses = {key: f"for {m.name}" for m in scene.content.missions.values() for key in m.encounters}
    yield from ranked(Candidate(e.id, e.name, e, uses.get(e.id, "ready-made")) for e in unused)


def catalogue(scene: Scene, _: Given) -> list[Candidate]:
    items = scene.content.items.values()
    return ranked(Candidate(one.id, one.name, one, item_summary(one, scene)) for one in items)


def known_tags(scene: Scene, given: Given) -> list[Candidate]:
    kinds = ("foe", "condition") if isinstance(given.get("who"), Foe) else ("condition",)
    return ranked(p for p in candidates(scene.content.tags, "text") if p.value.kind in kinds)


def bestiary(scene: Scene, _: Given) -> list[Candidate]:
    creatures = scene.content.creatures.values()
    return ranked(Candidate(one.id, one.name, one, creature_text(one)) for one in creatures)


def mission_moves(scene: Scene, _: Given) -> list[Candidate]:
    """Those that are meant for lending come first, and then those written at the table."""
    moves = (scene.content.moves[key] for key in lendable(scene.content))
    picks = ranked(Candidate(move.id, move.name, move, move.in_short) for move in moves)
    return sorted(picks, key=lambda p: (p.value.playbook != MISSION, p.value.playbook != CUSTOM))


def commander_moves(scene: Scene, _: Given) -> list[Candidate]:
    return ranked(candidates(scene.content.commander_moves, "text"))
