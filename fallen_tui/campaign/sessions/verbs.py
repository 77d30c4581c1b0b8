"""Beginning and closing a session, and the questions that close it."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Annotated

from fallen_tui.campaign.recap.words import last_time, open_matters, session_name
from fallen_tui.campaign.sessions.boundary import first_in_overtime, move_start
from fallen_tui.engine.arguments import Candidate, Given, Kind, choose, number, phrases, text
from fallen_tui.engine.verb import Access, Values, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene, View
from fallen_tui.model.limits import LONGEST_NAME, MOST
from fallen_tui.model.text import listed, opening, sentence
from fallen_tui.play.actions.bonds import change_hx
from fallen_tui.play.actions.expiry import lapse_requests
from fallen_tui.play.actions.memories import this_session
from fallen_tui.play.actions.modifiers import adjust
from fallen_tui.play.actions.roster import mark_absent, mark_present
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Who, teammates, whole_roster
from fallen_tui.rules.campaign import current_session, session_numbered
from fallen_tui.rules.memories import Mentions, as_it_stands
from fallen_tui.rules.prompts import answer_id, questions
from fallen_tui.rules.roster import has_left, present, serving
from fallen_tui.text.edits import quoted

_IN_THE_ANSWER = 3  # lines of last time
Title = Annotated[str, text("what to call the session, if anything", label="TITLE")]


def _title(title: str) -> str:
    if len(title) > LONGEST_NAME:
        raise Refusal(f"A session's title can have at most {LONGEST_NAME} characters.")
    return title


def _serving(scene: Scene, given: Given) -> Iterator[Candidate]:
    return (pick for pick in whole_roster(scene, given) if not has_left(pick.value))


def _note_what_is_open(play: Play) -> None:
    mentions = Mentions(play.game)
    left_open = [mentions.written(*parts) for parts in open_matters(play.game)]
    if left_open or current_session(play.game):
        this_session(play).left_open = left_open


def _call_the_roll(play: Play, away: Sequence[str] | None) -> None:
    """Unless `away` is given, everyone stays as they were."""
    team, picks = serving(play.game), list(_serving(play.seen, {}))
    keys = {choose(word, picks, "character on the team").id for word in away or ()}
    missing = [who for who in team if (who.absent if away is None else who.id in keys)]
    back = [who for who in team if who.absent and who not in missing]
    for who in missing:
        mark_absent(play, who, from_the_start=True)
    for who in back:
        mark_present(play, who)
    for state, those in (("away", missing), ("back", back)):
        if those:
            play.say(f"{listed(x.name for x in those)} {'are' if those[1:] else 'is'} {state}.")


@verb("session Under the viaduct away=bo", Access.ANYONE, stays=False, reads_log=True)
def session(
    play: Play,
    title: Title = "",
    *,
    away: Annotated[Sequence[str], phrases("all who miss it", _serving)] | None = None,
) -> None:
    """Begin the next session, and tell what happened last time. Players may, after a close."""
    game, ending = play.game, current_session(play.game)
    closed = ending is not None and ending.closed
    if play.seat != GM and not (closed and away is None):
        raise Refusal("Only the GM can say who is away, or end a session that is under way.")
    if not (played_on := first_in_overtime(play) if closed else ""):
        _note_what_is_open(play)
    game.campaign.session += 1
    begun = this_session(play)
    begun.title = _title(title) or begun.title
    play.say(sentence(f"Session {begun.number} begins" + (begun.title and f": {begun.title}")))
    if played_on:
        move_start(play, begun.number, played_on)
        play.say(f"It starts where play went on, after session {begun.number - 1} closed.")
    _call_the_roll(play, away)
    # If play has gone on, what was asked since the close belongs to this session.
    lapse_requests(play, (who for who in serving(game) if who.absent or not played_on))
    if lines := last_time(game := as_it_stands(game), begun.number):
        # How it ended matters more than how it began.
        brief = last_time(game, begun.number, most=2)[:_IN_THE_ANSWER]
        rest = ["The Journal has the rest."] if brief != lines else []
        # A copy in the log would go on telling a reveal that is taken back.
        play.postscript = " ".join(["Last time:", *brief, *rest])


def _lines(scene: Scene, _: Given) -> Iterator[Candidate]:
    for line in reversed(scene.log if isinstance(scene, View) else ()):
        if not (line.undone or line.rewinds):
            yield Candidate(line.id, opening(line.text, 60), line)


@verb("session-start last", Access.GM, reads_log=True)
def session_start(
    play: Play,
    line: Annotated[str, Kind("ID", "a line of the log", str, _lines, shown=attrgetter("name"))],
    *,
    session: Annotated[int, number(1, MOST, "which; by default this one")] | None = None,
) -> None:
    """Move the start of a session to a line of the log. What was written down moves with it."""
    number = session or play.game.campaign.session
    if number > play.game.campaign.session:
        raise Refusal(f"Session {number} has not begun.")
    if number < 2:
        raise Refusal("The first session begins where the campaign does.")
    if line == "last":
        line = next((pick.id for pick in _lines(play.seen, {})), line)
    first = move_start(play, number, line, named=True)
    play.say(f"The start of session {number} is moved.")
    play.say(f"Its first line is now {quoted(first.text)}.", public="")


def _titled(scene: Scene, given: Given) -> Values:
    session = session_numbered(scene.game, given.get("session", scene.game.campaign.session))
    return {"title": session.title} if session else {}


@verb("title-session The flooded crypt session=1", Access.GM, edits=_titled)
def title_session(
    play: Play,
    title: Title = "",
    *,
    session: Annotated[int, number(1, MOST, "which; by default this one")] | None = None,
) -> None:
    """Give a session a title, or with none take it away."""
    if session and session > play.game.campaign.session:
        raise Refusal(f"Session {session} has not begun.")
    named = this_session(play, session)
    before, named.title = named.title, _title(title)
    now = f"called {title}" if title else "untitled"
    play.say(sentence(f"Session {named.number} is now {now}"))
    if before not in ("", title):
        play.say(f"It was {quoted(before)}.", public="")


@verb("close-session", Access.GM)
def close_session(play: Play) -> None:
    """End the session by putting its closing questions to each player."""
    closing = this_session(play)
    if closing.closed:
        raise Refusal(f"Session {closing.number} is closed already.")
    closing.closed = True
    _note_what_is_open(play)
    play.say(f"{session_name(play.game, closing.number)} is over.")
    lapse_requests(play, serving(play.game))
    living = present(play.game)
    if not (living and questions(play.content, "close")):
        return
    if late := [who.name for who in living if who.questions_due]:
        play.warn(f"An earlier session's questions lapse unanswered for {listed(late)}.")
    for who in living:
        who.questions_due = closing.number
    play.say(f"Its closing questions wait for {listed(who.name for who in living)}.")


def _answers(scene: Scene, given: Given) -> Iterator[Candidate]:
    for question in questions(scene.content, "close"):
        if not question.hx:
            yield Candidate(answer_id(question), question.id, (question, None), question.text)
            continue
        for other in teammates(scene, given):
            key, name = answer_id(question, other.value), f"{question.id} {other.name}"
            yield Candidate(key, name, (question, other.value), question.text)


@verb("debrief ash price, closer bo", touches_others=True)
def debrief(
    play: Play,
    who: Who,
    answers: Annotated[
        Sequence[str], phrases("each question that gets a yes, or a teammate's name", _answers)
    ] = (),
) -> None:
    """Answer a session's closing questions, for XP and Hx. Any that is left out gets a no."""
    picks = list(_answers(play, {"who": who}))
    chosen = {pick.id: pick.value for pick in (choose(one, picks, "answer") for one in answers)}
    if not who.questions_due:
        play.warn(f"{who.name} had no closing questions waiting. Undo takes this back.")
    if len({question.id for question, _ in chosen.values()}) < len(chosen):
        play.warn("A closing question names only one teammate.")
    who.questions_due = 0
    play.say(f"{who.name} {'answers' if chosen else 'passes on'} the closing questions.")
    if xp := sum(question.xp for question, _ in chosen.values()):
        adjust(play, who, "xp", xp)
    for question, other in chosen.values():
        if other:
            change_hx(play, who, other, question.hx)
