"""A screen's keys on one page. The one at the cursor is explained, and a click uses it."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region

from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.keys import Key, quiet
from fallen_tui.ui.text import cell, ink, wrapped
from fallen_tui.ui.theme import CURSOR, MUTED, STRONG
from fallen_tui.ui.widgets.drawing import Drawing

Group = tuple[str, list[Key]]  # under a heading

COMMANDS = "commands"
_KEY, _CELL = 6, 19


class _Page(Drawing):
    """The first group always shows, with as many of the rest as fit."""

    def __init__(self, about: str, groups: list[Group], use: Callable[[Key], object]) -> None:
        super().__init__()
        self.groups, self.most = groups, 0
        self._about, self._use = about, use
        self._grid: list[list[Key]] = []  # the keys on show, in rows
        self._row = self._column = self._shown = 0

    @property
    def current(self) -> Key:
        row = self._grid[self._row]
        return row[min(self._column, len(row) - 1)]

    def draw(self, width: int, height: int) -> Sequence[Content]:
        lines, across = wrapped(ink((self._about, MUTED)), width - 1), max(1, width // _CELL)
        self._grid, self._shown = [], 0
        for heading, keys in self.groups:
            rows = [keys[start : start + across] for start in range(0, len(keys), across)]
            if self._shown > 1 and len(lines) + len(rows) + 4 > self.most:
                break
            self._shown += 1
            lines += [ink(), ink((heading, "bold"))]
            for row in rows:
                self._grid.append(row)
                lines.append(self._line(row, len(lines)))
        # Panels differ in length, and the dialog should stay still as they go by.
        if self._shown < len(self.groups):
            lines += [ink()] * (self.most - 2 - len(lines))
        binding = self.current.binding
        return [*lines, ink(), ink((binding.description, "bold"), "  ", binding.tooltip)]

    def _line(self, row: list[Key], y: int) -> Content:
        cells, number = [], len(self._grid) - 1
        for column, key in enumerate(row):
            label = cell(f" {key.binding.description}", _CELL - _KEY)
            text = ink((key.shown.rjust(_KEY), STRONG), label)
            lit = (number, column) == (self._row, min(self._column, len(row) - 1))
            cells.append(text.stylize_before(CURSOR) if lit else text)
            self.hits.append((Region(column * _CELL, y, _CELL, 1), f"{number} {column}"))
        return ink(*cells)

    def step(self, down: int, across: int) -> None:
        self._row = (self._row + down) % len(self._grid)
        self._column = (self._column + across) % len(self._grid[self._row if across else 0])
        self.redraw()

    def turn(self) -> None:
        """On to the groups that did not fit."""
        self.groups[1:] = self.groups[self._shown :] + self.groups[1 : self._shown]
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
        hints = {"up down": "explain", "enter": "use"}
        hints |= {"tab": "other panels"} if len(groups) > 2 else {}
        hints |= {"question_mark": "typed commands"} if commands else {}
        super().__init__("Help", hints | {"escape": "close"})
        self.page, self._commands = _Page(about, groups, self.answer), commands

    def body(self) -> ComposeResult:
        self.page.styles.height = "auto"
        yield self.page

    def fit(self) -> None:
        self.page.most = self.lines_free
        self.page.restart()

    def action_step(self, down: int, across: int) -> None:
        self.page.step(down, across)

    def action_turn(self) -> None:
        self.page.turn()

    def action_use(self) -> None:
        self.answer(self.page.current)

    def action_commands(self) -> None:
        self.answer(COMMANDS if self._commands else None)
