"""The Endgame's chapter."""

from collections.abc import Iterator, Mapping

from fallen_tui.commands.command import Argument
from fallen_tui.flows.asking import Branch, branch, menu, rewrite, send, ticked
from fallen_tui.flows.campaign.chapter import Chapter
from fallen_tui.flows.campaign.recap import chronicle_flow
from fallen_tui.flows.declaring import declare
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.model.character import Character
from fallen_tui.model.game import GM, View
from fallen_tui.rules.hx import endgame_due
from fallen_tui.rules.questions import questions
from fallen_tui.words.campaign.endgame_topics import endgame_article, endgame_topics

_WHAT_FOLLOWS = "Each player is then asked to declare their Loyalty. It can be undone."


def _begin(view: View) -> Flow:
    who, text = view.game.characters.get(view.seat), _WHAT_FOLLOWS
    if who and who.private and not endgame_due(who.private.loyalty):
        text = f"A player announces it at Loyalty 1 or 13, and yours is at neither end. {text}"
    options: list[tuple[str, Send | None]] = [("Not yet", None), ("Begin it", send("endgame"))]
    return (yield from menu("Begin the Endgame?", options, text))


def _prompts(
    view: View, verb: str, given: Mapping[str, str], **fixed: Argument
) -> Iterator[Branch]:
    for one in questions(view.content, verb):
        answer = given.get(one.id, "")
        yield ticked(answer, one.text), rewrite(one.text, verb, answer, question=one.id, **fixed)


def _epilogue(view: View, who: Character) -> Branch:
    prompts = _prompts(view, "epilogue", who.epilogue, who=who.id)
    return f"Tell {who.name}'s epilogue", branch(f"{who.name}'s epilogue", prompts)


def _branches(view: View, key: str) -> Iterator[Branch]:
    endgame, own = view.game.campaign.endgame, view.game.characters.get(view.seat)
    seated = view.seat == GM or own is not None
    if endgame is None:
        if seated:
            yield ("Announce the Endgame" if own else "Call the Endgame"), _begin(view)
        yield "Save a recap of the whole campaign", chronicle_flow(view)
        return
    if key == "future" and seated:
        yield from _prompts(view, "future", endgame.future)
    elif key == "epilogues" and own:
        yield from _prompts(view, "epilogue", own.epilogue, who=own.id)
    elif key == "epilogues" and seated:
        yield from (_epilogue(view, who) for who in view.game.characters.values())
    if own and (own.declared is None or key == "loyalties"):
        yield "Declare your Loyalty" + " again" * bool(own.declared), declare(view)
    if key == "endgame" and seated:
        yield "Tell the future", branch("The future", _prompts(view, "future", endgame.future))
    if key == "endgame" and own:
        yield _epilogue(view, own)
    yield "Save the chronicle", chronicle_flow(view)
    if key == "endgame" and view.seat == GM:
        yield "Call the Endgame off", send("endgame", cancel=True)


def _actions(view: View, key: str) -> Flow:
    return branch("The Endgame", _branches(view, key))


CHAPTER = Chapter("endgame", "The Endgame", endgame_topics, endgame_article, _actions)
