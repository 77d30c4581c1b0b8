"""The base of nearly every widget here: lines of text, each repainted only when it differs."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rich.segment import Segment
from textual import events
from textual.content import Content, Span
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.style import Style

from fallen_tui.text.spans import PICKED, STRONG
from fallen_tui.ui.controller import Controller, controller_of
from fallen_tui.ui.keys import shown
from fallen_tui.ui.text import Showable, as_content, joined, wrapped
from fallen_tui.ui.widgets.inputs import Steady

GAP = 2  # between hints
_LIT = f"{PICKED} underline"  # the line is for terminals without colour


@lru_cache(maxsize=256)
def _strip(text: str, spans: tuple[Span, ...], width: int, base: Style) -> Strip:
    """Textual's own rendering also marks each run of text for selecting, which is slow."""
    line = Content(text, list(spans), strip_control_codes=False).truncate(width, ellipsis=True)
    runs = line.render(base, end="")
    return Strip([Segment(run, style.rich_style) for run, style in runs if run], line.cell_length)


class Drawing(Steady):
    def __init__(self, *, name: str | None = None) -> None:
        super().__init__(name=name)
        self.hits: list[tuple[Region, str]] = []  # what a click at each place means
        self._lines: list[Content] = []
        self._drawn_in: tuple[int, int] | None = None

    @property
    def controller(self) -> Controller:
        return controller_of(self)

    def draw(self, width: int, height: int) -> Sequence[Content]:
        raise NotImplementedError

    def room(self) -> tuple[int, int]:
        return self.size.width, self.size.height

    def redraw(self) -> None:
        width, height = self.room()
        if not self.is_attached or not self.display:
            return
        if width < 1:
            self._drawn_in = None
            self.refresh()
            return
        self._drawn_in = width, height
        self.hits = []
        lines = []
        for text in self.draw(width, height):
            lines += text.split(allow_blank=True) if "\n" in text.plain else [text]
        before, self._lines = self._lines, lines
        if len(before) != len(self._lines):
            self.refresh(layout=bool(self.styles.height and self.styles.height.is_auto))
            return
        pairs = enumerate(zip(before, self._lines, strict=True))
        if changed := [y for y, (old, new) in pairs if not new.is_same(old)]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def render(self) -> Content:
        """Textual uses this only to measure."""
        self._check_room()
        return Content("\n").join(self._lines)

    def render_line(self, y: int) -> Strip:
        if y == 0:
            self._check_room()
        line = self._lines[y] if y < len(self._lines) else as_content()
        width = self.content_region.width
        return _strip(line.plain, tuple(line.spans), width, self.visual_style)

    def _check_room(self) -> None:
        # What is hidden and shown again between two layouts gets no word of its size.
        if self.room()[0] > 0 and self.room() != self._drawn_in:
            self.call_later(self.redraw)

    def on_resize(self) -> None:
        self.redraw()

    def hit(self, event: events.MouseEvent) -> str | None:
        offset = Offset(event.x - self.gutter.left, event.y - self.gutter.top)
        return next(
            (what for region, what in reversed(self.hits) if region.contains_point(offset)), None
        )

    def lay_hints(
        self, hints: Mapping[str, Showable], width: int, lead: Showable = "", lit: str = ""
    ) -> list[Content]:
        """Lay out keys and their labels over as many lines as they need, each one clickable."""
        lines = wrapped(as_content(lead), width)
        for names, label in hints.items():
            hint = hint_for(names, label, lit)
            start = lines[-1].cell_length + (GAP if lines[-1] else 0)
            if start + hint.cell_length > width and lines[-1]:
                lines.append(as_content())
                start = 0
            lines[-1] = as_content(lines[-1], " " * GAP if start else "", hint)
            end = start + hint.cell_length
            # The last key of several has the label too.
            for name in names.split() if _is_key(names) else [names]:
                self.hits.append((Region(start, len(lines) - 1, end - start, 1), name))
                start += len(shown(name)) + 1
        return lines


def _is_key(name: str) -> bool:
    """A name such as `token:ash` stands for a click alone."""
    return ":" not in name[1:]


def hint_for(names: str, label: Showable, lit: str = "") -> Content:
    """`lit` is the key at the cursor, for which Enter then stands."""
    if names == lit:
        return as_content((hint_for(names, label).plain, _LIT))
    each = names.split() if _is_key(names) else []
    if lit and names == "enter":
        return as_content(" " * len("Enter "), label)
    keys = joined([(shown(name), _LIT if name == lit else STRONG) for name in each], (" ", STRONG))
    return joined([keys, label], " ")


def hints_width(hints: Mapping[str, Showable]) -> int:
    return sum(hint_for(*hint).cell_length + GAP for hint in hints.items()) - GAP


class Prose(Drawing):
    def __init__(self, text: Showable = "") -> None:
        super().__init__()
        self._text = as_content(text)
        self.display = bool(self._text)

    def say(self, text: Showable) -> None:
        self._text = as_content(text)
        self.display = bool(self._text)
        self.redraw()

    def draw(self, width: int, height: int) -> Sequence[Content]:
        return wrapped(self._text, width)


class Hints(Drawing):
    """A click on one of a dialog's keys presses it."""

    def __init__(self, hints: Mapping[str, Showable]) -> None:
        super().__init__()
        self.hints = hints

    def draw(self, width: int, height: int) -> Sequence[Content]:
        return self.lay_hints(self.hints, width)

    def on_click(self, event: events.Click) -> None:
        if name := self.hit(event):
            self.app.simulate_key(name)
