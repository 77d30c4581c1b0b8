"""One value, edited over the row that shows it."""

from textual.geometry import Region

from fallen_tui.engine.stepping import Position, Typed
from fallen_tui.text.spans import MUTED, RichText
from fallen_tui.ui.dialogs.editor import Editor
from fallen_tui.ui.keys import quiet

_NARROWEST = 48
_TALLEST = 9  # with its frame, and advice or a refusal of three lines


class LineEditor(Editor):
    BINDINGS = [quiet("enter", "save", priority=True)]

    def __init__(self, at: Position, typed: Typed, row: Region | None) -> None:
        """Without a row to stand on, it is in the middle of the window."""
        super().__init__(at, typed)
        assert at.send.page
        self._row, self._advice = row, at.send.page.advice
        self.hints.hints = {"enter": "done", "escape": "cancel"}

    def fit(self) -> None:
        self.below.most = 3
        self.area.styles.height, self.area.styles.max_height = "auto", 3
        if row := self._row:
            window = self.app.size
            width = min(window.width, max(_NARROWEST, row.width + 4))
            left, top = (
                min(row.x - 2, window.width - width),
                min(row.y - 1, window.height - _TALLEST),
            )
            self.styles.align = "left", "top"
            self.styles.background = "transparent"
            self.box.styles.width, self.box.styles.offset = width, (left, max(0, top))

    def begin(self) -> None:
        """Typing replaces the value, and an arrow keeps it."""
        self.area.select_all()

    def remark(self) -> RichText:
        return self._advice, MUTED

    def action_cancel(self) -> None:
        self.answer(None)
