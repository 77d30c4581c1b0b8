"""The names under which a browser keeps what has been typed and answered. `drafts.js` keeps it."""

from typing import NamedTuple

from fallen_tui.campaign.roster.creation import StepAsk
from fallen_tui.campaign.roster.draft import STEPS
from fallen_tui.engine.stamps import kind_of, stamp, stamp_of
from fallen_tui.engine.stepping import Position
from fallen_tui.engine.steps import Ask, AskKind, Send
from fallen_tui.web.address import Address
from fallen_tui.web.starts import SEARCH, TYPED


class Keeping(NamedTuple):
    text: str  # the name for what is typed in the open question
    answers: str  # the name for the answers so far, if they can be taken up again
    start: str  # the address of the first question that those answer
    spent: list[str]  # every name that the flow's command makes an end of


def _text_name(now: Ask | Send | None) -> str:
    """A name is of what the text is for, so it is the same by whichever way that is reached."""
    if isinstance(now, StepAsk):
        return kind_of(now)
    if isinstance(now, Ask):
        return stamp(now) if now.manner is AskKind.WRITE else ""
    if now and now.page:
        order = now.page.command("")
        return stamp_of(order.verb, repr({**order.arguments, "was": ""}))
    return stamp_of(repr((now.command, now.form.start))) if now and now.form else ""


def keeping(at: Position, address: Address) -> Keeping:
    if address.flow in (SEARCH, TYPED):
        return Keeping("", "", "", [])
    asked = [*at.asks, at.now]
    names = [stamp_of(one.resumes) if isinstance(one, Ask) and one.resumes else "" for one in asked]
    first = next((index for index, name in enumerate(names) if name), 0)
    spent = dict.fromkeys(filter(None, [*map(_text_name, asked), names[first]]))
    return Keeping(
        _text_name(at.now), names[first], str(address.along(at.answers[:first])), list(spent)
    )


def depth_of(at: Position) -> int:
    """Return how many times Back must be pressed to close the question."""
    if isinstance(at.now, StepAsk):
        return STEPS.index(at.now.step) + 1
    last = at.asks[-1] if at.asks else None
    return STEPS.index(last.step) + 2 if isinstance(last, StepAsk) else at.depth
