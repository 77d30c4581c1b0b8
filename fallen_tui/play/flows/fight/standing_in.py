"""The GM rolls and answers for a character, through the same flows as its player would."""

from attrs import evolve

from fallen_tui.engine.asking import menu
from fallen_tui.engine.steps import Ask, Flow, Start, resume
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.play.flows.sheet import choices
from fallen_tui.play.flows.sheet.loyalty import answer_demand
from fallen_tui.play.flows.sheet.moves import pick_and_roll
from fallen_tui.rules.roster import present
from fallen_tui.text.spans import MUTED, RichText


def act_for(view: View, who: Character) -> Flow:
    return (answer_for if _waited_on(who) else roll_for)(view, who)


def act_for_anyone(view: View) -> Flow:
    team = sorted(present(view.game), key=lambda who: not _waited_on(who))
    options: list[tuple[RichText, Character]] = [
        ([who.name, ("  has something to answer" if _waited_on(who) else "", MUTED)], who)
        for who in team
    ]
    chosen = yield from menu("Roll or answer for whom?", options)
    return (yield from act_for(view, chosen)) if chosen else None


def _waited_on(who: Character) -> bool:
    return bool(who.cast or who.prompts or who.profiled)


def answer_for(view: View, who: Character) -> Flow:
    demanded = who.profiled and not (who.cast or who.prompts)
    return in_their_seat(view, who, answer_demand if demanded else choices.answer)


def roll_for(view: View, who: Character) -> Flow:
    return in_their_seat(view, who, pick_and_roll)


def in_their_seat(view: View, who: Character, start: Start) -> Flow:
    """The flow, and those that follow it, see the GM's view from the character's seat."""
    if view.preparing:
        raise Refusal("You are preparing an encounter. Put it away, to act for someone.")
    flow = start(evolve(view, seat=who.id))
    now = resume(flow, None)
    while isinstance(now, Ask):
        if not now.named:
            now = evolve(now, title=[f"{who.name}: ", now.title])
        now = resume(flow, (yield now))
    if now is None or (then := now.then) is None:
        return now
    return evolve(
        now, then=lambda new, result: in_their_seat(new, who, lambda seen: then(seen, result))
    )
