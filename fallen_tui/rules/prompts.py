"""Which prompt a character answers next, and which choices are no more than a roll."""

from collections.abc import Container

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.terms import Trait


def next_prompt(who: Character, left_aside: Container[str] = ()) -> Prompt | None:
    return next((prompt for prompt in who.pending() if prompt.id not in left_aside), None)


def apart_from_the_roll(who: Character) -> set[str]:
    """The ids of the prompts that the last roll does not wait for."""
    return {prompt.id for prompt in who.prompts.values() if not prompt.from_roll}


def only_a_roll(choice: Choice, content: Content) -> Trait | Move | None:
    """What the choice has the character roll, if it does nothing else."""
    if choice != Choice(text=choice.text, roll=choice.roll):
        return None
    if choice.roll in list(Trait):
        return Trait(choice.roll)
    move = content.moves.get(choice.roll)
    return move if move and move.trait else None
