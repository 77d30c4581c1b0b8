"""A list under headings, with whatever is at the cursor to read beside it."""

from itertools import groupby

from textual.containers import Horizontal

from fallen_tui.engine.steps import Ask, Option
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.spans import STRONG, plain
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import Showable, as_content, section_lines, spread, wrapped
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.rows import ListRow, Rows, text_rows

_FRAME = 4  # the cells that a pane's border, padding and scroll marks take
_WIDEST, _TALLEST = 120, 32
_NARROWEST_LIST = 28


class Browser(Dialog[str]):
    """It is answered with the key of an option. A click only reads one, and a second takes it."""

    LIGHT = True
    BINDINGS = [
        quiet("enter", "choose"),
        quiet("up", "step(-1)"),
        quiet("down", "step(1)"),
        quiet("home", "step(-9999)"),
        quiet("end", "step(9999)"),
        quiet("left,pageup", "read_on(-1)"),
        quiet("right,pagedown", "read_on(1)"),
    ]

    def __init__(self, ask: Ask) -> None:
        super().__init__("", {})
        self._ask, self._room = ask, (0, 0)  # for what is read
        self.list, self.reading = Rows(), Rows()
        for pane in (self.list, self.reading):
            pane.can_focus = False
            pane.add_class("framed")
        self.list.always_lit, self.list.on_move = True, self._read
        self._panes = Horizontal(self.list, self.reading)
        self.body = [self._panes, Prose(ask.text)]

    def fit(self) -> None:
        """Its size is fixed, so that nothing moves as the cursor does."""
        ask, size = self._ask, self.app.size
        width, title = min(size.width, _WIDEST), as_content(ask.title)
        labels = (as_content(" ", one.label, "  ", one.preview) for one in ask.options)
        wanted = _FRAME + max(title.cell_length + 2, *(one.cell_length for one in labels))
        left = min(max(wanted, _NARROWEST_LIST), width * 9 // 20)
        below = 1 + (len(wrapped(as_content(ask.text), width - 2)) if plain(ask.text) else 0)
        height = max(3, min(_TALLEST, size.height - 1 - below))
        self.box.styles.width, self._panes.styles.height = width, height
        self.list.styles.width, self._room = left, (width - left - _FRAME, height - 2)
        self.list.border_title = title
        self.list.fill(self._rows(left - _FRAME))
        self._read()

    def on_mount(self) -> None:
        self.list.select(self._ask.suggested)

    def _rows(self, width: int) -> list[ListRow]:
        rows = []
        for heading, options in groupby(self._ask.options, lambda one: one.heading):
            rows += [ListRow("", as_content((heading, STRONG)), wrap=0)] if heading else []
            for one in options:
                label = as_content(" " if heading else "", one.label)
                line = (
                    spread(label, as_content(one.preview), width) if plain(one.preview) else label
                )
                rows.append(ListRow(one.key, line, one, wrap=3))
        return rows

    def _read(self) -> None:
        option: Option = self.list.value
        width, height = self._room
        lines = section_lines(option.sections)
        rows = text_rows(lines[1:] if lines[:1] == [""] else lines)
        self.reading.border_title = as_content(clip(plain(option.label).rstrip("…"), width - 2))
        self.reading.fill(rows, restart=True)
        hints: dict[str, Showable] = {"up down": "move", "enter": option.taking or "open"}
        if sum(len(wrapped(row.content, width, row.wrap or 0)) for row in rows) > height:
            hints["right"] = "read on"
        self.hints.hints = hints | {"escape": self._ask.leave or "close"}
        self.hints.redraw()

    def action_step(self, by: int) -> None:
        self.list.action_step(by)

    def action_read_on(self, direction: int) -> None:
        self.reading.scroll_lines(direction * max(1, self._room[1] - 2))

    def action_choose(self) -> None:
        self.answer(self.list.value.key)
