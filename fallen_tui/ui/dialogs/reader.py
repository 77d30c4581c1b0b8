"""The two plainest dialogs: text to read, and one line to write."""

from itertools import accumulate

from fallen_tui.text.spans import BAD, MUTED, RichText
from fallen_tui.ui.dialogs.dialog import WIDTH, Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import wrapped
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.inputs import LineInput
from fallen_tui.ui.widgets.rows import Rows, text_rows


class Reader(Dialog[None]):
    BINDINGS = [quiet("enter,q,question_mark", "cancel")]
    LIGHT = True

    def __init__(self, title: str, *paragraphs: RichText) -> None:
        super().__init__(title, {"escape": "close"})
        self.text = Rows(text_rows(paragraphs))
        self.body = [self.text]

    def fit(self) -> None:
        self.text.most = self.lines_free
        lengths = (len(wrapped(row.content, WIDTH, row.wrap or 0)) for row in self.text.rows)
        long = any(total > self.lines_free for total in accumulate(lengths))
        scrolling = {"up down": "scroll", "pageup pagedown": "page"} if long else {}
        self.hints.hints = scrolling | {"escape": "close"}


class LineDialog(Dialog[str]):
    def __init__(self, title: str, advice: str, start: str = "", fault: str = "") -> None:
        super().__init__(title, {"enter": "done"})
        self.advice = Prose([(advice, MUTED), (fault and f"\n\n{fault}", BAD)])
        self.input = LineInput(start)
        self.advice.styles.margin = (0, 1, 1, 0)
        self.body = [self.advice, self.input]

    def on_input_submitted(self) -> None:
        if typed := self.input.value.strip():
            self.answer(typed)
