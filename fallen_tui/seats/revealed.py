"""What reaches players: the parts that the GM has revealed, and the fields marked `Known`."""

import copy
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar, get_args

from attrs import NOTHING, asdict, evolve, fields, has

from fallen_tui.model.campaign import Clock
from fallen_tui.model.front import Front, Role
from fallen_tui.model.game import Game
from fallen_tui.model.mission import Mission
from fallen_tui.model.sections import FieldSection
from fallen_tui.model.session import Session
from fallen_tui.model.text import fresh_id
from fallen_tui.model.visibility import is_known_type

C = TypeVar("C", bound=Clock)


def revealed(game: Game) -> Game:
    """Return the record, missions, Fronts, people and sessions, without sheets or fights."""
    campaign = game.campaign
    people = _public_ids({key: npc.name for key, npc in game.npcs.items() if not npc.hidden})
    clocks = _renamed(_shown(campaign.clocks), _so_far)
    # A clock can be in plain sight while nobody knows what is behind it.
    for front in (front for front in game.fronts.values() if front.hidden):
        for clock in (clock for clock in front.clocks.values() if not clock.hidden):
            key = fresh_id(clock.name, clocks, "clock")
            clocks[key] = evolve(Clock(**asdict(_so_far(clock))), id=key)
    begun = {key: one for key, one in game.missions.items() if 0 < one.number <= campaign.mission}
    return Game(
        campaign=evolve(campaign, clocks=clocks, commander=people.get(campaign.commander, "")),
        missions=_renamed(begun, _mission),
        fronts=_renamed(_shown(game.fronts), lambda front: _front(front, people)),
        npcs={new: evolve(game.npcs[old], id=new) for old, new in people.items()},
        sessions={key: _session(one) for key, one in game.sessions.items()},
    )


def _shown(parts: Mapping[str, Any]) -> dict[str, Any]:
    return {key: part for key, part in parts.items() if not part.hidden}


def _public_ids(names: Mapping[str, str]) -> dict[str, str]:
    """An id can keep an earlier name, or count a hidden namesake, so players get new ones."""
    taken: dict[str, str] = {}
    for key, name in names.items():
        taken[fresh_id(name, taken, "part")] = key
    return {old: new for new, old in taken.items()}


def _renamed(
    parts: Mapping[str, Any], public: Callable[[Any], Any] = lambda part: part, by: str = "name"
) -> dict[str, Any]:
    ids = _public_ids({key: getattr(part, by) for key, part in parts.items()})
    return {new: evolve(public(parts[old]), id=new) for old, new in ids.items()}


def _so_far(clock: C) -> C:
    return evolve(clock, steps=clock.steps[: clock.filled]) if clock.steps else clock


def _mission(mission: Mission) -> Mission:
    return evolve(mission, objectives=_renamed(_shown(mission.objectives), _so_far))


def _front(front: Front, people: Mapping[str, str]) -> Front:
    cast = [people[key] for key in _shown(front.cast) if key in people]
    return evolve(
        front,
        drive="" if front.drive_hidden else front.drive,
        threats=_renamed(_shown(front.threats)),
        stakes=_renamed(_shown(front.stakes), by="question"),
        cast={key: Role(id=key, hidden=False) for key in cast},
        clocks=_renamed(_shown(front.clocks), _so_far),
    )


def _session(session: Session) -> Session:
    if not any(memory.hidden for memory in session.memories.values()):
        return session
    shown = enumerate(_shown(session.memories).values(), 1)
    return evolve(session, memories={str(n): evolve(one, id=str(n)) for n, one in shown})


T = TypeVar("T")


@cache
def _classes_in(annotation: Any) -> list[Any]:
    # What a battlefield's section is cannot be told until there is one to look at.
    own = [Any] if annotation in (Any, FieldSection) else ([annotation] if has(annotation) else [])
    return own + [cls for inner in get_args(annotation) for cls in _classes_in(inner)]


@cache
def _plan(cls: type) -> tuple[dict[str, Any], list[str]]:
    """Return the fields to blank, each with its default, and those that must be looked into."""
    allowed = {field.name for field in fields(cls) if is_known_type(field.type)}
    blanked = {field.name: field.default for field in fields(cls) if field.name not in allowed}
    deeper = [
        field.name
        for field in fields(cls)
        if field.name in allowed
        and any(one is Any or any(_plan(one)) for one in _classes_in(field.type))
    ]
    return blanked, deeper


def for_players(value: T) -> T:
    """Reset every field that is not `Known`. What needs no change is shared, not copied."""
    result: Any = value
    if isinstance(value, dict):
        result = {key: for_players(item) for key, item in value.items()}
    elif isinstance(value, list):
        result = list(map(for_players, value))
    elif has(cls := type(value)) and any(plan := _plan(cls)):
        result, (blanked, deeper) = copy.copy(value), plan
        changes = {name: for_players(getattr(value, name)) for name in deeper}
        for name, changed in (changes | {n: _start(d) for n, d in blanked.items()}).items():
            object.__setattr__(result, name, changed)  # a blank need not pass its validator
    typed: T = result
    return typed


def _start(default: Any) -> Any:
    if default is NOTHING:
        return None
    return default.factory() if hasattr(default, "factory") else default
