"""A link as a QR code, for a phone's camera."""

from collections.abc import Callable
from itertools import zip_longest

from fallen_tui.network.shared.invitation import COLOURS, qr_lines
from fallen_tui.text.spans import STRONG, WARY
from fallen_tui.ui.clipboard import copy_hint
from fallen_tui.ui.dialogs.dialog import WIDTH, Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import as_content, joined, wrapped
from fallen_tui.ui.widgets.drawing import Prose

_LEAST_FOR_WORDS = 16


class CodeDialog(Dialog[None]):
    BINDINGS = [quiet("enter", "cancel"), quiet("c", "copy"), quiet("p", "picture")]

    def __init__(self, title: str, link: str, advice: str, picture: Callable[[], object]) -> None:
        hints = {"c": "copy the link", "p": "open as a picture", "escape": "close"}
        super().__init__(title, hints)
        self._picture = picture
        self._link, self._advice, self._text = link, advice, Prose(" ")
        self.body = [self._text]

    def fit(self) -> None:
        """Part of a code is of no use, so a small window gets the link alone."""
        code, width = qr_lines(self._link), min(WIDTH, self.app.size.width - 4)
        link, beside = wrapped(as_content((self._link, STRONG)), width), width - len(code[0]) - 2
        if len(code) + len(link) > self.lines_free or beside < _LEAST_FOR_WORDS:
            small = "To see its code, open it as a picture or make the window larger.", WARY
            self._text.say(joined([self._advice, *link, small], "\n"))
            return
        words = [
            one for part in self._advice.split("\n") for one in wrapped(as_content(part), beside)
        ]
        pairs = zip_longest(code, [as_content(), *words][: len(code)], fillvalue="")
        self._text.say(
            joined([*(as_content((row, COLOURS), "  ", text) for row, text in pairs), *link], "\n")
        )

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._link)
        self.controller.tell(copy_hint())

    def action_picture(self) -> None:
        self._picture()
