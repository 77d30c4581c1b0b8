"""Engaging and breaking away, in skirmish zones and in T13 action spaces."""

from typing import Annotated

from fallen_tui.battlefields.shared.acting import (
    Anyone,
    Opponent,
    acting,
    fields_of,
    require_present,
    require_two,
    say,
)
from fallen_tui.battlefields.shared.state import Pair
from fallen_tui.battlefields.t13.rules.engagement import against_easing, breakaway, level_of
from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.battlefields.t13.state import Engagement, Level
from fallen_tui.battlefields.zones.acting import spend
from fallen_tui.battlefields.zones.rules.skirmish import SkirmishField
from fallen_tui.engine.arguments import number, terms
from fallen_tui.engine.verb import verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import counted, listed
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Fighter, fighters
from fallen_tui.rules.battlefield import battlefield

FIELDS = fields_of(SkirmishField, SpaceField)
ALevel = Annotated[Level, terms("LEVEL", "T13 level of engagement", Level)]
Card = Annotated[int, number(0, 999, "T13: the Pips, or points, of the card played to move")]
AttackCard = Annotated[int, number(0, 999, "T13: the Pips of the enemy's attack card")]


@verb("engage ash brute", touches_others=True, on=FIELDS)
def engage(play: Play, who: Fighter, other: Opponent, *, level: ALevel | None = None) -> None:
    """Close to contact with someone, or in T13 set how closely the two are engaged."""
    require_two(who, other)
    if level or isinstance(battlefield(play), SpaceField):
        _set_level(play, who, other, level or Level.ENGAGED)
        return
    board = acting(play, SkirmishField, who)
    require_present(board, other)
    zone = board.position(other.id)
    if zone is None:
        raise Refusal("The map has no zones yet.")
    if any(pair.joins(who.id, other.id) for pair in board.skirmish.contacts):
        raise Refusal(f"{who.name} and {other.name} are in contact already.")
    if board.position(who.id) != zone:
        play.warn(*board.objections(who.id, zone))
        say(play, f"{who.name} moves to {board.places()[zone]}.", who)
        play.announce(board.move(who.id, zone))
    spend(play, board, who, moves=1)
    board.skirmish.contacts.append(Pair(one=who.id, other=other.id))
    result = ", and they are Engaged" if board.hostile(who.id, other.id) else ""
    say(play, f"{who.name} closes with {other.name}{result}.", who, other)


def _set_level(play: Play, who: Anyone, other: Anyone, level: Level) -> None:
    board = acting(play, SpaceField, who)
    require_present(board, other)
    if level is Level.DISENGAGING:
        _break_away(play, board, who, other, None, 0)
        return
    space, old = board.space, board.engagement(who.id, other.id)
    play.warn(*board.too_far_for(who.id, other.id, level))
    if old and old in board.binding():
        play.warn(*against_easing(old, who.id, level, play.name_of))
    if level not in (Level.THREATENED, Level.DISENGAGED):
        play.warn(*board.risks(who.id, other.id))
    space.engagements = [pair for pair in space.engagements if not pair.joins(who.id, other.id)]
    if level is Level.THREATENED:
        who, other, level = other, who, Level.THREATENING
    if level is not Level.DISENGAGED:
        space.engagements.append(Engagement(one=who.id, other=other.id, level=level))
    if level in (Level.SUPPRESSING, Level.THREATENING):
        say(play, f"{who.name} is {level.label} {other.name}, who is Threatened.", who, other)
    else:
        say(play, f"{who.name} and {other.name} are {level.label}.", who, other)


@verb("disengage ash brute", touches_others=True, on=FIELDS)
def disengage(
    play: Play,
    who: Fighter,
    other: Opponent | None = None,
    *,
    card: Card | None = None,
    attack: AttackCard = 0,
) -> None:
    """Step out of contact. In T13, give the movement card and the enemy's attack card."""
    if card is not None or isinstance(battlefield(play), SpaceField):
        space = acting(play, SpaceField, who)
        _break_away(play, space, who, other or _only_partner(play, space, who), card, attack)
        return
    board = acting(play, SkirmishField, who)
    contacts = board.contacts(who.id)
    known = [key for key in contacts if play.seat != who.id or not board.hidden(key)]
    if not known or (other and other.id not in known):
        raise Refusal(f"{who.name} is not in contact with {other.name if other else 'anyone'}.")
    spend(play, board, who, moves=1)
    board.break_contact(who.id)
    say(play, f"{who.name} steps out of contact.", who)
    for watcher in contacts:
        play.announce(board.provoke(watcher, who.id, "breaks contact"))


def _only_partner(play: Play, board: SpaceField, who: Anyone) -> Anyone:
    partners: list[Anyone] = [
        pick.value
        for pick in fighters(play, {})
        if pick.id != who.id
        and board.engagement(who.id, pick.id)
        and (play.seat != who.id or not board.hidden(pick.id))
    ]
    if not partners:
        raise Refusal(f"{who.name} is not engaged with anyone.")
    if len(partners) > 1:
        raise Refusal(f"Say from whom: {listed((one.name for one in partners), 'or')}.")
    return partners[0]


def _break_away(
    play: Play, board: SpaceField, who: Anyone, other: Anyone, card: int | None, attack: int
) -> None:
    pair = board.engagement(who.id, other.id)
    if pair is None:
        raise Refusal(f"{who.name} is not engaged with {other.name}.")
    pair.leaving = pair.stepping = ""
    cost, level = breakaway(pair), level_of(pair, who.id).label
    play.facts["failure_levels"] = cost.failure_levels
    if card is None:
        pair.leaving = who.id
        if attack:
            play.warn("The attack counts only against the card that is played to move.")
        text = f"{who.name} is Disengaging from {other.name} ({level}), and must {cost}."
    elif attack > card:
        worse = counted(cost.failure_levels, "Failure Level")
        text = (
            f"{other.name}'s attack of {attack} beats {who.name}'s card of {card}: "
            f"still {level}, with a Wound to Soak and {worse}."
        )
    else:
        text = f"{who.name} gets {cost.goal}: {who.name} and {other.name} are {cost.leaves.label}."
        pair.level, pair.stepping = cost.leaves, who.id
        if cost.leaves is Level.DISENGAGED:
            board.space.engagements.remove(pair)
    say(play, text, who, other)
