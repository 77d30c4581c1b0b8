"""Labelled inputs, with a list of suggestions for whichever one has focus."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Input

from fallen_tui.engine.arguments import Candidate, Fit, fit
from fallen_tui.engine.forms import Field
from fallen_tui.model.text import slug
from fallen_tui.text.drawing.cells import cell, clip
from fallen_tui.text.spans import MUTED
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import as_content
from fallen_tui.ui.widgets.field_line import FieldLine
from fallen_tui.ui.widgets.rows import ListRow, Rows, remark


class Fields(Vertical):
    BINDINGS = [quiet("down", "arrow(1)", priority=True), quiet("up", "arrow(-1)", priority=True)]

    def __init__(
        self, fields: Sequence[Field], suggest: Callable[[str], list[Candidate]], room: int
    ) -> None:
        super().__init__()
        self.fields, self._suggest = fields, suggest
        self.on_change: Callable[[], object] = lambda: None
        self.lines = {field.name: FieldLine(field) for field in fields}
        self._scroller = VerticalScroll(can_focus=False)
        self.offers = Rows()
        self.offers.can_focus = False
        self.offers.on_choose = self._take_clicked
        self.fit(room)

    def fit(self, room: int) -> None:
        self._scroller.styles.max_height = max(2, room - 4)
        self.offers.most = max(3, min(12, room - len(self.fields) - 1))

    def compose(self) -> ComposeResult:
        with self._scroller:
            yield from self.lines.values()
        yield self.offers

    @property
    def values(self) -> dict[str, str]:
        return {name: line.value for name, line in self.lines.items()}

    @property
    def current(self) -> Field | None:
        return next((f for f in self.fields if self.lines[f.name].box is self.screen.focused), None)

    def put(self, name: str, value: str) -> None:
        self.lines[name].put(value)

    def go(self, step: int) -> bool:
        """Move to a neighbouring field, if there is one."""
        index = self.fields.index(self.current) + step if self.current else 0
        if inside := 0 <= index < len(self.fields):
            self.enter(self.fields[index].name)
        return inside

    def enter(self, name: str) -> None:
        self.screen.set_focus(self.lines[name].box)

    def _offer(self, *, narrowed: bool) -> None:
        field = self.current
        if field is None:
            return
        typed = self.values[field.name] if narrowed else ""
        wanted = slug(typed.rpartition(",")[2] if field.several else typed)
        picks = self._suggest(field.name)
        if wanted:  # a field takes an id as well as a name
            picks = [p for p in picks if fit(wanted, p._replace(aliases=(p.id,))) <= Fit.WITHIN]
        rows = [
            ListRow(p.id, as_content(" " * 17, cell(p.name, 24), (clip(p.hint, 60), MUTED)), p)
            for p in picks
        ]
        line = self.lines[field.name]
        if not rows and cell_len(line.value) >= line.box.size.width > 0:
            rows = [remark(line.value)]  # the input shows only a part of it
        self.offers.always_lit = False
        self.offers.styles.margin = (int(bool(rows)), 0, 0, 0)
        self.offers.fill(rows, restart=True)
        self.offers.styles.height = None if rows else 0

    def on_descendant_focus(self, _: events.DescendantFocus) -> None:
        self._offer(narrowed=False)

    def on_input_changed(self, event: Input.Changed) -> None:
        start = self.current.start if self.current else ""
        self._offer(narrowed=event.value != start)
        self.on_change()

    def action_arrow(self, step: int) -> None:
        if not self.offers.selected or (step < 0 and not self.offers.always_lit):
            self.go(step)
            return
        if self.offers.always_lit:
            self.offers.action_step(step)
        self._take()

    def _take_clicked(self) -> None:
        self._take()
        if (field := self.current) and not field.several:
            self.go(1)

    def _take(self) -> None:
        if (field := self.current) and (pick := self.offers.value):
            kept = self.values[field.name].rpartition(",")[0] if field.several else ""
            self.put(field.name, (kept and f"{kept}, ") + (pick.name if field.by_name else pick.id))
            self.offers.always_lit = True
            self.offers.redraw()
            self.on_change()
