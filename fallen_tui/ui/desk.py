"""What screens use to talk to the table and to the user.

A flow is a coroutine that asks questions and sends commands, such as "how much Harm?" and then
`harm`. Commands run in order, off the UI thread.
"""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Mapping
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from attrs import define
from textual.content import Content
from textual.dom import DOMNode

from fallen_tui.catalogue import VERBS
from fallen_tui.commands.arguments import Pick, word_for
from fallen_tui.commands.binding import by_id, given_so_far
from fallen_tui.commands.command import Command, Result, command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.table import Table
from fallen_tui.ui.ahead import style_forms
from fallen_tui.ui.courier import Courier
from fallen_tui.ui.flows import Flows
from fallen_tui.ui.text import Piece, ink
from fallen_tui.ui.theme import WARY
from fallen_tui.ui.toasts import Toasts

if TYPE_CHECKING:
    from fallen_tui.ui.app import FallenApp
    from fallen_tui.ui.dialogs.dialog import Dialog

P = ParamSpec("P")
T = TypeVar("T")
N = TypeVar("N", bound=DOMNode)
Argument = str | int | None
_FRAME_OR_TWO = 0.05


@define
class Question:
    """Asked on the key bar, and answered by the next key."""

    text: Piece
    hints: Mapping[str, Piece]  # by the key that a click on the hint stands for
    answer: "asyncio.Future[str]"

    @property
    def waiting(self) -> bool:
        return not self.answer.done()


def desk_of(node: DOMNode) -> "Desk":
    app: Any = node.app
    desk: Desk = app.desk
    return desk


def flow(
    action: Callable[Concatenate[N, P], Coroutine[Any, Any, None]],
) -> Callable[Concatenate[N, P], None]:
    """Run a node's method as a flow."""

    @wraps(action)
    def start(node: N, /, *args: P.args, **kwargs: P.kwargs) -> None:
        desk_of(node).start(action(node, *args, **kwargs))

    return start


class Desk:
    def __init__(self, app: "FallenApp", table: Table) -> None:
        self.app, self.table = app, table
        self.question: Question | None = None
        self.last_target = ""
        self.flows, self.courier = Flows(), Courier(lambda: self.table)
        self.tell = Toasts(app).tell

    @property
    def view(self) -> View:
        return self.table.view(self.app.seat)

    def close(self) -> None:
        self.flows.cancel()
        self.courier.close()

    async def call(self, work: Callable[[], T]) -> T:
        """Do something to the table, in turn."""
        try:
            return await self.courier.run(work)
        finally:
            self.app.show_view()

    async def submit(self, order: Command) -> Result:
        seat = self.app.seat
        result = await self.call(lambda: self.table.submit(order, seat))
        if VERBS.find(order.verb).asks:
            return result
        if not self.app.shows_log and result.message:
            self.tell(result.message)
        if result.warnings:
            self.tell("\n".join(result.warnings), "warning")
        return result

    async def send(self, verb: str, /, **arguments: Argument) -> Result:
        return await self.submit(self._of_ids(command(verb, **arguments)))

    def _of_ids(self, order: Command) -> Command:
        return by_id(VERBS.find(order.verb), order, self.view)

    def start(self, steps: Coroutine[Any, Any, object]) -> None:
        async def guarded() -> None:
            try:
                await steps
            except Refusal as error:
                self.tell(str(error), "error")
            except Exception as error:
                self.app.crash(error)
            self.app.show_question()

        self.catch("escape")  # a click elsewhere withdraws the question
        self.flows.start(guarded())

    async def ask(self, dialog: "Dialog[T]") -> T | None:
        answer: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()

        def closed(value: T | None) -> None:
            if not answer.done():
                answer.set_result(value)

        self.app.show_question()
        style_forms(self.app)
        await self.app.push_screen(dialog, closed)
        self.flows.park(dialog)
        value = await answer
        while dialog.is_attached:
            await asyncio.sleep(0.001)
        return value

    async def key(self, text: Piece, hints: Mapping[str, Piece]) -> str:
        """The next key: its character if it has one, else its name."""
        self.question = Question(text, hints, asyncio.get_running_loop().create_future())
        question = self.question
        self.app.show_question()
        self.flows.park(question)
        try:
            return await question.answer
        finally:
            if self.question is question:
                self.question = None
                # The answer's effect usually redraws the bar sooner, and one frame does for both.
                asyncio.get_running_loop().call_later(_FRAME_OR_TWO, self.app.show_question)

    def catch(self, key: str) -> bool:
        if self.question and self.question.waiting:
            self.question.answer.set_result(key)
            return True
        return False

    async def digit(self, text: Piece, options: Iterable[tuple[Piece, T]]) -> T | None:
        """One of up to nine options, by its number."""
        numbered = {str(n): option for n, option in zip(range(1, 10), options, strict=False)}
        answer = "enter"
        while answer == "enter":  # it confirms elsewhere, so it must not cancel here
            answer = await self.key(text, {n: label for n, (label, _) in numbered.items()})
        return numbered[answer][1] if answer in numbered else None

    async def menu(
        self, title: str, options: Iterable[tuple[Piece, T]], text: Piece = ""
    ) -> T | None:
        from fallen_tui.ui.dialogs.menu import Menu

        return await self.ask(Menu(title, list(options), text))

    async def pick(self, title: str, picks: Iterable[Pick], *, free: str = "") -> Pick | None:
        from fallen_tui.ui.dialogs.picker import Picker

        return await self.ask(Picker(title, list(picks), free=free))

    async def read(self, title: str, lines: Iterable[Content]) -> None:
        from fallen_tui.ui.dialogs.reader import Reader

        await self.ask(Reader(title, list(lines)))

    async def report(self, title: str, result: Result) -> None:
        """The answer to a command that only asks."""
        notes = [ink((warning, WARY)) for warning in result.warnings]
        await self.read(title, [ink(result.message), *notes])

    async def line(self, title: str, advice: str) -> str | None:
        from fallen_tui.ui.dialogs.line import Line

        return await self.ask(Line(title, advice))

    async def form(
        self,
        verb: str,
        filled: Mapping[str, Argument] | None = None,
        /,
        *,
        only: str = "",
        **fixed: Argument,
    ) -> Result | None:
        """A verb's form. `fixed` arguments are not shown; `only` names the fields that are."""
        from fallen_tui.ui.dialogs.form import Form

        start, settled = (self._of_ids(command(verb, **part)) for part in (filled or {}, fixed))
        return await self.ask(
            Form(VERBS.find(verb), start.arguments, settled.arguments, only.split())
        )

    async def quick(self, verb: str, /, **known: Argument) -> Result | None:
        """Run a verb, with a list to pick from for each argument that it still needs."""
        order = self._of_ids(command(verb, **known))
        for parameter in VERBS.find(verb).parameters:
            if parameter.required and parameter.name not in order.arguments:
                kind = parameter.kind
                picks = kind.picks(self.view, given_so_far(VERBS.find(verb), order, self.view))
                if not picks and not kind.parse:
                    raise Refusal(f"There is no {kind.hint} to choose.")
                title = f"{verb.replace('-', ' ').capitalize()}: {kind.hint}"
                pick = await self.pick(title, picks, free="in your own words" * bool(kind.parse))
                if pick is None:
                    return None
                order.arguments[parameter.name] = word_for(pick, picks) if pick.value else pick.id
        return await self.submit(order)
