"""Attacks across skirmish zones: their Difficulty, and the weapon patterns."""

from collections.abc import Sequence
from typing import Annotated

from fallen_tui.battlefields.shared.acting import Anyone, AZone, board_of, require_present, say
from fallen_tui.battlefields.zones.acting import SKIRMISH
from fallen_tui.battlefields.zones.rules.patterns import Pattern, Spread, spread
from fallen_tui.battlefields.zones.rules.skirmish import (
    ATTACKS,
    Attack,
    Distance,
    SkirmishField,
    halved,
)
from fallen_tui.engine.arguments import number, phrases, terms, words
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import listed, signed, slug
from fallen_tui.play.actions.damage import explode
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Fighter, Other, Points, WeaponTags, tokens, tokens_named
from fallen_tui.rules.damage import Blow, describe

AnAttack = Annotated[Attack, words("kind of attack", *ATTACKS)]
APattern = Annotated[Pattern, terms("PATTERN", "weapon pattern", Pattern)]
Targets = Annotated[Sequence[str], phrases("whom it is aimed at", tokens)]


def _named(play: Play, written: Sequence[str]) -> list[Anyone]:
    return _tokens(play, tokens_named(play, written))


def _tokens(play: Play, ids: list[str]) -> list[Anyone]:
    everyone = {pick.id: pick.value for pick in tokens(play, {})}
    return [everyone[key] for key in ids]


def _spread(play: Play, who: Anyone, pattern: Pattern, at: Sequence[str], zone: str) -> Spread:
    board, targets = board_of(play, SkirmishField), _named(play, at)
    require_present(board, who, *targets)
    found = spread(board, who.id, pattern, [target.id for target in targets], zone)
    play.warn(*found.warnings)
    return found


@verb("aim ash brute attack=tech reach=near", Access.ANYONE, asks=True, on=SKIRMISH)
def aim(
    play: Play,
    who: Fighter,
    other: Other,
    *,
    attack: AnAttack = "ranged",
    reach: Annotated[Distance, terms("engaged|near|far", "weapon's reach", Distance)] | None = None,
) -> None:
    """Show the Difficulty of a ranged, melee or tech attack, with its reasons."""
    board = board_of(play, SkirmishField)
    require_present(board, who, other)
    distance, found = board.distance(who.id, other.id), board.difficulty(who.id, other.id, attack)
    reach = reach or (Distance.ENGAGED if attack == "melee" else Distance.FAR)
    if not reach.covers(distance):
        play.warn(f"That weapon reaches {reach.label}, not {distance.label}.")
    roll = f"{signed(-found.total)} on a roll"
    play.say(f"{who.name} to {other.name}, {attack}: {distance.label}, {found}; {roll}.")
    play.facts |= {"band": distance.value, "difficulty": found.total, "modifier": -found.total}


@verb("pattern ash pair brute,hound", Access.ANYONE, asks=True, on=SKIRMISH)
def pattern(
    play: Play,
    who: Fighter,
    pattern: APattern,
    at: Targets = (),
    *,
    zone: AZone = "",
    attack: AnAttack = "ranged",
) -> None:
    """Show whom a weapon pattern would hit, and the Difficulty against each."""
    board = board_of(play, SkirmishField)
    targets = play.facts["targets"] = _spread(play, who, pattern, at, zone).targets
    each = (f"{play.name_of(key)} at {board.difficulty(who.id, key, attack)}" for key in targets)
    play.say(f"{pattern.label} would hit {listed(each) or 'nobody'}.")
    if len(targets) > 1:
        play.say("Roll to hit each, and damage once; bonus damage is halved.")


def _count_volley(play: Play, who: Anyone) -> None:
    """A pattern is one action, however many attack rolls were made for it."""
    board = board_of(play, SkirmishField)
    turn = board.turn_of(who.id)
    if turn and turn.rolls:
        turn.quick = max(0, turn.quick - turn.rolls + 1)
    else:
        play.warn(*board.attack_objections(who.id))
        board.count_attack(who.id)
    if turn:
        turn.rolls = 0


@verb("volley ash zone brute harm=2 bonus=3 missed=bo", Access.GM, stays=True, on=SKIRMISH)
def volley(
    play: Play,
    who: Fighter,
    pattern: APattern,
    at: Targets = (),
    *,
    zone: AZone = "",
    harm: Points = 0,
    stress: Points = 0,
    bonus: Annotated[int, number(0, 99, "bonus damage, halved if several are hit")] = 0,
    missed: Annotated[Sequence[str], phrases("those whom the attack rolls missed", tokens)] = (),
    tags: WeaponTags = (),
) -> None:
    """Deal one roll of damage to everyone whom a weapon pattern hits."""
    if not harm and not stress:
        raise Refusal("Say how much Harm or Stress the attack deals.")
    spared = {token.id for token in _named(play, missed)}
    hit = [key for key in _spread(play, who, pattern, at, zone).targets if key not in spared]
    _count_volley(play, who)
    damage = describe(harm, stress)
    say(play, f"{who.name} attacks for {damage}, in the {pattern.label} pattern.", who)
    blow = Blow(harm=harm, stress=stress, tags=frozenset(map(slug, tags)))
    blow = blow.plus(halved(bonus), "bonus, halved") if len(hit) > 1 else blow.plus(bonus, "bonus")
    explode(play, _tokens(play, hit), blow)
