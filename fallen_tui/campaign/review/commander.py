"""The Commander's Moves, and answering when one of them demands a Loyalty."""

import copy
from typing import Annotated

from attrs import evolve

from fallen_tui.engine.arguments import any_name, flag, number, one_of, suggesting
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import Character, OwedLoyalty
from fallen_tui.model.errors import Refusal
from fallen_tui.model.mission import CommanderMove
from fallen_tui.model.prompt import COMMANDER, Prompt, Situation
from fallen_tui.model.terms import Band, Trait
from fallen_tui.model.text import fresh_id, listed, sentence
from fallen_tui.play.actions.bonds import count_promotion
from fallen_tui.play.actions.campaign import change_rating
from fallen_tui.play.actions.effects import Effects
from fallen_tui.play.actions.memories import remember
from fallen_tui.play.actions.modifiers import adjust
from fallen_tui.play.actions.rolls import begin_roll, make_roll
from fallen_tui.play.content_lists import commander_moves
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Dice, Who, Why
from fallen_tui.rules import profiling
from fallen_tui.rules.review import (
    IN_PLACE_OF_A_RANK,
    rank_after,
)
from fallen_tui.rules.roster import present


def demand_loyalty(play: Play, who: Character) -> None:
    if who.profiled:
        play.warn(f"{who.name} has yet to answer the last demand.")
    who.profiled = True
    play.say(f"The Commander demands {who.name}'s Loyalty.")


def carry_out(play: Play, move: CommanderMove, team: list[Character], award: str = "") -> None:
    if move.rating:
        change_rating(play, move.rating)
    for who in team:
        if move.ranks:
            _change_rank(play, who, move.ranks)
        if move.strips_awards and who.awards:
            _tell(play, who, f" is stripped of {listed(who.awards)}", good=False)
            who.awards = []
        if move.award:
            _decorate(play, who, award)
        if move.profile:
            demand_loyalty(play, who)
        _take_effect(play, move, who)


def _tell(play: Play, who: Character, news: str, *, good: bool) -> None:
    play.say(remember(play, "won" if good else "happened", who, news))


def _change_rank(play: Play, who: Character, steps: int) -> None:
    was, who.rank = who.rank, rank_after(who.rank, steps)
    if who.rank is not was:
        verb = "promoted" if steps > 0 else "reduced"
        _tell(play, who, f" is {verb} to {who.rank.label}", good=steps > 0)
    elif steps > 0:
        play.say(f"There is no rank above {was.label}, so {who.name} is paid instead.")
        adjust(play, who, "credits", IN_PLACE_OF_A_RANK)
    else:
        play.say(f"{who.name} stays a {was.label}.")


def _decorate(play: Play, who: Character, award: str) -> None:
    unworn = (name for name in play.content.lists.get("awards", []) if name not in who.awards)
    who.awards.append(award or next(unworn, "A Medal"))
    _tell(play, who, f" is awarded {who.awards[-1]}", good=True)


def _take_effect(play: Play, move: CommanderMove, who: Character) -> None:
    effect = move.effect
    Effects(play, who, Situation()).apply(evolve(effect, deed=effect.deed or move.name))
    if effect.choices:
        choices, picks = copy.deepcopy(effect.choices), min(effect.picks, len(effect.choices))
        asked = Prompt(id=COMMANDER, text=effect.text or move.name, choices=choices, picks=picks)
        play.ask(who, asked)
        play.say(f"{who.name} has to answer.")


@verb("commander-move dock-pay ash why=Lost a rifle", Access.GM)
def commander_move(
    play: Play,
    move: Annotated[CommanderMove, one_of("MOVE", "Commander's Move", commander_moves)],
    who: Who | None = None,
    *,
    why: Why = "",
    award: Annotated[str, any_name("its name, if one is given", suggesting("awards"))] = "",
) -> None:
    """Make one of the Commander's Moves: promote, award, reprimand, dock pay and the rest."""
    if who is None and not move.team:
        raise Refusal(f"{move.name} falls on one character. Name them after it.")
    if award and not move.award:
        raise Refusal(f"{move.name} gives no award.")
    team = [who] if who else present(play.game)
    made = f"The Commander's Move{f' on {who.name}' if who else ''}: {move.name}"
    play.say(sentence(made + (why and f" ({why})")))
    if who and move.ranks > 0 and not move.findings:
        count_promotion(play, who)
    carry_out(play, move, team, award)


@verb("profile ash", Access.GM)
def profile(
    play: Play, who: Who, *, stop: Annotated[bool, flag("withdraw the demand")] = False
) -> None:
    """As the Commander, demand a character's Loyalty. Their player answers with `testify`."""
    if not stop:
        demand_loyalty(play, who)
        return
    if not who.profiled:
        raise Refusal(f"Nobody has demanded {who.name}'s Loyalty.")
    who.profiled = False
    play.say(f"The Commander no longer demands {who.name}'s Loyalty.")


@verb("testify ash 9", confidential=True)
def answer_the_profiler(
    play: Play,
    who: Who,
    claim: Annotated[int, number(profiling.LOWEST, profiling.HIGHEST, "a Loyalty, true or not")],
    *,
    dice: Dice = (),
) -> None:
    """Answer the Commander's demand with a Loyalty, truly or not, and roll +Calm."""
    if not who.profiled:
        raise Refusal(f"Nobody has demanded {who.name}'s Loyalty.")
    if play.offline:
        raise Refusal("That is rolled in front of the table, and the link is down.")
    who.profiled = False
    play.say(f"{who.name} answers the profiler.")
    make_roll(play, begin_roll(play, who, Trait.CALM), dice=dice, final=True)
    found = play.facts["finding"] = profiling.finding(claim, Band(play.facts["band"]))
    play.say(f"The profiler writes down {found}.")
    moves = profiling.follows_from(found, play.content)
    outcome = "".join(f" {sentence(f'The Commander orders: {move.name}')}" for move in moves)
    play.say(outcome.strip() or "Nothing comes of it.")
    remember(play, "happened", who, f" was profiled, with a finding of {found}.{outcome}")
    key = fresh_id("profiling", who.loyalty_owed, "change")
    who.loyalty_owed[key] = OwedLoyalty(id=key, why="Profiling", claimed=claim)
    for move in moves:
        carry_out(play, move, present(play.game) if move.team else [who])
