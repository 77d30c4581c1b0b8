"""What a character has yet to answer: prompts, closing questions and the Endgame's."""

from collections.abc import Container

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.game import Game
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.session import Question
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import slug
from fallen_tui.rules.roster import has_left


def next_prompt(who: Character, left_aside: Container[str] = ()) -> Prompt | None:
    return next((prompt for prompt in who.pending() if prompt.id not in left_aside), None)


def apart_from_the_roll(who: Character) -> set[str]:
    """Return the ids of the prompts that the last roll does not wait for."""
    return {prompt.id for prompt in who.prompts.values() if not prompt.from_roll}


def only_a_roll(choice: Choice, content: Content) -> Trait | Move | None:
    """Return what the choice has the character roll, if it does nothing else."""
    if choice != Choice(text=choice.text, roll=choice.roll):
        return None
    if choice.roll in list(Trait):
        return Trait(choice.roll)
    move = content.moves.get(choice.roll)
    return move if move and move.trait else None


def questions(content: Content, when: str) -> list[Question]:
    return [one for one in content.questions.values() if one.when == when and one.text.strip()]


def answer_id(question: Question, teammate: Character | None = None) -> str:
    """An answer is a yes, or for a question that moves Hx, the naming of a teammate."""
    return f"{question.id}-{slug(teammate.id)}" if teammate else question.id


def yet_to_declare(game: Game, who: Character) -> bool:
    return game.campaign.endgame is not None and who.declared is None and not has_left(who)
