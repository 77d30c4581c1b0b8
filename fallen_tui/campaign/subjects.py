"""The parts of the campaign that a command can name, ready-made or the table's own."""

import copy
from collections.abc import Iterator
from typing import Annotated

from fallen_tui.engine.arguments import Candidate, Given, candidates, flag, one_of, ranked
from fallen_tui.model.campaign import Clock
from fallen_tui.model.front import Front, Npc
from fallen_tui.model.game import Scene
from fallen_tui.model.mission import Mission, MissionPlaybook
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.text import fresh_id
from fallen_tui.play.context import Play
from fallen_tui.rules.campaign import all_clocks


def missions(scene: Scene, _: Given) -> list[Candidate]:
    """A name that two share means the mission that has yet to begin, or else the later."""
    picks = candidates(scene.game.missions, "summary")
    return ranked(sorted(picks, key=lambda pick: (not pick.value.number, pick.value.number)))


def prepared_missions(scene: Scene, given: Given) -> list[Candidate]:
    return [pick for pick in missions(scene, given) if not pick.value.number]


def mission_playbooks(scene: Scene, _: Given) -> list[Candidate]:
    return ranked(candidates(scene.content.missions, "summary"))


def fronts(scene: Scene, _: Given) -> list[Candidate]:
    return candidates(scene.game.fronts, "drive")


def ready_fronts(scene: Scene, _: Given) -> list[Candidate]:
    picks = ranked(candidates(scene.content.fronts, "drive"))
    return [pick for pick in picks if pick.id not in scene.game.fronts]


def npcs(scene: Scene, _: Given) -> list[Candidate]:
    return candidates(scene.game.npcs, "about")


def ready_npcs(scene: Scene, _: Given) -> list[Candidate]:
    picks = ranked(candidates(scene.content.npcs, "about"))
    return [pick for pick in picks if pick.id not in scene.game.npcs]


def _own_first(own: list[Candidate], ready: list[Candidate]) -> list[Candidate]:
    return [*own, *(pick._replace(rank=-1) for pick in ready)]


def any_front(scene: Scene, given: Given) -> list[Candidate]:
    return _own_first(fronts(scene, given), ready_fronts(scene, given))


def any_npc(scene: Scene, given: Given) -> list[Candidate]:
    return _own_first(npcs(scene, given), ready_npcs(scene, given))


def random_tables(scene: Scene, _: Given) -> list[Candidate]:
    return ranked(candidates(scene.content.tables, "text"))


def clocks(scene: Scene, _: Given) -> Iterator[Candidate]:
    for key, clock in all_clocks(scene.game).items():
        yield Candidate(key, clock.name, clock, f"{clock.filled}/{clock.segments}")


AMission = Annotated[Mission, one_of("MISSION", "mission", missions)]
AMissionPlaybook = Annotated[MissionPlaybook, one_of("P", "Mission Playbook", mission_playbooks)]
AFront = Annotated[Front, one_of("FRONT", "Front", fronts)]
AnNpc = Annotated[Npc, one_of("NPC", "person", npcs)]
AnyNpc = Annotated[Npc, one_of("NPC", "person", any_npc)]
ATable = Annotated[RandomTable, one_of("TABLE", "random table", random_tables)]
AClock = Annotated[Clock, one_of("CLOCK", "clock or objective", clocks)]
Hide = Annotated[bool, flag("hide it from the players again")]


def own_npc(play: Play, key: str) -> Npc | None:
    """Return the table's person of that id, copied from the ready-made one if need be."""
    if key not in play.game.npcs and (ready := play.content.npcs.get(key)):
        play.game.npcs[key] = copy.deepcopy(ready)
    return play.game.npcs.get(key)


def own_front(play: Play, key: str) -> Front | None:
    if key not in play.game.fronts and (ready := play.content.fronts.get(key)):
        play.game.fronts[key] = copy.deepcopy(ready)
        for person in ready.cast:
            own_npc(play, person)
    return play.game.fronts.get(key)


def own_people(play: Play, mission: Mission) -> None:
    """Copy the mission's Front and cast to the table, where they are still ready-made ones."""
    own_front(play, mission.front)
    for person in mission.cast:
        own_npc(play, person)


def new_npc(play: Play, name: str) -> Npc:
    """Add a person whom the team has not met."""
    added = Npc(
        id=fresh_id(name, {*play.file_ids("npcs"), *play.content.npcs}, "person"), name=name
    )
    play.game.npcs[added.id] = added
    play.say(f"{name} is a new person. The players have not met them.", public="")
    return added
