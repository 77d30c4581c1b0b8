"""Answering a session's closing questions."""

from fallen_tui.flows.asking import menu, send
from fallen_tui.flows.steps import Flow
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.session import Question
from fallen_tui.model.text import signed
from fallen_tui.rules import hx
from fallen_tui.rules.questions import answer_id, questions
from fallen_tui.words.roles import GOOD, MUTED, WARY
from fallen_tui.words.spans import Piece


def _naming(question: Question, who: Character, other: Character) -> Piece:
    had = who.hx.get(other.id, 0)
    score, xp = hx.settled(had + question.hx)
    ends_trust = had + question.hx < 0 and (who.trust == other.id or other.trust == who.id)
    return [
        other.name,
        (f"  your Hx goes from {signed(had)} to {signed(score)}", MUTED),
        (f", and gives {xp + question.xp} XP" * bool(xp + question.xp), GOOD),
        (", which ends the Trust between you" * ends_trust, WARY),
    ]


def _options(view: View, question: Question, who: Character) -> list[tuple[Piece, str]]:
    """No comes first, so that pressing on through the questions changes nothing."""
    if not question.hx:
        worth = f"  +{question.xp} XP" * bool(question.xp), GOOD
        return [("No", ""), (["Yes", worth], answer_id(question))]
    others = [one for one in view.game.characters.values() if one.id != who.id]
    return [("Nobody", ""), *((_naming(question, who, o), answer_id(question, o)) for o in others)]


def debrief(view: View, who: Character) -> Flow:
    alone = len(view.game.characters) < 2
    asked = [one for one in questions(view.content, "close") if not (one.hx and alone)]
    answers = []
    for number, question in enumerate(asked, 1):
        title = f"{who.name}: closing question {number} of {len(asked)}"
        options = _options(view, question, who)
        answer = yield from menu(title, options, question.text, leave="answer later")
        if answer is None:
            return None
        answers.append(answer)
    return send("debrief", who=who.id, answers=",".join(filter(None, answers)))
