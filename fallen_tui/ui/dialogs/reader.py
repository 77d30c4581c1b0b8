"""Text to read and scroll."""

import re
from collections.abc import Sequence
from itertools import accumulate

from textual.app import ComposeResult
from textual.content import Content

from fallen_tui.ui.dialogs.dialog import WIDTH, Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import wrapped
from fallen_tui.ui.widgets.rows import ListRow, Rows


def _hanging(line: Content) -> int:
    """A wrapped line goes on under its last column."""
    columns = list(re.finditer(r"\s{2,}(?:· )?", line.plain[:24]))
    return columns[-1].end() if columns else 0


class Reader(Dialog[None]):
    BINDINGS = [quiet("enter,q,question_mark", "cancel")]
    LIGHT = True

    def __init__(self, title: str, lines: Sequence[Content]) -> None:
        super().__init__(title, {"escape": "close"})
        self.text = Rows([ListRow("", line, wrap=_hanging(line)) for line in lines])

    def body(self) -> ComposeResult:
        yield self.text

    def fit(self) -> None:
        self.text.most = self.lines_free
        lengths = (len(wrapped(row.content, WIDTH, row.wrap or 0)) for row in self.text.rows)
        long = any(total > self.lines_free for total in accumulate(lengths))
        scrolling = {"up down": "scroll", "pageup pagedown": "page"} if long else {}
        self.hints.hints = scrolling | {"escape": "close"}
