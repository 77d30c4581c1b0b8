"""A short numbered list."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from textual import events

from fallen_tui.text.spans import STRONG
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import Showable, as_content
from fallen_tui.ui.widgets.rows import ListRow, Rows

T = TypeVar("T")
_KEYS = "123456789abcdefghijklmnopqrstuvwxyz"


class Menu(Dialog[T]):
    BINDINGS = [quiet("enter", "choose")]
    LIGHT = True

    def __init__(
        self,
        title: str,
        options: Sequence[tuple[Showable, T]],
        text: Showable = "",
        leave: str = "close",
        taught: Mapping[str, T] | None = None,
        at: int = 0,
        digits: Mapping[T, int] | None = None,
    ) -> None:
        """`taught` has the keys that the labels name, which work here as they do outside.

        Where some options have `digits` of their own, no other is given one.
        """
        super().__init__(title, {"enter": "choose, or press its number", "escape": leave})
        self._taught, self._digits = taught or {}, digits or {}
        self.list = Rows()
        self.list.on_choose, self.list.follows_mouse = self.action_choose, True
        self.offer(options, text)
        self._at = at
        self.body = [self.list]

    def on_mount(self) -> None:
        if self._at:
            self.list.select([row.key for row in self.list.rows if row.key][self._at])

    def offer(self, options: Sequence[tuple[Showable, T]], text: Showable) -> None:
        above = as_content(text)
        rows = [ListRow("", above, wrap=0), ListRow("", as_content())] if above else []
        keys = _KEYS[:9] if self._taught else _KEYS  # a letter must not have two meanings
        free = iter(keys[9:] if self._digits else keys)
        for index, (label, value) in enumerate(options):
            own = self._digits.get(value) if self._digits else None
            name = str(own) if own else next(free, " ")
            line = as_content((f"{name:2} ", STRONG), label)
            unique = name.strip() and all(row.key != name for row in rows)
            rows.append(ListRow(name if unique else f"row-{index}", line, value, 3))
        self.list.fill(rows)

    def fit(self) -> None:
        self.list.most = self.lines_free

    def action_choose(self) -> None:
        self.answer(self.list.value)

    def on_key(self, event: events.Key) -> None:
        if row := next((row for row in self.list.rows if row.key == event.character), None):
            event.stop()
            self.answer(row.value)
        elif event.key in self._taught and event.key != "enter":
            event.stop()
            self.answer(self._taught[event.key])
