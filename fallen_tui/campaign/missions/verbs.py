"""Preparing missions, beginning them, and changing them."""

import copy
from collections.abc import Sequence
from typing import Annotated

from attrs import asdict, evolve

from fallen_tui.campaign.missions.lists import MISSION_LISTS, MissionList
from fallen_tui.campaign.subjects import (
    AMission,
    AMissionPlaybook,
    any_front,
    any_npc,
    missions,
    own_people,
    prepared_missions,
    random_tables,
)
from fallen_tui.engine.arguments import (
    Candidate,
    Given,
    Options,
    any_name,
    as_phrases,
    assign,
    choose,
    named,
    number,
    one_of,
    phrases,
    phrases_in,
    text,
)
from fallen_tui.engine.verb import Access, Values, values_of, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import MOST
from fallen_tui.model.mission import Mission, MissionPlaybook
from fallen_tui.model.move import MISSION
from fallen_tui.model.text import fresh_id, listed, sentence
from fallen_tui.play.actions.campaign import lend
from fallen_tui.play.actions.edits import warn_if_taken
from fallen_tui.play.actions.expiry import lapse_requests
from fallen_tui.play.actions.memories import remember
from fallen_tui.play.content_lists import all_encounters, catalogue, mission_moves
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Name
from fallen_tui.rules.campaign import (
    current_mission,
    has_begun,
    is_running,
    is_untouched,
    mission_numbered,
)
from fallen_tui.rules.homebrew import unrevealed
from fallen_tui.rules.roster import serving
from fallen_tui.text.edits import changed

Title = Annotated[str, any_name("a new name, or a prepared mission", prepared_missions)]


def _draft(play: Play, name: str, playbook: MissionPlaybook | None) -> Mission:
    """Add a new mission. Its playbook's Front and cast join the table with it."""
    if playbook:
        draft = Mission(**copy.deepcopy(asdict(playbook, recurse=False)), playbook=playbook.id)
        draft.name = name or playbook.name
    else:
        draft = Mission(name=name)
    draft.id = fresh_id(draft.name, play.file_ids("missions"), "mission")
    warn_if_taken(play, draft.name, missions(play.seen, {}), draft.id)
    play.game.missions[draft.id] = draft
    own_people(play, draft)
    return draft


@verb("mission Night Tram playbook=night-tram", Access.GM, in_play=True)
def mission(
    play: Play,
    name: Title = "",
    *,
    playbook: AMissionPlaybook | None = None,
    number: Annotated[int, number(1, 9999, "its number, if not the next")] | None = None,
) -> None:
    """Begin the next mission: a prepared one, one from a Mission Playbook, or one from nothing."""
    game, last = play.game, current_mission(play.game)
    if (name or playbook) and is_untouched(game):
        number = number or 1
    number = number or max([game.campaign.mission, *(m.number for m in game.missions.values())]) + 1
    if earlier := mission_numbered(game, number):
        raise Refusal(f"{earlier.name} is mission {number} already.")
    if last and not last.review:
        play.warn(f"{last.name} has had no Review, so nobody was paid for it.")
    game.campaign.mission = number
    prepared = None if playbook or not name else named(name, prepared_missions(play, {}))
    begun: Mission | None = prepared.value if prepared else None
    if begun is None and (name or playbook):
        begun = _draft(play, name, playbook)
    if begun is None:
        play.say(f"Mission {number} begins.")
    else:
        begun.number = number
        play.say(sentence(f"Mission {number} begins: {begun.name}"))
        if begun.quota:
            play.say(f"The quota is {begun.quota} MIASMA.")
        remember(play, "happened", "The team was briefed for ", begun, event="briefed", about=begun)
    lend(play, begun)
    lapse_requests(play, serving(game))


@verb("prepare-mission The Long Way Down", Access.GM)
def prepare_mission(
    play: Play, name: Name = "", *, playbook: AMissionPlaybook | None = None
) -> None:
    """Prepare a later mission, out of the players' sight."""
    if not name and not playbook:
        raise Refusal("Give the mission a name, or a Mission Playbook to start from.")
    draft = _draft(play, name, playbook)
    play.facts["id"] = draft.id
    play.say(f"{draft.name} is being prepared. The players cannot see it.", public="")


def _front_or_none(scene: Scene, given: Given) -> list[Candidate]:
    fronts = (pick._replace(value=pick.id) for pick in any_front(scene, given))
    return [*fronts, Candidate("none", "None", "", exact=True)]


