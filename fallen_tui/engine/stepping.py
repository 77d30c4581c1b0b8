"""The one loop that steps a flow, for every front end.

What is confirmed is what happens. A front end answers a `Position`, and sets it `against` the
fresh view before it sends anything. If an answer no longer means what it did, the position stops
at that question, and keeps the later answers for when it has been answered again.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from attrs import Factory, define, frozen

from fallen_tui.engine.asking import finish
from fallen_tui.engine.binding import by_id
from fallen_tui.engine.command import Command, Result
from fallen_tui.engine.forms import VerbForm
from fallen_tui.engine.stamps import is_for, key_now, key_of, stamped
from fallen_tui.engine.steps import BACK, OWN_WORDS, Ask, AskKind, Flow, Send, Start, resume
from fallen_tui.engine.verb import Verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.text.spans import plain

CHANGED = "The table changed while this was open, so nothing was done. Look again."
KEPT = "~"  # before an answer that waits until an earlier question has been answered again
_MOST_STEPS = 100  # between one answer and the next question


Typed = dict[str, tuple[str, str]]  # by field: what it held when it was shown, and what it holds


class Sent(NamedTuple):
    send: Send
    result: Result | None  # None if there was no command, or its form was closed


@frozen
class Course:
    """A course is a flow, with those that follow it until there is something to send."""

    start: Start
    verb_called: Callable[[str], Verb]
    recalled: Mapping[str, str] = Factory(dict)  # the seat's last value of a setting, by its key

    def at(self, view: View, answers: Sequence[str] = ()) -> "Position":
        """Return how far these stamped answers lead. It may raise Refusal."""
        at = Position(self, view, self.start(view))
        at.settle(None)
        given = [one for one in answers if not one.startswith(KEPT)]
        kept = [one.removeprefix(KEPT) for one in answers if one.startswith(KEPT)]
        at.kept = kept
        for index, one in enumerate(given):
            if not at.take(one):
                return at.asked_again([*given[index:], *kept])
        return at

    def after(self, send: Send, result: Result | None) -> "Course | None":
        if (then := send.then) is None:
            return None
        return Course(lambda view: then(view, result), self.verb_called, self.recalled)


@define
class Position:
    """The answers lead to a question, to something to send, or to the end."""

    course: Course
    view: View
    _flow: Flow
    now: Ask | Send | None = None
    answers: list[str] = Factory(list)
    asks: list[Ask] = Factory(list)  # the question that each of those was given to
    kept: list[str] = Factory(list)  # the first of these was given to the question now asked
    changed: bool = False  # what was shown or answered here no longer stands
    back: int | None = None  # how many answers lead to the question before
    depth: int = 1  # how many different questions have been asked, counting this one
    remarks: list[str] = Factory(list)  # made since the last answer
    warnings: list[str] = Factory(list)
    select: str = ""  # a token, or a book's topic as `chapter:key`, that the flow has turned to

    @property
    def trail(self) -> list[str]:
        """Return the answers from which `Course.at` comes back to here."""
        return [*self.answers, *(KEPT + one for one in self.kept)]

    @property
    def written(self) -> str:
        """Return text that was typed for a question that has to be asked again."""
        return next((key_of(one)[1:] for one in self.kept if _is_text(one)), "")

    @property
    def send(self) -> Send:
        assert isinstance(self.now, Send)
        return self.now

    @property
    def command(self) -> Command | None:
        """Return the command that the flow has ended in, with its ids marked."""
        if not isinstance(send := self.now, Send) or send.command is None:
            return None
        verb = self.course.verb_called(send.command.verb)
        return send.command if send.typed else by_id(verb, send.command, self.view)

    @property
    def form(self) -> VerbForm:
        assert self.send.command
        return VerbForm(self.course.verb_called(self.send.command.verb), self.send, self.view)

    def answer(self, key: str) -> "Position":
        """Answer the question as it stands here. Only the position that is returned is of use."""
        assert isinstance(self.now, Ask)
        return self.give(stamped(self.now, key))

    def give(self, given: str) -> "Position":
        ask, kept = self.now, self.kept
        if self.changed and not isinstance(ask, Ask):
            return self
        if not self.take(given):
            return self.asked_again([given, *kept[1:]])
        self.changed = False
        if isinstance(ask, Ask) and kept and not _same_question(ask, self.now):
            unused = _is_text(kept[0]) and not _is_text(given)
            self.kept = kept if unused else kept[1:]
            while self.kept and self.take(self.kept[0]):
                self.kept = self.kept[1:]
        return self

    def against(self, view: View) -> "Position":
        """Return the same answers, on the table as it is now. It may raise Refusal."""
        if view is self.view:
            return self
        try:
            fresh = self.course.at(view, self.trail)
        except Refusal as error:
            texts = [key_of(one)[1:] for one in (*self.answers, *self.kept) if _is_text(one)]
            raise Refusal("\n".join([str(error), *(f"You wrote: {t}" for t in texts)])) from None
        if isinstance(self.now, Send) and not fresh.changed and _purport(fresh) != _purport(self):
            return fresh.asked_again(fresh.kept)
        return fresh

    def asked_again(self, kept: list[str]) -> "Position":
        """Mark the position as changed. With nothing left to ask, go back to the last question."""
        at = self
        if self.answers and not isinstance(self.now, Ask):
            at, kept = self.course.at(self.view, self.answers[:-1]), [self.answers[-1], *kept]
        elif isinstance(self.now, Send) and not self.now.has_fields:
            at.now = None
        at.kept, at.changed = kept, True
        return at

    def take(self, given: str) -> bool:
        """Go on with an answer, if it still means what it did."""
        if not isinstance(ask := self.now, Ask):
            return False
        key: str | None = key_of(given)
        if not (is_for(ask, given) and self._only_adjusts(ask, given)):
            if (key := key_now(ask, given)) is None:
                return False
        elif not _can_be_set(ask, key_of(given)):
            return True  # the answer that confirms the settings will not fit, if this mattered
        self.remarks, self.warnings, self.select = [], [], ""
        self.settle(key)
        if not _same_question(ask, self.now):
            self.back, self.depth = len(self.answers), self.depth + 1
        self.asks.append(ask)
        self.answers.append(given)
        return True

    def _only_adjusts(self, ask: Ask, given: str) -> bool:
        """An adjustment confirms nothing, since its question is asked again with the outcome."""
        key = key_of(given)
        if ask.manner is AskKind.ADJUST:
            return all(key != one.key for one in ask.options)
        aiming = ask.adjusted and key != "enter"
        return aiming or any(key == one.key for one in ask.switches)

    def settle(self, key: Any) -> None:
        """Send the flow a key, and go past whatever needs neither an answer nor the table."""
        before, now = self.now, resume(self._flow, key)
        for _ in range(_MOST_STEPS):
            if isinstance(now, Ask) and now.manner is AskKind.TELL:
                self.remarks.append(plain(now.title))
                now = resume(self._flow, BACK)
            elif isinstance(now, Ask) and (usual := self._recall(before, now)):
                before, now = now, resume(self._flow, usual)
            elif isinstance(now, Send) and now.unfinished and now.command:
                verb = self.course.verb_called(now.command.verb)
                now = self._go_into(finish(self.view, verb, now))
            elif isinstance(now, Send) and not (
                now.command or now.page or now.file or now.opens_a_file
            ):
                self.remarks += filter(None, [now.notice])
                self.warnings += filter(None, [now.warning])
                self.select = now.select or self.select
                now = self._go_into(now.then(self.view, None)) if now.then else None
            else:
                self.now = now
                return
        raise Refusal("Those questions lead round in a circle.")

    def _go_into(self, flow: Flow) -> Ask | Send | None:
        self._flow = flow
        return resume(flow, None)

    def _recall(self, before: Ask | Send | None, ask: Ask) -> str:
        """Return the answer that begins a setting where the seat last left it."""
        value = self.course.recalled.get(ask.recalls)
        begun = isinstance(before, Ask) and before.recalls
        return f"{ask.recalls}={value}" if value and not begun else ""


def _is_text(given: str) -> bool:
    return key_of(given).startswith(OWN_WORDS)


def _can_be_set(ask: Ask, key: str) -> bool:
    name, _, value = key.partition("=")
    listed = (one for one in ask.settings if one.key == name and value and not one.free)
    return all(value in (option.key for option in one.options) for one in listed)


def _same_question(before: Ask, after: Ask | Send | None) -> bool:
    if not isinstance(after, Ask) or before.manner is not after.manner:
        return False
    if before.manner is AskKind.QUICK and (before.switches or before.adjusted):
        return bool(after.switches or after.adjusted)
    return before.manner in (AskKind.ADJUST, AskKind.QUICK) and before.title == after.title


def _purport(at: Position) -> object:
    """Return what an ending would do: its command, and how any foe that it names stands."""
    if not isinstance(send := at.now, Send):
        return None
    if send.command is None:
        return send.page.title if send.page else ""
    fight, words = at.view.encounter, send.command.arguments.values()
    named = [(fight.id, fight.foes[key].state) for key in words if fight and key in fight.foes]
    return send.command, named
