"""A list with a cursor that stays on its row, whatever changes around it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from attrs import frozen
from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Region

from fallen_tui.text.spans import ACCENT, CURSOR, GUTTER, MUTED, Entry, RichText, plain, spans
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import Showable, as_content, wrapped
from fallen_tui.ui.theme import style_of
from fallen_tui.ui.widgets.drawing import Drawing


@frozen
class ListRow:
    key: str  # empty for a heading or a remark, which the cursor passes over
    content: Content
    value: Any = None
    wrap: int | None = None  # the indent of further lines; None cuts the row short instead
    terms: tuple[str, ...] = ()  # glossary entries that it mentions


def row_of(entry: Entry, *line: Showable, wrap: int | None = None) -> ListRow:
    return ListRow(entry.key, as_content(*line), entry.value, wrap, entry.terms)


def remark(text: str) -> ListRow:
    return ListRow("", as_content((text, MUTED)), wrap=0)


def text_rows(paragraphs: Iterable[RichText]) -> list[ListRow]:
    """Each line wraps under the end of its gutter, or else past its own indent and bullet."""
    lines: list[list[tuple[str, str]]] = []
    for paragraph in paragraphs:
        lines.append([])
        for text, role in spans(paragraph):
            first, *rest = text.split("\n")
            lines[-1].append((first, role))
            lines += [[(part, role)] for part in rest]
    return [ListRow("", as_content(line), wrap=_indent(line)) for line in lines]


def _indent(line: list[tuple[str, str]]) -> int:
    if ends := [n for n, (_, role) in enumerate(line, 1) if GUTTER in role.split()]:
        return cell_len(plain(line[: ends[-1]]))
    return len(plain(line)) - len(plain(line).lstrip(" ·"))


class Rows(Drawing, can_focus=True):
    BINDINGS = [
        quiet("up", "step(-1)"),
        quiet("down", "step(1)"),
        quiet("pageup", "page(-1)"),
        quiet("pagedown", "page(1)"),
        quiet("home", "step(-9999)"),
        quiet("end", "step(9999)"),
    ]

    def __init__(
        self, rows: Sequence[ListRow] = (), *, most: int = 0, name: str | None = None
    ) -> None:
        """With `most`, it is as tall as its rows, up to that many lines."""
        super().__init__(name=name)
        self.rows = list(rows)
        self.most = most
        self.always_lit = self.follows_mouse = False
        self.on_move: Callable[[], object] = lambda: None
        self.on_choose: Callable[[], object] | None = None  # for a list where one click chooses
        self._key, self._index, self._top = "", 0, 0
        self._follow = True
        self.beyond = (0, 0)  # lines out of sight, above and below

    def room(self) -> tuple[int, int]:
        """The last column is kept for the marks that say there is more."""
        return self.size.width - 1, self.size.height

    @property
    def selected(self) -> ListRow | None:
        live = [row for row in self.rows if row.key]
        if not live:
            return None
        keys = [row.key for row in live]
        self._index = (
            keys.index(self._key) if self._key in keys else min(self._index, len(live) - 1)
        )
        self._key = keys[self._index]
        return live[self._index]

    @property
    def value(self) -> Any:
        return row.value if (row := self.selected) else None

    @property
    def at(self) -> tuple[str, str]:
        """Split the cursor's `kind:name`, in a list of several kinds of thing."""
        kind, _, name = (row.key if (row := self.selected) else "").partition(":")
        return kind, name

    @property
    def cursor_region(self) -> Region | None:
        """Return where the cursor's row begins on the screen, if it is in sight."""
        lines = (line for line, key in self.hits if key and key == self._key)
        return next((line.translate(self.content_region.offset) for line in lines), None)

    def fill(self, rows: Sequence[ListRow], *, restart: bool = False) -> None:
        self.rows = list(rows)
        if restart:
            self._key, self._index, self._top, self._follow = "", 0, 0, True
        self.redraw()

    def select(self, key: str) -> None:
        self._key, self._follow = key, True
        self.redraw()
        self.on_move()

    def action_step(self, by: int) -> None:
        live = [row for row in self.rows if row.key]
        if not self.selected or not 0 <= self._index + by < len(live):
            self.scroll_lines(by)
        if live:
            follow = 0 <= self._index + by < len(live) or abs(by) > 1
            self._key, self._follow = live[max(0, min(len(live) - 1, self._index + by))].key, follow
            self.redraw()
            self.on_move()

    def action_page(self, direction: int) -> None:
        self.action_step(direction * max(2, self.size.height - 1))

    def scroll_lines(self, by: int) -> None:
        self._top, self._follow = self._top + by, False
        self.redraw()

    def _lines_of(self, row: ListRow, width: int) -> list[Content]:
        if row.wrap is not None:
            return wrapped(row.content, width, row.wrap)
        lines = row.content.split("\n") if "\n" in row.content.plain else [row.content]
        return [line.truncate(width, ellipsis=True) for line in lines]

    def draw(self, width: int, height: int) -> Sequence[Content]:
        selected = self.selected
        lines = [(row, line) for row in self.rows for line in self._lines_of(row, width)]
        height = min(len(lines), self.most) if self.most else height
        own = [index for index, (row, _) in enumerate(lines) if row is selected]
        if own and self._follow:
            first = own[0] if self._index or own[-1] >= height else 0
            self._top = min(max(self._top, own[-1] - height + 1), first)
        self._top = max(0, min(self._top, len(lines) - height))
        self.beyond = self._top, max(0, len(lines) - height - self._top)
        drawn = []
        for y, (row, line) in enumerate(lines[self._top : self._top + height]):
            if row is selected and (self.has_focus or self.always_lit):
                line = line.pad_right(width - line.cell_length).stylize_before(style_of(CURSOR))
            drawn.append(line)
            self.hits.append((Region(0, y, width, 1), row.key))
        for y, count, arrow in ((0, self.beyond[0], "▲"), (-1, self.beyond[1], "▼")):
            if count and drawn:
                drawn[y] = as_content(drawn[y].truncate(width, pad=True), (arrow, ACCENT))
        return drawn

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.x - self.gutter.left == self.room()[0] and any(self.beyond):
            height = self.size.height
            self.scroll_lines((height - 1) * (1 if event.y - self.gutter.top >= height / 2 else -1))
        elif key := self.hit(event):
            self.select(key)
            if self.on_choose:
                self.on_choose()
            elif event.chain == 2:
                self.app.simulate_key("enter")

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.follows_mouse and (key := self.hit(event)) and key != self._key:
            self.select(key)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(2)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-2)
