"""The typed line, with completion and history."""

from collections.abc import Awaitable, Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Input, Label

from fallen_tui.catalogue import complete, parse
from fallen_tui.engine.command import Command, Result
from fallen_tui.engine.completion import Completion
from fallen_tui.model.errors import Refusal
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.spans import ACCENT, BAD, MUTED
from fallen_tui.ui.controller import controller_of, task
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import as_content, joined
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.inputs import LineInput


class CommandLine(Vertical):
    BINDINGS = [
        quiet("escape", "close"),
        quiet("tab", "complete(1)"),
        quiet("shift+tab", "complete(-1)"),
        quiet("up", "recall(-1)"),
        quiet("down", "recall(1)"),
    ]

    def __init__(self, after: Callable[[Command, Result], Awaitable[None]]) -> None:
        super().__init__()
        self._after = after
        self.hint, self.input = Prose(), LineInput(select_on_focus=False)
        self._back_to: Widget | None = None
        self._cycle: tuple[Completion, int] | None = None
        self._recalled = 0

    def compose(self) -> ComposeResult:
        yield self.hint
        yield Horizontal(Label(": "), self.input)

    def open(self) -> None:
        self._back_to, self._recalled, self.display = self.screen.focused, 0, True
        self._put("")
        self.screen.set_focus(self.input)
        controller_of(self).app.show_view()

    def action_close(self) -> None:
        self.display = False
        self.screen.set_focus(self._back_to)
        controller_of(self).app.show_view()

    def on_descendant_blur(self, _: events.DescendantBlur) -> None:
        if self.screen.focused not in (None, self.input) and self.display:
            self.display = False
            controller_of(self).app.show_view()

    def _put(self, line: str) -> None:
        with self.input.prevent(Input.Changed):
            self.input.value = line
        self.input.cursor_position = len(line)
        self._advise()

    def _completions(self, start: int = 0) -> tuple[Completion, int]:
        return self._cycle or (complete(self.input.value, controller_of(self).view), start)

    def _advise(self) -> None:
        found, _ = self._completions()
        width = self.app.size.width - 2
        usage = clip(found.usage, width) or "Tab completes, ↑ recalls, Enter runs, Esc closes"
        self.hint.say(joined([(usage, MUTED), (clip("  ".join(found.words), width), ACCENT)], "\n"))

    def on_input_changed(self) -> None:
        self._cycle = None
        self._advise()

    def action_complete(self, step: int) -> None:
        found, index = self._completions(-1 if step > 0 else 0)
        if found.words:
            index = (index + step) % len(found.words)
            word, alone = found.words[index], len(found.words) == 1
            self._cycle = None if alone else (found, index)
            self._put(found.stem + word + (" " if alone and not word.endswith("=") else ""))

    def action_recall(self, step: int) -> None:
        lines = controller_of(self).app.typed_lines
        self._recalled, self._cycle = max(-len(lines), min(0, self._recalled + step)), None
        self._put(lines[self._recalled] if self._recalled else "")

    @task
    async def on_input_submitted(self) -> None:
        controller, line = controller_of(self), self.input.value.strip()
        self._cycle = None
        if not line:
            self.action_close()
            return
        if controller.app.typed_lines[-1:] != [line]:
            controller.app.typed_lines.append(line)
        try:
            order = parse(line, controller.view)
            result = await controller.submit(order)
        except Refusal as error:
            self.hint.say(as_content((str(error), BAD)))
            return
        self.action_close()
        await self._after(order, result)
