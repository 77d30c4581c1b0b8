"""Text to read and scroll."""

import re
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content

from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.widgets.rows import Row, Rows


def _hanging(line: Content) -> int:
    """A wrapped line goes on under its last column."""
    columns = list(re.finditer(r"\s{2,}(?:· )?", line.plain[:24]))
    return columns[-1].end() if columns else 0


class Reader(Dialog[None]):
    BINDINGS = [quiet("enter,q,question_mark", "cancel")]
    LIGHT = True

    def __init__(self, title: str, lines: Sequence[Content]) -> None:
        super().__init__(title, {"up down": "scroll", "pageup pagedown": "page", "escape": "close"})
        self.text = Rows([Row("", line, wrap=_hanging(line)) for line in lines])

    def body(self) -> ComposeResult:
        yield self.text

    def fit(self) -> None:
        self.text.most = self.lines_free
