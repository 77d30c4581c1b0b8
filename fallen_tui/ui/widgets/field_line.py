"""One line of a form: a label, and an input or a box to tick."""

import re
from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Label

from fallen_tui.engine.command import YES
from fallen_tui.engine.forms import Field
from fallen_tui.model.text import printable
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import MUTED, STRONG
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import as_content
from fallen_tui.ui.widgets.drawing import Drawing
from fallen_tui.ui.widgets.inputs import LineInput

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


class NumberInput(LineInput):
    BINDINGS = [quiet("left", "count(-1)"), quiet("right", "count(1)")]

    def __init__(self, field: Field) -> None:
        super().__init__(_one_line(field.start), placeholder=printable(field.hint))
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
        self.box: Input | Tick = (
            Tick(field)
            if field.flag
            else NumberInput(field)
            if field.counts_from is not None
            else LineInput(_one_line(field.start), placeholder=printable(field.hint))
        )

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


def _one_line(text: str) -> str:
    return printable(text).replace("\n", _BREAK)
