"""The Endgame's chapter, and showing a Loyalty to the table."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Chapter
from fallen_tui.campaign.endgame.words import endgame_article, endgame_topics
from fallen_tui.campaign.recap.files import chronicle_flow
from fallen_tui.engine.asking import Branch, branch, menu, rewrite, send, ticked
from fallen_tui.engine.command import Argument
from fallen_tui.engine.steps import Flow, Option, Send
from fallen_tui.model.campaign import Endgame
from fallen_tui.model.character import Character
from fallen_tui.model.game import GM, View, sitter
from fallen_tui.rules.endgame import epilogue_questions
from fallen_tui.rules.hx import endgame_due
from fallen_tui.rules.prompts import questions
from fallen_tui.rules.roster import is_dead


def declare(view: View) -> Flow:
    who = sitter(view)
    history = who.private.history if who.private else []
    options = [("Show my Loyalty, and the dates when it changed", send("declare", who=who.id))]
    if any(change.why or change.place for change in history):
        options.append(("Also show where and why", send("declare", who=who.id, reasons=True)))
    text = "Everyone will see it, the GM too. Your secrets and private entries stay your own."
    if who.loyalty_owed:
        text += " You have a change of Loyalty still to record, which this would leave out."
    return menu("Declare your Loyalty", [("Not yet", None), *options], text)


_WHAT_FOLLOWS = "Each player is then asked to declare their Loyalty. It can be undone."


def _begin(view: View) -> Flow:
    who, text = view.game.characters.get(view.seat), _WHAT_FOLLOWS
    if who and who.private and not endgame_due(who.private.loyalty):
        text = f"A player announces it at Loyalty 1 or 13, and yours is at neither end. {text}"
    options: list[tuple[str, Send | None]] = [("Not yet", None), ("Begin it", send("endgame"))]
    return (yield from menu("Begin the Endgame?", options, text))


def _prompt(verb: str, key: str, question: str, answer: str, **fixed: Argument) -> Branch:
    label = Option("", ticked(answer, question), aliases=(key,))
    return label, rewrite(question, verb, answer, question=key, **fixed)


def _future(view: View, endgame: Endgame) -> Iterator[Branch]:
    for one in questions(view.content, "future"):
        yield _prompt("future", one.id, one.text, endgame.future.get(one.id, ""))


def _matters(endgame: Endgame) -> Iterator[Branch]:
    return (_prompt("future", x.id, x.question, x.answer) for x in endgame.matters.values())


def _own_story(view: View, who: Character) -> Iterator[Branch]:
    for one in epilogue_questions(view.content, who):
        yield _prompt("epilogue", one.id, one.text, who.epilogue.get(one.id, ""), who=who.id)


def _epilogue(view: View, who: Character) -> Branch:
    if is_dead(who):
        return f"Speak for {who.name}", branch(f"In memory of {who.name}", _own_story(view, who))
    return f"Tell {who.name}'s epilogue", branch(f"{who.name}'s epilogue", _own_story(view, who))


def _branches(view: View, key: str) -> Iterator[Branch]:
    endgame, own = view.game.campaign.endgame, view.game.characters.get(view.seat)
    seated = view.seat == GM or own is not None
    if endgame is None:
        if seated:
            yield ("Announce the Endgame" if own else "Call the Endgame"), _begin(view)
        yield "Save a recap of the whole campaign", chronicle_flow(view)
        return
    if key == "future" and seated:
        yield from _future(view, endgame)
    elif key == "matters" and seated:
        yield from _matters(endgame)
    elif key == "epilogues" and own:
        yield from _own_story(view, own)
    elif key == "epilogues" and seated:
        yield from (_epilogue(view, who) for who in view.game.characters.values())
    if own and (own.declared is None or key == "loyalties"):
        yield "Declare your Loyalty" + (" again" if own.declared else ""), declare(view)
    if key == "endgame" and seated:
        yield "Tell the future", branch("The future", _future(view, endgame))
        if endgame.matters:
            yield "Tell what came of it all", branch("What came of it all", _matters(endgame))
    if key == "endgame" and own:
        yield _epilogue(view, own)
    yield "Save the chronicle", chronicle_flow(view)
    if key == "endgame" and view.seat == GM:
        yield "Call the Endgame off", send("endgame", cancel=True)


def _actions(view: View, key: str) -> Flow:
    return branch("The Endgame", _branches(view, key))


ENDGAME = Chapter("endgame", "The Endgame", endgame_topics, endgame_article, _actions)
