"""The sessions' chapter: beginning and closing each, and its closing questions."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Article, Chapter
from fallen_tui.campaign.journal.flows import entry_changes, new_entries
from fallen_tui.campaign.journal.words import from_memory
from fallen_tui.campaign.recap.chronicle import session_numbers
from fallen_tui.campaign.recap.files import recap_flow
from fallen_tui.campaign.recap.words import last_time, session_name
from fallen_tui.campaign.sessions.words import session_lines, session_row
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, branch, form, menu, read, search, send
from fallen_tui.engine.command import Result
from fallen_tui.engine.steps import Flow
from fallen_tui.model.character import Character
from fallen_tui.model.game import GM, View
from fallen_tui.model.session import Question, Session
from fallen_tui.model.text import opening, signed
from fallen_tui.rules import hx
from fallen_tui.rules.campaign import session_numbered
from fallen_tui.rules.prompts import answer_id, questions
from fallen_tui.rules.roster import present, serving
from fallen_tui.text.spans import GOOD, MUTED, WARY, Entry, RichText, spaced


def _naming(question: Question, who: Character, other: Character) -> RichText:
    had = who.hx.get(other.id, 0)
    score, xp = hx.settled(had + question.hx)
    ends_trust = had + question.hx < 0 and (who.trust == other.id or other.trust == who.id)
    return [
        other.name,
        (f"  your Hx goes from {signed(had)} to {signed(score)}", MUTED),
        (f", and gives {xp + question.xp} XP" if xp + question.xp else "", GOOD),
        (", which ends the Trust between you" if ends_trust else "", WARY),
    ]


def _debrief_options(view: View, question: Question, who: Character) -> list[tuple[RichText, str]]:
    """The answer No comes first, so that pressing on through the questions changes nothing."""
    if not question.hx:
        worth = f"  +{question.xp} XP" if question.xp else "", GOOD
        return [("No", ""), (["Yes", worth], answer_id(question))]
    others = [one for one in present(view.game) if one.id != who.id]
    return [("Nobody", ""), *((_naming(question, who, o), answer_id(question, o)) for o in others)]


def debrief(view: View, who: Character) -> Flow:
    alone = all(one.id == who.id for one in present(view.game))
    asked = [one for one in questions(view.content, "close") if not (one.hx and alone)]
    answers = []
    for number, question in enumerate(asked, 1):
        title = f"{who.name}: closing question {number} of {len(asked)}"
        options = _debrief_options(view, question, who)
        answer = yield from menu(title, options, question.text, leave="answer later")
        if answer is None:
            return None
        answers.append(answer)
    return send("debrief", who=who.id, answers=",".join(filter(None, answers)))


def _topics(view: View) -> Iterator[Entry]:
    return (session_row(view.game, number) for number in reversed(session_numbers(view.game)))


def _number(view: View, key: str) -> int:
    return int(key) if key.isdecimal() and len(key) < 6 else view.game.campaign.session


def _article(view: View, key: str) -> Article:
    number = _number(view, key)
    return Article(session_name(view.game, number), list(session_lines(view, number)))


def _read_last_time(view: View, result: Result | None) -> Flow:
    if result and (lines := last_time(view.game, view.game.campaign.session)):
        yield from read("Last time", spaced(lines, "\n"))
    return None


def _correct(view: View, session: Session) -> Flow:
    lines = [from_memory(session, one) for one in session.memories.values()]
    picks = [
        Candidate(one.id, opening(one.text, 90), one, "secret" if one.private else "")
        for one in lines
    ]
    if (pick := (yield from search("Which line?", picks))) is None:
        return None
    text = opening(pick.value.text, 200)
    return (yield from branch("A line of the recap", entry_changes(view, pick.value), text))


def _branches(view: View, number: int) -> Iterator[Branch]:
    gm, now = view.seat == GM, number == view.game.campaign.session
    session = session_numbered(view.game, number)
    if (who := view.game.characters.get(view.seat)) and who.questions_due:
        yield "Answer the closing questions", debrief(view, who)
    if gm and now:
        if not (session and session.closed):
            yield "Close the session, with its questions for the players", send("close-session")
        yield f"Begin session {number + 1}", form("session", None, _read_last_time)
    for one in serving(view.game) if gm else ():
        if one.questions_due and (now or one.questions_due == number):
            yield f"Answer the closing questions for {one.name}", debrief(view, one)
    yield "Save this session's recap, to post", recap_flow(view, session=number)
    yield "Save a recap of a mission or the whole campaign", recap_flow(view)
    if now:
        yield from new_entries(view)
    if gm:
        yield "Give it a title", form("title-session", session=number)
    if gm and session and session.memories:
        yield "Rewrite, hide or delete a line of it", _correct(view, session)


def _actions(view: View, key: str) -> Flow:
    number = _number(view, key)
    return branch(session_name(view.game, number), _branches(view, number))


SESSIONS = Chapter("sessions", "Sessions", _topics, _article, _actions)