def _ids(play: Play, words: Sequence[str] | None, among: Options, noun: str) -> list[str] | None:
    picks = list(among(play.seen, {}))
    return None if words is None else list(dict.fromkeys(choose(w, picks, noun).id for w in words))


def _by_name(play: Play, values: Values) -> Values:
    def names(kind: MissionList) -> str:
        known = {pick.id: pick.name for pick in kind.among(play, {})}
        return listed(known.get(key, key) for key in phrases_in(str(values[kind.field])))

    front = play.game.fronts.get(str(values["front"]))
    lists = {kind.field: names(kind) for kind in MISSION_LISTS if values[kind.field]}
    return {**values, **lists, "front": front.name if front else values["front"]}


def _values(mission: Mission) -> Values:
    plain = ("name", "briefing", "quota", "pay", "front", "notes", "summary")
    lists = ("issued", "moves", "encounters", "tables", "cast")
    typed = {name: as_phrases(getattr(mission, name)) for name in lists}
    return {name: getattr(mission, name) for name in plain} | typed


@verb(
    "edit-mission night quota=5 issued=miasma-siphon",
    Access.GM,
    edits=values_of("mission", _values),
)
def edit_mission(
    play: Play,
    mission: AMission,
    *,
    name: Name | None = None,
    briefing: Annotated[str, text("what the players are told", long=True)] | None = None,
    quota: Annotated[int, number(0, MOST, "MIASMA to bring back")] | None = None,
    pay: Annotated[int, number(0, 999_999, "credits for each, on a success")] | None = None,
    front: Annotated[str, one_of("FRONT", "Front", _front_or_none)] | None = None,
    issued: Annotated[Sequence[str], phrases("gear lent to everyone", catalogue)] | None = None,
    moves: Annotated[Sequence[str], phrases("Moves lent to everyone", mission_moves)] | None = None,
    encounters: Annotated[Sequence[str], phrases("its encounters", all_encounters)] | None = None,
    tables: Annotated[Sequence[str], phrases("its random tables", random_tables)] | None = None,
    cast: Annotated[Sequence[str], phrases("the people in it", any_npc)] | None = None,
    notes: Annotated[str, text("notes, for the GM alone", long=True)] | None = None,
    summary: Annotated[str, text("a line on how it plays, for the GM alone")] | None = None,
) -> None:
    """Change a mission. Each list that you give replaces the one that it had."""
    before = _values(mission)
    if name and name != mission.name:
        warn_if_taken(play, name, missions(play.seen, {}), mission.id)
    assign(mission, name=name, briefing=briefing, quota=quota, pay=pay, front=front, notes=notes)
    assign(
        mission,
        summary=summary,
        issued=_ids(play, issued, catalogue, "item in the catalogue"),
        moves=_ids(play, moves, mission_moves, "Move to lend"),
        encounters=_ids(play, encounters, all_encounters, "encounter"),
        tables=_ids(play, tables, random_tables, "random table"),
        cast=_ids(play, cast, any_npc, "person"),
    )
    own_people(play, mission)
    terms = ("name", "briefing", "quota", "pay")
    told = any(before[part] != getattr(mission, part) for part in terms)
    public = f"The briefing for {mission.name} has changed."
    with play.unread.in_passing():
        old, new = (_by_name(play, values) for values in (before, _values(mission)))
    news = f"{mission.name} {changed(old, new, markdown=['briefing', 'notes'])}."
    play.say(news, public=public if told and has_begun(play.game, mission) else "")
    if is_running(play.game, mission) and (issued, moves) != (None, None):
        lend(play, mission)


@verb("delete-mission night", Access.GM)
def delete_mission(play: Play, mission: AMission) -> None:
    """Delete a mission. Its encounters, Front and people stay."""
    if is_running(play.game, mission):
        lend(play, None)
    play.say(f"{mission.name} is deleted.", public=None if has_begun(play.game, mission) else "")
    secret = unrevealed(play.content, play.game, play.built_in)["moves"]
    del play.game.missions[mission.id]
    # Only the mission kept these Moves from the players, so they now wait for another to lend them.
    for key in sorted(secret - unrevealed(play.content, play.game, play.built_in)["moves"]):
        play.keep_entry("moves", evolve(copy.deepcopy(play.content.moves[key]), playbook=MISSION))
