"""The step being answered: its advice, then a list or a form."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from fallen_tui.commands.arguments import Pick
from fallen_tui.flows.forms import Field
from fallen_tui.flows.sheet.creation import question
from fallen_tui.flows.sheet.draft import Draft
from fallen_tui.flows.steps import Ask, Setting
from fallen_tui.model.game import HOME, View
from fallen_tui.ui.controller import controller_of
from fallen_tui.ui.creation.lists import TRAIT_LABEL, rows_of
from fallen_tui.ui.text import ink, joined
from fallen_tui.ui.widgets.controls import on_left_arrow
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.fields import Fields
from fallen_tui.ui.widgets.rows import Row, Rows
from fallen_tui.words.roles import MUTED, STRONG
from fallen_tui.words.spans import plain

# Each step's advice ends with the keys for it.
_KEYS = {
    "Playbook": ".",
    "Looks": ". ↓ offers some, and PgDn skips on.",
    "Name": ". ↓ offers some.",
    "Traits": ". Use ← and →.",
    "Kit": ", with Space.",
    "Moves": ", with Space. Enter then creates the character.",
}


class Page(Vertical):
    def __init__(self, draft: Draft, changed: Callable[[], object]) -> None:
        super().__init__(classes="framed")
        self._draft, self._changed = draft, changed
        self.advice, self.list, self.about = Prose(" "), Rows(most=12), Rows()
        self.about.can_focus, self.about.styles.height = False, "1fr"
        self.list.styles.margin = (1, 0)
        self.list.on_move, self.list.on_choose = self._moved, self._clicked
        self.forms: dict[str, Fields] = {}

    @property
    def view(self) -> View:
        return controller_of(self).table.view(HOME)

    @property
    def form(self) -> Fields | None:
        """For a step that is answered in writing."""
        return self.forms.get(self._draft.step)

    def _ask(self, step: str = "") -> Ask:
        return question(self.view, self._draft, step or self._draft.step)

    def compose(self) -> ComposeResult:
        for step in ("Looks", "Name"):
            settings = self._ask(step).settings
            fields = [Field(s.key, s.label, start=s.value, by_name=True) for s in settings]
            form = self.forms[step] = Fields(fields, partial(self._suggest, step), 15)
            form.on_change, form.styles.margin = self._typed, (1, 0, 0, 0)
        yield from (self.advice, self.list, *self.forms.values(), self.about)

    def open(self) -> None:
        """Turn to the draft's step."""
        step, ask = self._draft.step, self._ask()
        self.border_title = ink((step, STRONG))
        self.advice.say((plain(ask.text).removesuffix(".") + _KEYS[step], MUTED))
        self.list.display = self.about.display = self.form is None
        for form in self.forms.values():
            form.display = form is self.form
        if self.form:
            self.form.enter(self.form.fields[0].name)
        else:
            self.list.fill(rows_of(ask), restart=True)
            self.screen.set_focus(self.list)
            if step == "Playbook":
                self.list.select(f"playbook={self._draft.playbook}")
        self._update()

    def write_in(self) -> None:
        """Put the draft's name and looks into their fields."""
        for step, form in self.forms.items():
            for setting in self._ask(step).settings:
                form.put(setting.key, setting.value)

    def change(self, by: int) -> None:
        if self.form is None and (row := self.list.selected):
            turns = by and isinstance(row.value, Setting)
            self._draft.take(self.view, row.value.turned(by, wraps=False) if turns else row.key)
            self._update()

    def _suggest(self, step: str, key: str) -> list[Pick]:
        options = next(one.options for one in self._ask(step).settings if one.key == key)
        return [Pick(option.key, option.key, option) for option in options]

    def _typed(self) -> None:
        for form in self.forms.values():
            for key, value in form.values.items():
                self._draft.take(self.view, f"{key}={value}")
        self._update()

    def _moved(self) -> None:
        if self._draft.step == "Playbook":
            self.change(0)
        else:
            self._update()

    def _clicked(self) -> None:
        self.change(-1 if on_left_arrow(self.list, TRAIT_LABEL) else 1)

    def _update(self) -> None:
        if self.form is None:
            self.list.fill(rows_of(ask := self._ask()))
            # Left to itself, it can keep the last step's height when keys outrun the layout.
            self.list.styles.height = min(self.list.most, len(self.list.rows))
            text = joined([ask.preview, self.list.value.about if self.list.value else ""], "\n")
            self.about.fill([Row("", text, wrap=0)], restart=True)
        self._changed()
