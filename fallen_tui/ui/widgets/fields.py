"""Labelled inputs, with a list of suggestions for whichever one has focus."""

import re
from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Label

from fallen_tui.engine.arguments import Candidate, Fit, fit
from fallen_tui.engine.command import YES
from fallen_tui.engine.forms import Field
from fallen_tui.model.text import printable, slug
from fallen_tui.text.drawing.cells import cell, clip
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import MUTED, STRONG, RichText
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import as_content
from fallen_tui.ui.widgets.drawing import Drawing
from fallen_tui.ui.widgets.inputs import LineInput
from fallen_tui.ui.widgets.rows import ListRow, Rows, remark

_BREAK = " ⏎ "  # an input has one line


class Tick(Drawing, can_focus=True):
    BINDINGS = [quiet("space,left,right", "flip")]

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.value, self._hint = YES if field.start == YES else "", field.hint

    def draw(self, width: int, height: int) -> Sequence[Content]:
        return [as_content(tick(bool(self.value)), (self._hint, MUTED))]

    def action_flip(self) -> None:
        self.value = "" if self.value else YES
        self.redraw()

    def on_click(self) -> None:
        self.action_flip()


class TextInput(LineInput):
    def __init__(self, field: Field) -> None:
        super().__init__(_one_line(field.start), placeholder=printable(field.hint))


class NumberInput(TextInput):
    BINDINGS = [quiet("left", "count(-1)"), quiet("right", "count(1)")]

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._usual = field.counts_from or 0
        self._sign = ""  # the last key, if it counted

    def on_key(self, event: events.Key) -> None:
        """+ and - count. A digit straight after one makes it a sign instead, as in -2."""
        sign, self._sign, typed = self._sign, "", event.character or ""
        if typed in ("+", "-") and re.fullmatch(r"([-+]?\d+)?", self.value.strip()):
            self.action_count(int(f"{typed}1"))
            self._sign = typed
        elif sign and typed.isdecimal():
            self.value = sign + typed
            self.cursor_position = len(self.value)
        else:
            return
        event.stop()
        event.prevent_default()

    def action_count(self, by: int) -> None:
        try:
            self.value = str(int(self.value or self._usual) + by)
            self.cursor_position = len(self.value)
        except ValueError:  # such as 2km, which is edited as text
            self.cursor_position += by


class Stepper(Drawing):
    def __init__(self, box: NumberInput) -> None:
        super().__init__()
        self._box = box

    def draw(self, width: int, height: int) -> Sequence[Content]:
        return [as_content(("- +", STRONG))]

    def on_click(self, event: events.Click) -> None:
        self._box.action_count(1 if event.x > 1 else -1)


class FieldLine(Horizontal):
    def __init__(self, field: Field) -> None:
        super().__init__(classes="" if field.counts_from is None else "number")
        self.field = field
        kind = Tick if field.flag else TextInput if field.counts_from is None else NumberInput
        self.box: Input | Tick = kind(field)

    @property
    def value(self) -> str:
        return self.box.value.replace(_BREAK, "\n").strip()

    def put(self, value: str) -> None:
        if isinstance(box := self.box, Input):
            with box.prevent(Input.Changed):
                box.value = _one_line(value)
            box.cursor_position = len(box.value)
        else:
            box.value = YES if value == YES else ""
            box.redraw()

    def compose(self) -> ComposeResult:
        yield Label(as_content(self.field.label, " *" if self.field.required else ""))
        if isinstance(self.box, NumberInput):
            yield Stepper(self.box)
        yield self.box

    def on_descendant_focus(self) -> None:
        """Textual does not restyle a label for `:focus-within` on its parent."""
        self.add_class("current")

    def on_descendant_blur(self) -> None:
        self.remove_class("current")

    def on_click(self) -> None:
        self.screen.set_focus(self.box)


def _offered(pick: Candidate) -> RichText:
    return [cell(pick.name, 24), (clip(pick.hint, 60), MUTED)] if pick.hint else pick.name


def _one_line(text: str) -> str:
    return printable(text).replace("\n", _BREAK)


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
        rows = [ListRow(p.id, as_content(" " * 17, _offered(p)), p) for p in picks]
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
