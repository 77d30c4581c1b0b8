"""Changing a character's traits and Moves."""

from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.move import MISSION, Move
from fallen_tui.model.terms import Option, Trait
from fallen_tui.model.text import sentence, signed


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
