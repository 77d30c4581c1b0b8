"""The sessions' chapter: each one's recap, and beginning and closing them."""

from collections.abc import Iterator

from fallen_tui.commands.arguments import Pick
from fallen_tui.commands.command import Result
from fallen_tui.flows.asking import Branch, branch, form, read, search, send
from fallen_tui.flows.campaign.chapter import Chapter
from fallen_tui.flows.campaign.entries import changes, new_entries
from fallen_tui.flows.campaign.recap import recap_flow
from fallen_tui.flows.debrief import debrief
from fallen_tui.flows.steps import Flow
from fallen_tui.model.game import GM, View
from fallen_tui.model.session import Session
from fallen_tui.model.text import opening
from fallen_tui.rules.campaign import session_numbered
from fallen_tui.words.campaign.article import Article
from fallen_tui.words.campaign.chronicle import session_numbers
from fallen_tui.words.campaign.journal import from_memory
from fallen_tui.words.campaign.recap import last_time, session_name
from fallen_tui.words.campaign.sessions import session_article, session_row
from fallen_tui.words.spans import Entry, spaced


def _topics(view: View) -> Iterator[Entry]:
    return (session_row(view.game, number) for number in reversed(session_numbers(view.game)))


def _number(view: View, key: str) -> int:
    return int(key) if key.isdecimal() and len(key) < 6 else view.game.campaign.session


def _article(view: View, key: str) -> Article:
    return session_article(view, _number(view, key))


def _read_last_time(view: View, result: Result | None) -> Flow:
    if result and (lines := last_time(view.game, view.game.campaign.session)):
        yield from read("Last time", spaced(lines, "\n"))
    return None


def _correct(view: View, session: Session) -> Flow:
    lines = [from_memory(session, one) for one in session.memories.values()]
    picks = [Pick(one.id, opening(one.text, 90), one, "secret" * one.private) for one in lines]
    if (pick := (yield from search("Which line?", picks))) is None:
        return None
    text = opening(pick.value.text, 200)
    return (yield from branch("A line of the recap", changes(view, pick.value), text))


def _branches(view: View, number: int) -> Iterator[Branch]:
    gm, now = view.seat == GM, number == view.game.campaign.session
    session = session_numbered(view.game, number)
    if (who := view.game.characters.get(view.seat)) and who.questions_due:
        yield "Answer the closing questions", debrief(view, who)
    if gm and now:
        if not (session and session.closed):
            yield "Close the session, with its questions for the players", send("close-session")
        yield f"Begin session {number + 1}", form("session", None, _read_last_time)
    for one in view.game.characters.values() if gm else ():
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


CHAPTER = Chapter("sessions", "Sessions", _topics, _article, _actions)
