"""Carrying out one of the Commander's Moves, and changes of rank."""

import copy

from attrs import evolve

from fallen_tui.actions.counters import adjust
from fallen_tui.actions.effects import Effects
from fallen_tui.actions.memories import remember
from fallen_tui.actions.rating import change_rating
from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character
from fallen_tui.model.commander import CommanderMove
from fallen_tui.model.game import GM
from fallen_tui.model.prompt import COMMANDER, Prompt, Situation
from fallen_tui.model.text import listed, sentence
from fallen_tui.rules.review import IN_PLACE_OF_A_RANK, last_review, promotions_left, rank_after


def warn_if_self_given(play: Play, what: str) -> None:
    if play.seat != GM:
        play.warn(f"{what} is the Commander's to give, so check it with the GM.")


def count_promotion(play: Play, who: Character) -> None:
    """Against those that the Review gave."""
    if review := last_review(play.game):
        if not promotions_left(play):
            play.warn("That is more promotions than the Review gave.")
        review.promoted.append(who.id)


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
            _tell(play, f"{who.name} is stripped of {listed(who.awards)}", good=False)
            who.awards = []
        if move.award:
            _decorate(play, who, award)
        if move.profile:
            demand_loyalty(play, who)
        _take_effect(play, move, who)


def _tell(play: Play, news: str, *, good: bool) -> None:
    play.say(sentence(news))
    remember(play, "won" if good else "happened", sentence(news))


def _change_rank(play: Play, who: Character, steps: int) -> None:
    was, who.rank = who.rank, rank_after(who.rank, steps)
    if who.rank is not was:
        verb = "promoted" if steps > 0 else "reduced"
        _tell(play, f"{who.name} is {verb} to {who.rank.label}", good=steps > 0)
    elif steps > 0:
        play.say(f"There is no rank above {was.label}, so {who.name} is paid instead.")
        adjust(play, who, "credits", IN_PLACE_OF_A_RANK)
    else:
        play.say(f"{who.name} stays a {was.label}.")


def _decorate(play: Play, who: Character, award: str) -> None:
    unworn = (name for name in play.content.lists.get("awards", []) if name not in who.awards)
    who.awards.append(award or next(unworn, "A Medal"))
    _tell(play, f"{who.name} is awarded {who.awards[-1]}", good=True)


def _take_effect(play: Play, move: CommanderMove, who: Character) -> None:
    effect = move.effect
    Effects(play, who, Situation()).apply(evolve(effect, deed=effect.deed or move.name))
    if effect.choices:
        choices, picks = copy.deepcopy(effect.choices), min(effect.picks, len(effect.choices))
        asked = Prompt(id=COMMANDER, text=effect.text or move.name, choices=choices, picks=picks)
        play.ask(who, asked)
        play.say(f"{who.name} has to answer.")
