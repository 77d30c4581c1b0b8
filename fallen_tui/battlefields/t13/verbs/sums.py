"""T13's sums as commands. Those that name no token need no encounter."""

from collections.abc import Sequence
from typing import Annotated

from attrs import evolve

from fallen_tui.battlefields.shared.acting import board_of, fields_of, require_present
from fallen_tui.battlefields.shared.rules.measures import length, to_a_tenth
from fallen_tui.battlefields.t13 import arguments
from fallen_tui.battlefields.t13.arguments import SPACES
from fallen_tui.battlefields.t13.rules import gaits
from fallen_tui.battlefields.t13.rules.board import BoardField
from fallen_tui.battlefields.t13.rules.engagement import breakaway, level_of
from fallen_tui.battlefields.t13.rules.firing import (
    PROFICIENCIES,
    Firing,
    Shooter,
    range_difficulty,
    reach_difficulty,
)
from fallen_tui.battlefields.t13.rules.gaits import Effort, Gait
from fallen_tui.battlefields.t13.rules.ground import JAGGED_NOTE, Footing
from fallen_tui.battlefields.t13.rules.props import ACTIONS, FULL_LUNGE, PROPS, strike
from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.battlefields.t13.state import Ground, Terrain
from fallen_tui.engine.arguments import Candidate, Kind, flag, number
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import counted, listed
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Other, Token
from fallen_tui.rules.battlefield import battlefield

_PROPS = [
    Candidate(key, key, key, f"reaches {p.reach} m, Reaction Time {p.rt}")
    for key, p in PROPS.items()
]
_ACTIONS = [Candidate(key, key, key, f"Reach {a.reach:+d}") for key, a in ACTIONS.items()]


def _footing(
    play: Play,
    terrain: Terrain | None,
    ground: Sequence[Ground] | None,
    depth: int | None = None,
    swell: str | None = None,
) -> Footing:
    """Naming a terrain starts from nothing. Otherwise what is left out is as the space has it."""
    board = battlefield(play)
    if terrain:
        footing = Footing(terrain)
    elif isinstance(board, SpaceField):
        footing = board.footing()
    else:
        raise Refusal("Say whether the terrain is open, closed or confined: this is no T13 space.")
    if ground is not None:
        footing = evolve(footing, ground=tuple(ground))
        swell = swell or ("d4" if Ground.MOVING in ground else None)
    if depth is not None:
        footing = evolve(footing, depth=depth)
    return evolve(footing, swell=arguments.roll_swell(play, swell)) if swell else footing


def _weigh(play: Play, shooter: Shooter, difficulty: int) -> None:
    """Set what the shooter has against what the shot asks."""
    play.warn(*shooter.breaches())
    if shooter.firing is Firing.PRONE and None in (shooter.proficiencies, shooter.prepared):
        need = PROFICIENCIES[Firing.PRONE]
        play.say(f"Prone fire takes {need} Proficiencies and a Prepared card.")
    if shooter.reserve:
        owing = play.facts["pips"] = max(0, difficulty - shooter.reserve)
        play.say(f"With {shooter.reserve} Prepared, that leaves {counted(owing, 'Pip')} to play.")


@verb("difficulty 105 terrain=open stance=hip", Access.ANYONE, asks=True, on=SPACES)
def difficulty(
    play: Play,
    metres: arguments.Metres,
    *,
    terrain: arguments.ATerrain | None = None,
    stance: arguments.AFiring | None = None,
    ground: arguments.Grounds | None = None,
    depth: arguments.Depth | None = None,
    swell: arguments.Swell | None = None,
    proficiencies: arguments.Proficiencies | None = None,
    prepared: arguments.Prepared | None = None,
    spotter: arguments.Spotter = 0,
) -> None:
    """Work out the Difficulty of a shot over a distance."""
    shooter = Shooter(stance, proficiencies, prepared, spotter)
    found = range_difficulty(metres, _footing(play, terrain, ground, depth, swell), shooter.firing)
    play.say(f"Difficulty {found.total} ({found.working}).")
    play.facts["difficulty"] = found.total
    _weigh(play, shooter, found.total)


@verb("stride 11 terrain=open gait=march trump", Access.ANYONE, asks=True, on=SPACES)
def stride(
    play: Play,
    pips: arguments.Pips,
    *,
    terrain: arguments.ATerrain | None = None,
    gait: arguments.AGait = Gait.RUN,
    trump: arguments.Trump = False,
    size: arguments.Size = 0,
    turns: arguments.Turns = (),
    ground: arguments.Grounds | None = None,
    depth: arguments.Depth | None = None,
    swell: arguments.Swell | None = None,
) -> None:
    """Work out how far some Pips carry someone."""
    effort = Effort(pips, gait, trump, size, tuple(turns))
    footing = _footing(play, terrain, ground, depth, swell)
    found = gaits.stride(effort, footing)
    spare = f", with {effort.spare} Pips for something else" if effort.spare else ""
    play.say(f"{length(found.total)} ({found.working}){spare}.")
    if Ground.JAGGED in footing.ground:
        play.say(JAGGED_NOTE)
    play.warn(*gaits.against_gait(gait, footing))
    play.facts |= {"metres": found.total, "spare": effort.spare}


