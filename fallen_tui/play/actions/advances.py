"""Growing as a character: traits, Moves, mutations and rank."""

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.model.move import MISSION, Move
from fallen_tui.model.terms import Option, Trait
from fallen_tui.model.text import sentence, signed
from fallen_tui.play.context import Play
from fallen_tui.rules.miasma import bears, moves_of
from fallen_tui.rules.review import last_review, promotions_left


def set_trait(play: Play, who: Character, trait: Trait, score: int) -> None:
    highest = 3 if play.uses(Option.PLUS_THREE) else 2
    if not -2 <= score <= highest:
        play.warn(f"Traits run from -2 to +{highest} at this table.")
    play.say(
        f"{who.name}'s {trait.label} goes from {signed(who.traits[trait])} to {signed(score)}."
    )
    who.traits[trait] = score


def learn_move(play: Play, who: Character, move: Move) -> None:
    if who.knows(move):
        raise Refusal(sentence(f"{who.name} already has {move.name}"))
    if not move.learnable:
        source = "is lent by a mission" if move.playbook == MISSION else "comes with a mutation"
        play.warn(f"{move.name} {source}, and is not one to learn.")
    who.moves.append(move.id)
    play.say(sentence(f"{who.name} learns {move.name}"))


def gain_mutation(play: Play, who: Character, mutation: str) -> None:
    moves = moves_of(mutation, play.content)
    if moves and bears(who, mutation, play.content):
        play.warn(f"{who.name} already has that mutation, and its effect does not double.")
    who.mutations.append(mutation)
    play.say(sentence(f"{who.name} mutates: {mutation}"))
    for move in moves:
        play.say(
            sentence(f"It brings the Move {move.name}" + (move.summary and f": {move.summary}"))
        )


def warn_if_self_given(play: Play, what: str) -> None:
    if play.seat != GM:
        play.warn(f"{what} is the Commander's to give, so check it with the GM.")


def count_promotion(play: Play, who: Character) -> None:
    """Count a promotion against those that the Review gave."""
    if review := last_review(play.game):
        if not promotions_left(play):
            play.warn("That is more promotions than the Review gave.")
        review.promoted.append(who.id)
