"""A screen's keys on one page. The one at the cursor is explained, and a click uses it."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region

from fallen_tui.drawing.cells import cell
from fallen_tui.ui.dialogs.dialog import WIDTH, Dialog
from fallen_tui.ui.keys import Key, quiet
from fallen_tui.ui.text import ink, wrapped
from fallen_tui.ui.theme import style_of
from fallen_tui.ui.widgets.drawing import Drawing
from fallen_tui.words.roles import CURSOR, MUTED, STRONG

Group = tuple[str, list[Key]]  # under a heading

COMMANDS = "commands"
_KEY, _CELL = 6, 19


def _rows(keys: list[Key], width: int) -> list[list[Key]]:
    across = max(1, width // _CELL)
    return [keys[start : start + across] for start in range(0, len(keys), across)]


class _Page(Drawing):
    def __init__(self, about: str, groups: list[Group], use: Callable[[Key], object]) -> None:
        super().__init__()
        self.groups, self.most = groups, 0
        self._about, self._use = ink((about, MUTED)), use
        self._grid: list[list[Key]] = []  # the keys on show, in rows
        self._row = self._column = 0

    @property
    def current(self) -> Key:
        row = self._grid[self._row]
        return row[min(self._column, len(row) - 1)]

    def room(self) -> tuple[int, int]:
        return min(WIDTH, self.app.size.width - 4), self.most

    def fitting(self) -> int:
        """How many groups show: the screen's, the first panel's, and more if there is room."""
        width, height = self.room()
        free = height - len(wrapped(self._about, width)) - 2
        needs = accumulate(2 + len(_rows(keys, width)) for _, keys in self.groups)
        return max(2, sum(need <= free for need in needs))

    def draw(self, width: int, height: int) -> Sequence[Content]:
        lines, self._grid = wrapped(self._about, width), []
        for heading, keys in self.groups[: self.fitting()]:
            lines += [ink(), ink((heading, "bold"))]
            for row in _rows(keys, width):
                self._grid.append(row)
                lines.append(self._line(row, len(lines)))
        # Panels differ in length, and the dialog should stay still as they go by.
        if self.fitting() < len(self.groups):
            lines += [ink()] * (height - 2 - len(lines))
        binding = self.current.binding
        return [*lines, ink(), ink((binding.description, "bold"), "  ", binding.tooltip)]

    def _line(self, row: list[Key], y: int) -> Content:
        cells, number = [], len(self._grid) - 1
        for column, key in enumerate(row):
            label = cell(f" {key.binding.description}", _CELL - _KEY)
            text = ink((key.shown.rjust(_KEY), STRONG), label)
            lit = (number, column) == (self._row, min(self._column, len(row) - 1))
            cells.append(text.stylize_before(style_of(CURSOR)) if lit else text)
            self.hits.append((Region(column * _CELL, y, _CELL, 1), f"{number} {column}"))
        return ink(*cells)

    def step(self, down: int, across: int) -> None:
        self._row = (self._row + down) % len(self._grid)
        if across:
            row = self._grid[self._row]
            self._column = (min(self._column, len(row) - 1) + across) % len(row)
        self.redraw()

    def turn(self) -> None:
        """On to the groups that did not fit."""
        shown = self.fitting()
        self.groups[1:] = self.groups[shown:] + self.groups[1:shown]
        self.restart()

    def restart(self) -> None:
        self._row = self._column = 0
        self.redraw()

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if place := self.hit(event):
            self._row, self._column = map(int, place.split())
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        if self.hit(event):
            self.on_mouse_move(event)
            self._use(self.current)


class Help(Dialog[Key | str]):
    """Answers with the key to use, or with COMMANDS."""

    LIGHT = True
    BINDINGS = [
        quiet("up", "step(-1, 0)"),
        quiet("down", "step(1, 0)"),
        quiet("left", "step(0, -1)"),
        quiet("right", "step(0, 1)"),
        quiet("enter", "use"),
        quiet("tab", "turn", priority=True),
        quiet("question_mark", "commands"),
        quiet("q", "cancel"),
    ]

    def __init__(self, about: str, groups: list[Group], *, commands: bool) -> None:
        super().__init__("Help", {})
        self.page, self._commands = _Page(about, groups, self.answer), commands

    def body(self) -> ComposeResult:
        self.page.styles.height = "auto"
        yield self.page

    def fit(self) -> None:
        self.page.most = self.lines_free
        self.page.restart()
        hints = {"up down": "explain", "enter": "use"}
        hints |= {"tab": "other panels"} if self.page.fitting() < len(self.page.groups) else {}
        hints |= {"question_mark": "typed commands"} if self._commands else {}
        self.hints.hints = hints | {"escape": "close"}

    def action_step(self, down: int, across: int) -> None:
        self.page.step(down, across)

    def action_turn(self) -> None:
        self.page.turn()

    def action_use(self) -> None:
        self.answer(self.page.current)

    def action_commands(self) -> None:
        self.answer(COMMANDS if self._commands else None)