@verb("reach two-handed action=lunge metres=4", Access.ANYONE, asks=True, on=SPACES)
def reach(
    play: Play,
    prop: Annotated[str, Kind("PROP", "size of weapon", options=lambda *_: _PROPS)],
    *,
    action: Annotated[
        str, Kind("ACTION", "way of striking", options=lambda *_: _ACTIONS)
    ] = "standing",
    size: arguments.Size = 0,
    proficiencies: arguments.Proficiencies | None = None,
    die: Annotated[int, number(1, 6, "a full lunge's d6; rolled if left out")] | None = None,
    metres: arguments.Metres | None = None,
    one_handed: Annotated[bool, flag("a long weapon in one hand, as hip-fire")] = False,
    terrain: arguments.ATerrain | None = None,
    ground: arguments.Grounds | None = None,
    depth: arguments.Depth | None = None,
    swell: arguments.Swell | None = None,
) -> None:
    """Show a weapon's Reach and reaction times, and with a distance the blow's Difficulty."""
    move, die = ACTIONS[action], die or (play.dice.randint(1, 6) if action == FULL_LUNGE else 0)
    blow = strike(PROPS[prop], action, size=size, die=die)
    rolled = f" (the die shows {die})" if action == FULL_LUNGE else ""
    pips = f", +{move.pips} Pips a card" if move.pips else ""
    times = f"Reaction Time {blow.rt}, GRT {blow.grt}{rolled}{pips}"
    heading = f"{prop.capitalize()}, {action}"
    play.say(
        f"{heading}: strikes from {blow.nearest} to {blow.reach} m, {times}. {move.note}".strip()
    )
    play.facts |= {"reach": blow.reach, "nearest": blow.nearest, "rt": blow.rt, "grt": blow.grt}
    if proficiencies is not None and proficiencies < move.proficiencies:
        play.warn(f"That action needs {move.proficiencies} Proficiencies, not {proficiencies}.")
    if metres is not None:
        footing = _footing(play, terrain, ground, depth, swell)
        found = reach_difficulty(metres, footing, one_handed=one_handed)
        play.say(f"Difficulty {found.total} ({found.working}).")
        play.facts["difficulty"] = found.total
        if Ground.JAGGED in footing.ground:
            play.say(JAGGED_NOTE)
        if not blow.nearest <= metres <= blow.reach:
            fault = "out of Reach" if metres > blow.reach else "too close for the Master Annex"
            play.warn(f"{length(metres)} is {fault}.")


@verb("measure ash brute stance=prone", Access.ANYONE, asks=True, on=SPACES)
def measure(
    play: Play,
    who: Token,
    other: Other,
    *,
    stance: arguments.AFiring | None = None,
    proficiencies: arguments.Proficiencies | None = None,
    prepared: arguments.Prepared | None = None,
    spotter: arguments.Spotter = 0,
) -> None:
    """Show the distance and Difficulty between two tokens, and how they are engaged."""
    board = board_of(play, SpaceField)
    shooter = Shooter(stance, proficiencies, prepared, spotter)
    found = board.measure(who.id, other.id, shooter.firing)
    play.say(f"{who.name} to {other.name}: {found.text}.")
    if "difficulty" in found.facts:
        _weigh(play, shooter, found.facts["difficulty"])
    pair = board.engagement(who.id, other.id) if who.id != other.id else None
    if pair:
        play.say(f"{level_of(pair, who.id).label}; to break away, {breakaway(pair)}.")
    play.warn(*shooter.breaches(), *board.range(who.id, other.id).warnings)
    play.facts |= {**found.facts, "level": level_of(pair, who.id).value}


@verb("within ash 6 gait=walk", Access.ANYONE, asks=True, on=fields_of(BoardField))
def within(
    play: Play,
    who: Token,
    pips: arguments.Pips,
    *,
    gait: arguments.AGait = Gait.RUN,
    trump: arguments.Trump = False,
    size: arguments.Size = 0,
    turns: arguments.Turns = (),
) -> None:
    """List the squares that some Pips would reach."""
    board = board_of(play, BoardField)
    require_present(board, who)
    squares = board.within(who.id, Effort(pips, gait, trump, size, tuple(turns)))
    play.say(f"{who.name} can reach {listed(map(str.upper, squares)) or 'no other square'}.")
    if board.footing(who.id).deep:
        play.warn(*gaits.against_gait(gait, board.footing(who.id)))
    play.facts["places"] = squares


@verb("ruler 8.4 scale=100km", Access.ANYONE, asks=True, on=["scaled"])
def ruler(play: Play, inches: arguments.Inches, *, scale: arguments.Metres | None = None) -> None:
    """Turn a length on a map into a distance. The scale is what one inch stands for."""
    per_inch = board_of(play, SpaceField).space.scale if scale is None else scale
    play.say(f"{inches:g} inches at {length(per_inch)} to the inch is {length(inches * per_inch)}.")
    play.facts["metres"] = to_a_tenth(inches * per_inch)
