"""The frame that all dialogs share."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.filter import LineFilter
from textual.widget import Widget

from fallen_tui.text.drawing.cells import clip
from fallen_tui.ui.controller import Answering, Controller, controller_of
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.no_colour import BACKDROP
from fallen_tui.ui.text import Showable, as_content
from fallen_tui.ui.widgets.drawing import Drawing, Hints

T = TypeVar("T")
WIDTH = 76  # of the text within the frame


class Dialog(Answering[T]):
    BINDINGS = [quiet("escape", "cancel"), Binding("ctrl+t", "app.theme", show=False, id="theme")]
    body: Sequence[Widget]
    AUTO_FOCUS = ""
    LIGHT = False  # it holds nothing to lose, so a click outside closes it

    def __init__(self, title: str, hints: Mapping[str, Showable]) -> None:
        super().__init__()
        self.box = Vertical(id="box")
        self.retitle(title)
        self.hints = Hints({**hints, "escape": hints.get("escape", "cancel")})

    @property
    def controller(self) -> Controller:
        return controller_of(self)

    @property
    def lines_free(self) -> int:
        return max(4, self.app.size.height - 4)

    def retitle(self, title: str) -> None:
        self.box.border_title = as_content(clip(title, WIDTH - 4))

    def fit(self) -> None:
        """Share out the window's lines: at first, and whenever its size changes."""

    def get_line_filters(self) -> Sequence[LineFilter]:
        if not self.app.no_color:
            return super().get_line_filters()
        return [BACKDROP]

    def on_resize(self) -> None:
        self.fit()
        for drawing in self.query(Drawing):
            drawing.redraw()

    def on_click(self, event: events.Click) -> None:
        if self.LIGHT and event.widget is self:
            self.action_cancel()

    def compose(self) -> ComposeResult:
        with self.box:
            yield from self.body
            self.fit()
            yield self.hints

    def on_mount(self) -> None:
        if self.focused is None:
            self.set_focus(next(iter(self.focus_chain), None))

    def answer(self, value: T | None) -> None:
        if self.waiting:
            self.waiting = False
            self.dismiss(value)

    def action_cancel(self) -> None:
        self.answer(None)
