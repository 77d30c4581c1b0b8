"""Replaying a flow from the answers in an address, against the table as it is now.

Most answers are positions in a list, so each carries a stamp of what it meant when it was given.
"""

import hashlib
from collections.abc import Sequence

from attrs import Factory, define

from fallen_tui.catalogue import VERBS
from fallen_tui.flows.asking import finish
from fallen_tui.flows.sheet.roll_setup import RollAsk
from fallen_tui.flows.steps import BACK, Ask, Flow, Manner, Send, Start, resume
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.web.receipts import Notice
from fallen_tui.words.spans import Piece, plain

_MOST_STEPS = 100  # between one answer and the next question


def stamp_of(*meaning: Piece) -> str:
    text = "\0".join(map(plain, meaning))
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def stamp(ask: Ask, answer: str = "") -> str:
    """Other options may come and go. Settings and switches go by name, so they need no more."""
    if ask.manner is Manner.ADJUST:
        return stamp_of(ask.title)
    label = next((o.label for o in ask.options if answer in (o.key, *o.key.split())), "")
    return stamp_of(ask.title, ask.text, label)


def stamped(ask: Ask, answer: str) -> str:
    return f"{stamp(ask, answer)}.{answer}"


@define
class Position:
    """How far the answers lead: to a question, to something to send, or to the end."""

    now: Ask | Send | None = None
    taken: int = 0  # how many of the answers still fit
    outdated: bool = False  # the next of them was for a question that has since changed
    back: int | None = None  # how many answers lead to the question before
    remarks: list[str] = Factory(list)  # made since the last answer
    warnings: list[str] = Factory(list)
    select: str = ""  # a token, or a book's topic as `chapter:key`, that the flow has turned to

    def notices(self) -> list[Notice]:
        return [*map(Notice, self.remarks), *(Notice(text, "warning") for text in self.warnings)]


def replay(start: Start, view: View, answers: Sequence[str], last_target: str = "") -> Position:
    """As `step`, and on through the flows that follow with nothing to send. May raise Refusal."""
    at, flow = Position(), start(view)
    flow = _settle(at, view, flow, resume(flow, None), last_target)
    for given in answers:
        ask, answer = at.now, given.partition(".")[2]
        if not isinstance(ask, Ask) or given != stamped(ask, answer):
            at.outdated = True
            break
        at.remarks, at.warnings = [], []
        flow = _settle(at, view, flow, resume(flow, answer), last_target)
        if not _same_question(ask, at.now):
            at.back = at.taken
        at.taken += 1
    return at


def _same_question(before: Ask, after: Ask | Send | None) -> bool:
    """One that is asked again after each change."""
    if not isinstance(after, Ask) or before.manner is not after.manner:
        return False
    aimed = before.overlay is not None and before.overlay.selected != "" and bool(after.overlay)
    return aimed or stamp(before) == stamp(after)


def _settle(at: Position, view: View, flow: Flow, now: Ask | Send | None, target: str) -> Flow:
    """Go past whatever needs neither an answer nor the table. Returns the flow now running."""
    for _ in range(_MOST_STEPS):
        if isinstance(now, Ask) and now.manner is Manner.TELL:
            at.remarks.append(plain(now.title))
            now = resume(flow, BACK)
        elif isinstance(now, RollAsk) and _wants_last_target(now, at.now) and target:
            now, target = resume(flow, f"at={target}"), ""
        elif isinstance(now, Send) and now.unfinished and now.command:
            now = resume(flow := finish(view, VERBS.find(now.command.verb), now), None)
        elif isinstance(now, Send) and not (now.command or now.page or now.file):
            at.remarks += filter(None, [now.notice])
            at.warnings += filter(None, [now.warning])
            at.select = now.select or at.select
            now = resume(flow := now.then(view, None), None) if now.then else None
        else:
            at.now = now
            return flow
    raise Refusal("Those questions lead round in a circle.")


def _wants_last_target(ask: RollAsk, before: Ask | Send | None) -> bool:
    return ask.setup.at_a_foe and not ask.setup.prompted and not isinstance(before, RollAsk)
