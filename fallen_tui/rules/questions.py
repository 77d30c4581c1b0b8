"""The questions that close a session or the campaign, and who has yet to answer."""

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.game import Game
from fallen_tui.model.session import Question
from fallen_tui.model.text import slug


def questions(content: Content, when: str) -> list[Question]:
    return [one for one in content.questions.values() if one.when == when and one.text.strip()]


def answer_id(question: Question, teammate: Character | None = None) -> str:
    """A yes, or for a question that moves Hx, the naming of a teammate."""
    return f"{question.id}-{slug(teammate.id)}" if teammate else question.id


def yet_to_declare(game: Game, who: Character) -> bool:
    return game.campaign.endgame is not None and who.declared is None
