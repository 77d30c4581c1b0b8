"""The sessions' chapter: beginning and closing each, and its closing questions."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Article, Chapter
from fallen_tui.campaign.journal.flows import entry_changes, new_entries
from fallen_tui.campaign.journal.words import from_memory
from fallen_tui.campaign.recap.chronicle import session_numbers
from fallen_tui.campaign.recap.files import recap_flow
from fallen_tui.campaign.recap.words import last_time, session_name
from fallen_tui.campaign.sessions.words import session_lines, session_row
from fallen_tui.engine.arguments import BY_ID, Candidate, as_phrases
from fallen_tui.engine.asking import Branch, branch, form, later, menu, read, search, send, write
from fallen_tui.engine.command import Result
from fallen_tui.engine.steps import Flow
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, View
from fallen_tui.model.session import Question, Session
from fallen_tui.model.text import listed, opening, signed
from fallen_tui.rules import hx
from fallen_tui.rules.campaign import overtime_lines, session_numbered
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
        answer = yield from menu(
            title, options, question.text, leave="answer later",
            resumes=f"closing questions {who.id} {who.questions_due}",
        )  # fmt: skip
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


def _how_it_begins(number: int, title: str, away: list[Character]) -> str:
    who = f"without {listed(one.name for one in away)}" if away else "with everyone"
    return f"Begin session {number}{title and f' ({title})'}, {who}"


def _where_it_starts(view: View) -> str:
    if not (played := list(overtime_lines(view))):
        return ""
    closed = view.game.campaign.session
    return (
        f'Session {closed} has closed, and play went on with "{opening(played[-1].text, 60)}" '
        f"Session {closed + 1} starts there. Anything before that, such as an advance or Downtime, "
        f"stays in session {closed}."
    )


def begin_next(view: View) -> Flow:
    """The GM says who is here as it begins. A player can only begin it."""
    number, team = view.game.campaign.session + 1, serving(view.game)
    text = _where_it_starts(view)
    if view.seat != GM:
        ways = [(f"Begin session {number}", send("session", _read_last_time)), ("Not yet", None)]
        return (yield from menu(f"Begin session {number}?", ways, text))
    keys, title = {who.id for who in team if who.absent}, ""
    while True:
        away = [who for who in team if who.id in keys]
        options: list[tuple[RichText, Character | str]] = [
            (_how_it_begins(number, title, away), "begin"),
            *((f"Mark {who.name} as {'back' if who in away else 'away'}", who) for who in team),
            ("Give it a title…", "title"),
        ]
        chosen = yield from menu(f"Session {number}: who is here?", options, text, leave="not yet")
        if isinstance(chosen, Character):
            keys ^= {chosen.id}
        elif chosen == "title":
            title = (yield from write(f"Session {number}", "What is it called?")) or title
        elif chosen is None:
            return None
        else:
            absent = as_phrases(BY_ID + who.id for who in away)
            return send("session", _read_last_time, title=title, away=absent)


def _move_start(view: View, number: int) -> Flow:
    picks = [
        Candidate(one.id, opening(one.text, 70), one, f"{one.at[:10]}, session {one.session}")
        for one in reversed(view.log)
        if one.session in (number - 1, number) and not (one.undone or one.rewinds)
    ]
    if not picks:
        raise Refusal("The log no longer goes back that far.")
    pick = yield from search(f"The first line of session {number}", picks)
    return pick and send("session-start", line=pick.id, session=number)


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
    if who and now and session and session.closed:
        yield f"Begin session {number + 1}", later(begin_next)
    if gm and now:
        if not (session and session.closed):
            yield "Close the session, with its questions for the players", send("close-session")
        yield f"Begin session {number + 1}", later(begin_next)
    for one in serving(view.game) if gm else ():
        if one.questions_due and (now or one.questions_due == number):
            yield f"Answer the closing questions for {one.name}", debrief(view, one)
    yield "Save this session's recap, to post", recap_flow(view, session=number)
    yield "Save a recap of a mission or the whole campaign", recap_flow(view)
    if now:
        yield from new_entries(view)
    if gm:
        yield "Give it a title", form("title-session", session=number)
    if gm and number > 1:
        yield "Move its start to another line of the log…", _move_start(view, number)
    if gm and session and session.memories:
        yield "Rewrite, hide or delete a line of it", _correct(view, session)


def _actions(view: View, key: str) -> Flow:
    number = _number(view, key)
    return branch(session_name(view.game, number), _branches(view, number))


SESSIONS = Chapter("sessions", "Sessions", _topics, _article, _actions)
