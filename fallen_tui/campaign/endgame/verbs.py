"""The Endgame: calling it, declaring Loyalties, and telling what came after."""

from collections.abc import Iterator
from typing import Annotated

from attrs import evolve

from fallen_tui.engine.arguments import Candidate, Given, Kind, flag
from fallen_tui.engine.verb import Access, Values, verb
from fallen_tui.model.campaign import Endgame, Matter
from fallen_tui.model.character import Declaration, LoyaltyChange
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.session import Question
from fallen_tui.model.text import next_number
from fallen_tui.play.actions.bonds import private_of
from fallen_tui.play.actions.edits import rewritten
from fallen_tui.play.actions.memories import mentions_in
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AnyWho, LongText, Was, Who
from fallen_tui.play.words.phrases import declaration_text
from fallen_tui.rules.endgame import epilogue_questions, matters
from fallen_tui.rules.hx import endgame_due
from fallen_tui.rules.prompts import questions


def _of_the_future(scene: Scene, _: Given) -> Iterator[Candidate]:
    """A command changes a matter as it is written, and a view has it in plain words."""
    yield from (
        Candidate(one.id, one.id, one, one.text) for one in questions(scene.content, "future")
    )
    if ending := scene.game.campaign.endgame:
        asked = matters(scene.game, scene.content) if isinstance(scene, Play) else ending.matters
        yield from (Candidate(key, key, one, one.question) for key, one in asked.items())


def _of_a_character(scene: Scene, given: Given) -> Iterator[Candidate]:
    """An answer can still be struck out after a death, or after that is taken back."""
    who = given.get("who")
    for one in (*questions(scene.content, "epilogue"), *questions(scene.content, "memorial")):
        fits = who is None or one in epilogue_questions(scene.content, who)
        yield Candidate(one.id, one.id, one, one.text, offered=fits)


def _begun(play: Play) -> Endgame:
    if play.game.campaign.endgame is None:
        raise Refusal("The Endgame has not begun.")
    return play.game.campaign.endgame


@verb("endgame", Access.ANYONE, touches_others=True)
def endgame(play: Play, *, cancel: Annotated[bool, flag("the GM calls it off")] = False) -> None:
    """Begin the Endgame: the GM calls it, or a player whose Loyalty is at an end announces it."""
    campaign = play.game.campaign
    if cancel:
        if play.seat != GM:
            raise Refusal("Only the GM can call the Endgame off.")
        if (ending := _begun(play)).future or ending.matters:
            play.warn("What the table told of the future goes with it. Undo brings it back.")
        campaign.endgame = None
        play.say("The Endgame is called off, and the campaign goes on.")
    elif campaign.endgame:
        raise Refusal("The Endgame has begun already.")
    else:
        # The score is not checked here: the host may not have it, and must learn nothing of it.
        who = play.game.characters.get(play.seat)
        campaign.endgame = Endgame(date=play.today, announced_by=who.id if who else "")
        play.say(f"{who.name} announces the Endgame." if who else "The GM calls the Endgame.")
        play.say("Each player now declares their own Loyalty, and must tell the truth.")
    play.unread.need("characters")
    for one in play.game.characters.values():
        one.declared = None


@verb("declare ash", Access.PRIVATE, for_the_retired=True)
def declare(
    play: Play,
    who: Who,
    *,
    reasons: Annotated[bool, flag("also show where and why it changed")] = False,
) -> None:
    """At the Endgame, show the table your Loyalty and when it changed."""
    announcer, private = _begun(play).announced_by, private_of(play, who)
    if who.loyalty_owed:
        play.warn(f"{who.name} has a change of Loyalty to record. Do that, and declare again.")
    if announcer == who.id and not endgame_due(private.loyalty):
        play.warn("A player announces the Endgame at Loyalty 1 or 13. The GM can call it off.")
    history = [
        evolve(one) if reasons else LoyaltyChange(date=one.date, change=one.change)
        for one in private.history
    ]
    who.declared = Declaration(score=private.loyalty, history=history)
    # Only its player can give this command, but what it says is for everyone.
    play.private = False
    play.say(declaration_text(who))


def _answer(play: Play, answers: dict[str, str], key: str, text: str, was: str | None) -> None:
    if answer := rewritten(play, answers.get(key, ""), text, was).strip():
        answers[key] = answer
    else:
        answers.pop(key, None)


def _future_told(scene: Scene, given: Given) -> Values:
    ending, question = scene.game.campaign.endgame, given.get("question")
    if isinstance(question, Matter):
        return {"text": question.answer or None}
    return {"text": ending.future.get(question.id)} if ending and question else {}


def _epilogue_told(_: Scene, given: Given) -> Values:
    who, question = given.get("who"), given.get("question")
    return {"text": who.epilogue.get(question.id)} if who and question else {}


@verb("future city The Markets rule it now", Access.ANYONE, edits=_future_told)
def future(
    play: Play,
    question: Annotated[Question | Matter, Kind("QUESTION", "question", options=_of_the_future)],
    text: LongText = "",
    *,
    was: Was | None = None,
) -> None:
    """At the Endgame, write down the table's answer to a question about the future."""
    ending, told = _begun(play), f"The table's answer is {'written down' if text else 'struck out'}"
    if isinstance(question, Question):
        play.say(f"{told}: {question.text}")
        _answer(play, ending.future, question.id, text, was)
        return
    play.say(f"{told}: {mentions_in(play).read(question.question)[0]}")
    question.id = question.id or next_number(ending.matters)
    question.answer = rewritten(play, question.answer, text, was).strip()
    ending.matters[question.id] = question
    if not question.answer:
        del ending.matters[question.id]


@verb("epilogue ash legacy A street is named for her", edits=_epilogue_told, for_the_retired=True)
def epilogue(
    play: Play,
    who: AnyWho,
    question: Annotated[Question, Kind("QUESTION", "question", options=_of_a_character)],
    text: LongText = "",
    *,
    was: Was | None = None,
) -> None:
    """At the Endgame, answer a question about what became of a character."""
    _begun(play)
    done = "adds to" if text else "strikes an answer from"
    play.say(f"{who.name} {done} their epilogue: {question.text}")
    _answer(play, who.epilogue, question.id, text, was)
