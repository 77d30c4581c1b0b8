"""Several lines of text, with a live preview if one is given."""

from collections.abc import Awaitable, Callable

from textual.app import ComposeResult
from textual.widgets import TextArea

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import printable
from fallen_tui.ui.controller import task
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import Piece, ink
from fallen_tui.ui.widgets.rows import Row, Rows
from fallen_tui.words.roles import BAD


class Editor(Dialog[bool]):
    """It stays open if `save` refuses. Without a preview, closing it saves."""

    BINDINGS = [quiet("ctrl+s", "save", priority=True), quiet("ctrl+r", "discard", priority=True)]

    def __init__(
        self,
        title: str,
        text: str,
        save: Callable[[str], Awaitable[object]],
        preview: Callable[[str], Piece] | None = None,
    ) -> None:
        hints = (
            {"ctrl+s": "add"}
            if preview
            else {"ctrl+r": "discard changes", "escape": "save and close"}
        )
        super().__init__(title, hints)
        self._start, self._save, self._preview = printable(text, tabs=True), save, preview
        self.area = TextArea(self._start, highlight_cursor_line=False)
        self.below = Rows()
        self.below.can_focus = False

    def body(self) -> ComposeResult:
        yield from (self.area, self.below)

    def fit(self) -> None:
        self.below.most = min(12, self.lines_free // 2) if self._preview else 2
        self.area.styles.height = min(16, self.lines_free - self.below.most)

    def on_mount(self) -> None:
        self.area.move_cursor(self.area.document.end)
        self.on_text_area_changed()

    def _say(self, text: Piece) -> None:
        self.below.fill([Row("", ink(text), wrap=0)])

    def on_text_area_changed(self) -> None:
        try:
            self._say(self._preview(self.area.text) if self._preview else "")
        except Refusal as error:
            self._say((str(error), BAD))

    @task
    async def action_save(self) -> None:
        try:
            if self._preview or self.area.text != self._start:
                await self._save(self.area.text)
            self.answer(True)
        except Refusal as error:
            self._say((str(error), BAD))

    def action_discard(self) -> None:
        self.answer(None)

    def action_cancel(self) -> None:
        if self._preview:
            self.answer(None)
        else:
            self.action_save()
