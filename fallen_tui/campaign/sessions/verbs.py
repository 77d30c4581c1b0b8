"""Beginning and closing a session, and the questions that close it."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from fallen_tui.campaign.recap.words import last_time, open_matters, session_name
from fallen_tui.engine.arguments import Candidate, Given, choose, number, phrases, text
from fallen_tui.engine.verb import Access, Values, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import LONGEST_NAME, MOST
from fallen_tui.model.text import listed, sentence
from fallen_tui.play.actions.bonds import change_hx
from fallen_tui.play.actions.memories import this_session
from fallen_tui.play.actions.modifiers import adjust
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Who, teammates
from fallen_tui.rules.campaign import current_session, session_numbered
from fallen_tui.rules.memories import Mentions, as_it_stands
from fallen_tui.rules.prompts import answer_id, questions
from fallen_tui.rules.roster import present
from fallen_tui.text.edits import quoted

_IN_THE_LOG = 3  # lines of last time
Title = Annotated[str, text("what to call the session, if anything", label="TITLE")]


def _title(title: str) -> str:
    if len(title) > LONGEST_NAME:
        raise Refusal(f"A session's title can have at most {LONGEST_NAME} characters.")
    return title


@verb("session Under the viaduct", Access.GM)
def session(play: Play, title: Title = "") -> None:
    """Begin the next session, and tell the table what happened last time."""
    game, mentions = play.game, Mentions(play.game)
    left_open = [mentions.written(*parts) for parts in open_matters(game)]
    if left_open or current_session(game):
        this_session(play).left_open = left_open
    game.campaign.session += 1
    begun = this_session(play)
    begun.title = _title(title) or begun.title
    play.say(sentence(f"Session {begun.number} begins" + (begun.title and f": {begun.title}")))
    if lines := last_time(game := as_it_stands(game), begun.number):
        # How it ended matters more than how it began.
        brief = last_time(game, begun.number, most=2)[:_IN_THE_LOG]
        rest = ["The Journal has the rest."] if brief != lines else []
        play.say(" ".join(["Last time:", *brief, *rest]))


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
        raise Refusal(f"Session {closing.number} is closed already. `session` begins the next.")
    closing.closed = True
    play.say(f"{session_name(play.game, closing.number)} is over.")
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
