"""Putting one thing into a mission or taking it out, and making it if the table has none."""

from copy import deepcopy
from typing import Annotated

from fallen_tui.campaign.library.actions import add_entry
from fallen_tui.campaign.library.shelves import SHELVES
from fallen_tui.campaign.missions.lists import (
    CAST,
    ENCOUNTER_LIST,
    GEAR,
    MISSION_LISTS,
    MOVES,
    MissionList,
)
from fallen_tui.campaign.subjects import AMission, new_npc, own_people
from fallen_tui.engine.arguments import Candidate, Given, Kind, any_name, named, number, one_of
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Creature
from fallen_tui.model.game import Scene
from fallen_tui.model.mission import Mission
from fallen_tui.model.text import fresh_id
from fallen_tui.play.actions.arrivals import bring_on
from fallen_tui.play.actions.campaign import lend
from fallen_tui.play.content_lists import all_encounters, bestiary
from fallen_tui.play.context import Play
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.campaign import is_running
from fallen_tui.rules.fitting import as_shown

_KINDS = [Candidate(one.word, one.noun, one) for one in MISSION_LISTS]
AList = Annotated[MissionList, Kind("KIND", "kind of thing", options=lambda *_: _KINDS)]


def _any_of_the_kind(scene: Scene, given: Given) -> list[Candidate]:
    return list(given["kind"].among(scene, {})) if "kind" in given else []


def _in_the_mission(scene: Scene, given: Given) -> list[Candidate]:
    held = (
        given["kind"].held(scene, given["mission"]) if {"kind", "mission"} <= given.keys() else []
    )
    return [pick._replace(value=pick) for pick in held]


def _make(play: Play, kind: MissionList, name: str) -> str:
    if kind is CAST:
        return new_npc(play, name).id
    if kind is not ENCOUNTER_LIST:
        return str(add_entry(play, SHELVES[kind.chapter], name).id)
    key = fresh_id(name, {*play.file_ids("encounters"), *play.content.encounters}, "encounter")
    play.game.encounters[key] = Encounter(id=key, name=name)
    play.say(f"{name} is a new encounter, with no foes yet.", public="")
    return key


def _settle(play: Play, mission: Mission, kind: MissionList) -> None:
    if is_running(play.game, mission) and kind in (GEAR, MOVES):
        lend(play, mission)


@verb("include night person Old Perrin", Access.GM)
def include(
    play: Play,
    mission: AMission,
    kind: AList,
    name: Annotated[str, any_name("one that the table has, or a new name", _any_of_the_kind)],
) -> None:
    """Add an encounter, person, item, Move or random table to a mission. A new name makes one."""
    known = named(name, list(kind.among(play.seen, {})))
    if known and known.id in kind.keys(mission):
        raise Refusal(f"{known.name} is in {mission.name} already.")
    kind.keys(mission).append(key := known.id if known else _make(play, kind, name))
    play.facts["id"] = key
    own_people(play, mission)
    play.say(f"{mission.name} now has {known.name if known else name}.", public="")
    _settle(play, mission, kind)


@verb("exclude night item MIASMA Siphon", Access.GM)
def exclude(
    play: Play,
    mission: AMission,
    kind: AList,
    which: Annotated[Candidate, one_of("WHICH", "such thing in that mission", _in_the_mission)],
) -> None:
    """Take an encounter, person, item, Move or random table out of a mission. It is not deleted."""
    kind.keys(mission).remove(which.id)
    play.say(f"{mission.name} no longer has {which.name}.", public="")
    _settle(play, mission, kind)


@verb("plan-foe toll-gate brute count=2", Access.GM)
def plan_foe(
    play: Play,
    encounter: Annotated[Encounter, one_of("ENCOUNTER", "encounter", all_encounters)],
    creature: Annotated[Creature, one_of("CREATURE", "creature", bestiary)],
    *,
    count: Annotated[int, number(1, 200, "how many")] = 1,
) -> None:
    """Add foes to an encounter that is yet to come, without opening it."""
    campaign = play.game.campaign
    if encounter.id == campaign.encounter:
        raise Refusal(f"{encounter.name} is running, so add foes to it in the fight.")
    play.game.encounters[encounter.id] = deepcopy(as_shown(play.seen, encounter))
    open_now, campaign.preparing = campaign.preparing, encounter.id
    with play.unheard():
        play.say(f"In {encounter.name}:")
        battlefield(play).lay_out()
        bring_on(play, creature, count)
    campaign.preparing = open_now
