"""Putting a flow's questions to the user, on the key bar and in dialogs.

Each dialog is a screen, and is imported when it is first opened.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import Concatenate, ParamSpec, TypeVar

from attrs import evolve
from textual.dom import DOMNode

from fallen_tui.catalogue import VERBS
from fallen_tui.engine import asking
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.command import Result
from fallen_tui.engine.stepping import CHANGED, Course, Position, Sent, Typed
from fallen_tui.engine.steps import BACK, OWN_WORDS, Ask, AskKind, File, Flow, Option, Send
from fallen_tui.engine.verb import Verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import slug
from fallen_tui.play.flows.following import about
from fallen_tui.play.flows.sheet.roll_setup import RollAsk
from fallen_tui.rules.campaign import in_overtime
from fallen_tui.table import Table
from fallen_tui.table.archive import write_new
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.marks import key_hint
from fallen_tui.text.spans import WARY, RichText, plain
from fallen_tui.ui.controller import Controller, controller_of
from fallen_tui.ui.keys import keys_of
from fallen_tui.ui.question import beyond_the_arrows
from fallen_tui.ui.text import Showable, as_content, section_lines
from fallen_tui.ui.widgets.drawing import hints_width
from fallen_tui.ui.widgets.rows import Rows

P = ParamSpec("P")
T = TypeVar("T")
_KEY_NAMES = {"-": "minus", "+": "plus"}


class Prompter(Controller):
    _chosen_action = ""
    _offered_after = 0  # the last session after whose close the GM was offered the next

    def move_to(self, table: Table) -> None:
        """Nothing that was recalled of one table holds at the next."""
        self.table, self.recalled, self._offered_after = table, {}, 0

    async def after_commands(self) -> None:
        """A player has the same offer among what waits for them."""
        view = self.view
        free = view.seat == GM and not (self.app.screen.is_modal or self.question)
        if free and self._offered_after != view.game.campaign.session and in_overtime(view):
            from fallen_tui.campaign.sessions.flows import begin_next

            self._offered_after = view.game.campaign.session
            await self.run(begin_next)

    def screen_action(self, action: str) -> Send:
        """End a menu in one of the screen's own actions, for which no flow stands."""

        def note(_: View, __: Result | None) -> Flow:
            self._chosen_action = action
            return asking.ending(None)

        return Send(None, then=note)

    async def run(
        self, flow: Callable[Concatenate[View, P], Flow], /, *args: P.args, **kwargs: P.kwargs
    ) -> Result | None:
        """Go through a flow, and those that follow it. Return the last command's result."""
        course: Course | None = Course(about(flow, *args, **kwargs), VERBS.find, self.recalled)
        result = None
        while course:
            course, sent = await self._go_through(course)
            result = sent or result
        action, self._chosen_action = self._chosen_action, ""
        if action:
            await self.app.screen.run_action(action)
        return result

    def begin(
        self, flow: Callable[Concatenate[View, P], Flow], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Run a flow as a task of its own."""
        self.start(self.run(flow, *args, **kwargs))

    async def follow(self, send: Send | None) -> Result | None:
        """Carry out a flow's ending."""
        return await self.run(lambda _: asking.ending(send))

    async def _go_through(self, course: Course) -> tuple[Course | None, Result | None]:
        """Ask and send. Return what follows, and the result of the command."""
        done: Position | Sent | None = course.at(self.view)
        typed = Typed()
        while isinstance(done, Position):
            at = await self._ask_through(done)
            done = await self._carry_out(at, typed)
        if done is None:
            return None, None
        send, result = done
        if send.file:
            await self.save(send.file)
        if send.opens_a_file:
            self._chosen_action = "import"
        if send.warning:
            self.tell(send.warning, "warning")
        return course.after(send, result), result

    async def _ask_through(self, at: Position) -> Position:
        """No option shifts while its question is open. Each answer is then checked afresh."""
        overlaid = False
        try:
            while True:
                self._announce(at)
                if not isinstance(ask := at.now, Ask) or ask.manner is AskKind.ADJUST:
                    return at
                if ask.overlay:
                    overlaid = True
                    self.app.show_overlay(ask.overlay)
                at = at.answer(await self._put(ask, at.written))
                if at.now:
                    view = await self.catch_up() if isinstance(at.now, Send) else self.view
                    at = at.against(view)
        finally:
            if overlaid:
                self.app.show_overlay(Overlay())

    async def _tell_result(self, verb: Verb, result: Result) -> None:
        if verb.lists and not self.app.shows_whole_line:
            await self.report(verb.name.capitalize(), result)
        else:
            await super()._tell_result(verb, result)

    async def save(self, file: File) -> None:
        """Write it where this table's exports go, and say where that is."""
        path = await self.call(lambda: write_new(self.table.exports_folder, file.name, file.text))
        self.tell(f"Wrote {path}")

    def _announce(self, at: Position) -> None:
        if at.select:
            self.app.select_token(at.select)
        for remark in at.remarks:
            self.tell(remark)
        for warning in [*at.warnings, CHANGED] if at.changed else at.warnings:
            self.tell(warning, "warning")
        at.changed = False

    async def _carry_out(self, at: Position, typed: Typed) -> Position | Sent | None:
        """A dialog sends its own command, so that a refusal leaves it open.

        It closes with a position if there is something to ask again first.
        """
        if isinstance(at.now, RollAsk):
            from fallen_tui.ui.dialogs.roll import RollDialog

            return await self.ask(RollDialog(at))
        if isinstance(at.now, Ask):  # Creation has a screen of its own.
            from fallen_tui.campaign.roster.creation import StepAsk

            assert isinstance(at.now, StepAsk)
            await self.app.open("new", "", "", at.now.draft.replaces, self.app.seat)
        if not isinstance(send := at.now, Send):
            return None
        if send.select:
            self.app.select_token(send.select)
        if send.notice:
            self.tell(send.notice)
        if send.page and send.page.one_line:
            from fallen_tui.ui.dialogs.in_place import LineEditor

            rows = self.app.screen.focused
            row = rows.cursor_region if isinstance(rows, Rows) else None
            return await self.ask(LineEditor(at, typed, row)) or Sent(send, None)
        if send.page:
            from fallen_tui.ui.dialogs.editor import Editor

            return await self.ask(Editor(at, typed)) or Sent(send, None)
        if send.form:
            from fallen_tui.ui.dialogs.form import FormDialog

            return await self.ask(FormDialog(at, typed)) or Sent(send, None)
        return Sent(send, await self.submit(order) if (order := at.command) else None)

    async def _put(self, ask: Ask, written: str) -> str:
        title = plain(ask.title)
        answer: str | None = None
        match ask.manner:
            case AskKind.QUICK:
                answer = await self._quickly(ask)
            case AskKind.MENU:
                answer = await self._choose(ask)
            case AskKind.SEARCH:
                answer = await self._search(ask, written if ask.free else "")
            case AskKind.BROWSE:
                from fallen_tui.ui.dialogs.browser import Browser

                answer = await self.ask(Browser(ask))
            case AskKind.WRITE:
                line = await self.line(title, plain(ask.text), written)
                answer = line and OWN_WORDS + line
            case AskKind.READ:
                await self.read(title, section_lines(ask.sections) or [ask.text])
        return answer or BACK

    async def _quickly(self, ask: Ask) -> str:
        """Where all four arrows aim something, Enter lists the other keys, its own first."""
        hints = self._hints(ask)
        if not (rows := beyond_the_arrows(hints)):
            return await self.key(ask.title, hints)
        from fallen_tui.ui.dialogs.menu import Menu

        hints["enter"] = [hints["enter"], "…"]
        taught = {_KEY_NAMES.get(name, name): name for _, name in rows}
        answer: str | None = None
        while answer is None:
            if (answer := await self.key(ask.title, hints)) == "enter":
                title = plain(ask.title).rstrip(":")
                answer = await self.ask(Menu(title, rows, leave="go back", taught=taught))
        return answer

    async def _choose(self, ask: Ask) -> str | None:
        """Keys are taught as they are bound now, since a user's settings can move them."""
        from fallen_tui.ui.dialogs.menu import Menu

        nodes = filter(None, [self.app.screen, self.app.screen.focused])
        bound = {k.binding.id: k for one in nodes for k in keys_of(one, self.app.preferences.keys)}
        rows: list[tuple[Showable, str]] = []
        taught: dict[str, str] = {}
        for one in ask.options:
            key = bound.get(slug(one.shortcut))
            hint = key_hint(key.shown if key else "")
            label, preview = plain(one.label), plain(one.preview)
            gap = "  " if label[-1:].strip() and preview[:1].isalnum() else ""
            rows.append(([one.label, gap, one.preview, hint], one.key))
            if key:
                taught.setdefault(key.name, one.key)
        at = next((n for n, one in enumerate(ask.options) if one.key == ask.suggested), 0)
        digits = {one.key: one.digit for one in ask.options if one.digit}
        menu = Menu(plain(ask.title), rows, ask.text, ask.leave or "close", taught, at, digits)
        return await self.ask(menu)

    def _hints(self, ask: Ask) -> dict[str, Showable]:
        """Every option works, but spare ones show only while the question fits one line.

        If that is not enough, the numbers do without their previews.
        """

        def hints(options: Iterable[Option]) -> dict[str, Showable]:
            labels: dict[str, Showable] = {one.key: [one.label, one.preview] for one in options}
            # The way to a fuller form comes last.
            more = {"enter": labels.pop("enter")} if any(one.spare for one in ask.options) else {}
            labels |= {one.key: [one.label, " ✓" if one.on else ""] for one in ask.switches}
            return labels | more

        room = self.app.size.width - 3 - as_content(ask.title).cell_length
        shown = list(ask.options)
        needed = [one for one in shown if not one.spare]
        if len(needed) < len(shown) and hints_width(hints(needed)) > room:
            shown = [one if one.label else evolve(one, preview="") for one in shown]
        for spare in [one for one in reversed(shown) if one.spare]:
            if hints_width(hints(shown)) > room:
                shown.remove(spare)
        return hints(shown)

    async def _search(self, ask: Ask, written: str) -> str | None:
        from fallen_tui.ui.dialogs.picker import Picker

        picks = [
            Candidate(
                o.key, plain(o.label), o, (o.kind and f"{o.kind:10}") + plain(o.preview), o.aliases
            )
            for o in ask.options
        ]
        picker = Picker(plain(ask.title), picks, free=ask.free, free_last=ask.free_last)
        picker.search.value = written
        pick = await self.ask(picker)
        return pick and (pick.id if pick.value else OWN_WORDS + pick.id)

    # The rest serve what only a terminal has, such as hosting and files, which need not be flows.

    async def menu(
        self,
        title: str,
        options: Iterable[tuple[Showable, T]],
        text: Showable = "",
        *,
        leave: str = "close",
    ) -> T | None:
        from fallen_tui.ui.dialogs.menu import Menu

        return await self.ask(Menu(title, list(options), text, leave))

    async def pick(self, title: str, picks: Iterable[Candidate]) -> Candidate | None:
        from fallen_tui.ui.dialogs.picker import Picker

        return await self.ask(Picker(title, list(picks)))

    async def read(self, title: str, lines: Iterable[RichText]) -> None:
        from fallen_tui.ui.dialogs.reader import Reader

        await self.ask(Reader(title, *lines))

    async def report(self, title: str, result: Result) -> None:
        await self.read(title, [result.message, *((text, WARY) for text in result.warnings)])

    async def line(self, title: str, advice: str, start: str = "") -> str | None:
        from fallen_tui.ui.dialogs.reader import LineDialog

        return await self.ask(LineDialog(title, advice, start))

    async def line_until(
        self, title: str, advice: str, use: Callable[[str], Awaitable[T]], start: str = ""
    ) -> T | None:
        """If the line is refused, ask again with it and with the cause."""
        from fallen_tui.ui.dialogs.reader import LineDialog

        fault = ""
        while typed := await self.ask(LineDialog(title, advice, start, fault)):
            try:
                return await use(typed)
            except Refusal as error:
                start, fault = typed, str(error)
        return None


def prompter_of(node: DOMNode) -> Prompter:
    prompter = controller_of(node)
    assert isinstance(prompter, Prompter)
    return prompter
