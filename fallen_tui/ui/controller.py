"""What widgets use to reach the table, and to wait for the user.

A task is a screen's coroutine that does either. Commands run in order, off the UI thread.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine, Mapping
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from textual.app import App
from textual.dom import DOMNode
from textual.notifications import SeverityLevel
from textual.screen import ModalScreen

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.binding import by_id
from fallen_tui.engine.command import Argument, Command, Result, command
from fallen_tui.engine.steps import Unready
from fallen_tui.engine.verb import Verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import LogLine, View
from fallen_tui.model.text import printable, slug
from fallen_tui.table import Table
from fallen_tui.ui.base_app import BaseApp
from fallen_tui.ui.keys import key_for, shown
from fallen_tui.ui.question import KeyQuestion
from fallen_tui.ui.tasks import TableWorker, Tasks
from fallen_tui.ui.text import Showable

_WARNINGS_KEPT = 2


class Toasts:
    """Each replaces the last, unless that was a warning that has not had its time."""

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._warnings: dict[str, float] = {}  # each with the time that it ends
        self._until = 0.0  # when the last of any kind ends

    def tell(self, text: str, severity: SeverityLevel = "information") -> None:
        now, text = time.monotonic(), printable(text)
        self._warnings = {old: end for old, end in self._warnings.items() if end > now}
        self._warnings.pop(text, None)
        showing = [(old, end - now) for old, end in self._warnings.items()][-_WARNINGS_KEPT:]
        # This waits its turn, since an earlier toast may not have been put up yet.
        self._app.call_later(self._app.clear_notifications)
        for old, seconds in showing:
            self._app.notify(old, severity="warning", markup=False, timeout=seconds)
        seconds = min(12, 3 + len(text) / 25)
        self._app.notify(text, severity=severity, markup=False, timeout=seconds)
        if severity == "warning":
            self._warnings[text] = now + seconds
        self._until = max(self._until, now + seconds)
        self.keep_clear()

    def keep_clear(self) -> None:
        """They go to the foot of the window while something near its top is being typed into."""
        if time.monotonic() < self._until:
            self._app.call_after_refresh(self._place)

    def _place(self) -> None:
        if not self._app.screen_stack:
            return
        screen = self._app.screen
        typed_into = screen.query("Input:focus, TextArea:focus")
        low = any(field.region.y < screen.size.height // 3 for field in typed_into)
        screen.query("ToastRack").set_class(low, "low")


P = ParamSpec("P")
T = TypeVar("T")
N = TypeVar("N", bound=DOMNode)
_FRAME_OR_TWO = 0.05


class Answering(ModalScreen[T | None]):
    waiting = True


def controller_of(node: DOMNode) -> "Controller":
    app: Any = node.app
    controller: Controller = app.controller
    return controller


def task(
    action: Callable[Concatenate[N, P], Coroutine[Any, Any, None]],
) -> Callable[Concatenate[N, P], None]:
    """Run a node's method as a task."""

    @wraps(action)
    def start(node: N, /, *args: P.args, **kwargs: P.kwargs) -> None:
        controller_of(node).start(action(node, *args, **kwargs))

    return start


class Controller:
    def __init__(self, app: BaseApp, table: Table) -> None:
        self.app, self.table = app, table
        self.question: KeyQuestion | None = None
        self.recalled: dict[str, str] = {}  # such as whom the last roll was at
        self._changes = 0  # commands that have gone through
        self.tasks, self.worker = Tasks(), TableWorker(lambda: self.table)
        self.toasts = Toasts(app)
        self.tell = self.toasts.tell

    @property
    def view(self) -> View:
        return self.table.view(self.app.seat)

    def close(self) -> None:
        self.tasks.cancel()
        self.worker.close()

    async def call(self, work: Callable[[], T]) -> T:
        """Do something to the table, in turn."""
        try:
            return await self.worker.run(work)
        finally:
            self.app.show_view()

    async def catch_up(self) -> View:
        """Return the view, without waiting for the next poll."""
        if await self.worker.run(self.table.refresh):
            self.app.show_view()
        return self.view

    async def whole_log(self, seat: str) -> tuple[LogLine, ...]:
        return await self.call(lambda: self.table.whole_log(seat))

    async def submit(self, order: Command) -> Result:
        seat = self.app.seat
        result = await self.call(lambda: self.table.submit(order, seat))
        if (verb := VERBS.find(order.verb)).asks:
            return result
        self._changes += 1
        await self._tell_result(verb, result)
        return result

    async def _tell_result(self, verb: Verb, result: Result) -> None:
        if not self.app.shows_log and result.message:
            self.tell(result.message)
        if result.warnings:
            # A warning alone reads like a refusal.
            undo = shown(self.app.preferences.keys.get("undo", "u"))
            done = [] if verb.rewinds else [f"Done, with a warning ({undo} undoes it):"]
            self.tell("\n".join([*done, *result.warnings]), "warning")

    async def send(self, verb: str, /, **arguments: Argument) -> Result:
        return await self.submit(self.of_ids(command(verb, **arguments)))

    def of_ids(self, order: Command) -> Command:
        return by_id(VERBS.find(order.verb), order, self.view)

    def start(self, steps: Coroutine[Any, Any, object]) -> None:
        async def guarded() -> None:
            before = self._changes
            try:
                await steps
                if self._changes != before:
                    await self.after_commands()
            except Refusal as error:
                # A task of several commands may be refused part of the way through.
                unchanged = "\nNothing changed." if self._changes == before else ""
                self.tell(f"{error}{self._way_on(error)}{unchanged}", "error")
            except Exception as error:
                self.app.crash(error)
            self.app.show_question()

        self.catch("escape")  # a click elsewhere withdraws the question
        self.tasks.start(guarded())

    async def after_commands(self) -> None:
        """A task that has changed the table has ended."""

    def _way_on(self, error: Refusal) -> str:
        if isinstance(error, Unready) and (key := self.key_for(slug(error.shortcut))):
            return f" Press {key} to {error.purpose}."
        return ""

    def key_for(self, name: str) -> str:
        return key_for(name, self.app.screen, self.app.preferences.keys)

    async def ask(self, dialog: "Answering[T]") -> T | None:
        answer: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()

        def closed(value: T | None) -> None:
            if not answer.done():
                answer.set_result(value)

        self.app.show_question()
        await self.app.push_screen(dialog, closed)
        self.tasks.park(dialog)
        value = await answer
        while dialog.is_attached:
            await asyncio.sleep(0.001)
        return value

    async def key(
        self, text: Showable, hints: Mapping[str, Showable], *, passing: bool = False
    ) -> str:
        """Return the next key: its character if it has one, else its name."""
        answer = asyncio.get_running_loop().create_future()
        question = self.question = KeyQuestion(text, hints, answer, passing)
        self.app.show_question()
        self.tasks.park(question)
        try:
            return await question.answer
        finally:
            if self.question is question:
                self.question = None
                # The answer's effect usually redraws the bar sooner, and one frame does for both.
                asyncio.get_running_loop().call_later(_FRAME_OR_TWO, self.app.show_question)

    def press(self, key: str) -> bool:
        """Offer a typed key to the question, if there is one. Return whether it took it."""
        question = self.question
        if not question or not question.waiting:
            return False
        if key in question.arrows:
            question.step(key)
            self.app.show_question()
            return True
        return self.catch(question.cursor or key if key == "enter" else key)

    def catch(self, key: str) -> bool:
        question = self.question
        if not question or not question.waiting:
            return False
        question.answer.set_result(key)
        return not question.passing or key == "escape" or key in question.hints
