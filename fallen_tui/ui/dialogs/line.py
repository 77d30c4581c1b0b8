"""One line of text, such as a name or a path."""

from textual.app import ComposeResult

from fallen_tui.text.spans import MUTED
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.inputs import LineInput


class LineDialog(Dialog[str]):
    def __init__(self, title: str, advice: str, start: str = "") -> None:
        super().__init__(title, {"enter": "done"})
        self.advice, self.input = Prose((advice, MUTED)), LineInput(start)

    def body(self) -> ComposeResult:
        self.advice.styles.margin = (0, 1, 1, 0)
        yield from (self.advice, self.input)

    def on_input_submitted(self) -> None:
        if typed := self.input.value.strip():
            self.answer(typed)
