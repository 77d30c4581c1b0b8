"""The step being answered: its advice, then a list or a form."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from fallen_tui.campaign.roster.creation import StepAsk, question
from fallen_tui.campaign.roster.draft import Draft, Step
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.forms import Field
from fallen_tui.engine.steps import Setting, Switch
from fallen_tui.model.game import HOME, View
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import BOLD, MUTED, STRONG, Entry, plain, spans
from fallen_tui.ui.controller import controller_of
from fallen_tui.ui.text import as_content, column, flush_right, joined
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.fields import Fields
from fallen_tui.ui.widgets.lines import dial, on_left_arrow
from fallen_tui.ui.widgets.rows import ListRow, Rows, remark

TRAIT_LABEL = 10
ONWARD = "enter"  # the key of the row that ends a step


def rows_of(ask: StepAsk) -> list[ListRow]:
    rows = [
        ListRow(s.key, as_content(tick(s.on), column(s.label, 21), s.note), s) for s in ask.switches
    ]
    rows += [row for setting in ask.settings for row in _setting_rows(ask.step, setting)]
    if not rows and ask.step == Step.KIT:
        rows = [remark("This playbook's kit has no choices to make.")]
    # Where picking a row does not end the step, a row of its own does.
    if ask.step in (Step.TRAITS, Step.MOVES) or not any(row.key for row in rows):
        onward = ask.options[0]
        rows.append(
            ListRow(ONWARD, as_content(("  → ", STRONG), (plain(onward.label), STRONG)), onward)
        )
    return rows


def outcome_rows(outcomes: Iterable[Entry]) -> Iterator[ListRow]:
    for outcome in outcomes:
        yield ListRow("", as_content(outcome.label, " ", outcome.detail), wrap=2)
        yield from (
            ListRow("", as_content(("· ", MUTED), choice), wrap=2) for choice in outcome.value
        )


def _setting_rows(step: Step, setting: Setting) -> Iterator[ListRow]:
    if step == Step.TRAITS:
        value = dial(flush_right(setting.shown, [2]))
        note = [(text and f"  {text}", role) for text, role in spans(setting.note)]
        yield ListRow(
            setting.key, as_content(cell(setting.label, TRAIT_LABEL), value, note), setting
        )
        return
    if step == Step.KIT:
        yield ListRow("", as_content((setting.label, BOLD)))
    for option in setting.options:
        picked = option.key == setting.value
        if step == Step.KIT:
            line = as_content(("(•) ", STRONG) if picked else ("( ) ", MUTED), option.label)
        else:
            line = as_content(
                (cell(plain(option.label), 12), STRONG if picked else ""), option.preview
            )
        yield ListRow(f"{setting.key}={option.key}", line, option)


# Each step's advice ends with the keys for it.
_KEYS = {
    Step.LOOKS: " ↓ offers some, and PgDn skips on.",
    Step.NAME: " ↓ offers some.",
    Step.TRAITS: " Use Enter, or ← and →.",
    Step.KIT: " Use Enter.",
    Step.MOVES: " Use Enter.",
}


class StepPage(Vertical):
    def __init__(
        self, draft: Draft, changed: Callable[[], object], go_on: Callable[[], object]
    ) -> None:
        super().__init__(classes="framed")
        self._draft, self._changed, self._go_on = draft, changed, go_on
        self.with_outcomes = True  # unless they are shown beside it
        self.advice, self.list, self.about = Prose(" "), Rows(most=12), Rows()
        self.about.can_focus, self.about.styles.height = False, "1fr"
        self.list.styles.margin = (1, 0)
        self.list.on_move, self.list.on_choose = self._moved, self._clicked
        self.forms: dict[Step, Fields] = {}

    @property
    def view(self) -> View:
        return controller_of(self).table.view(HOME)

    @property
    def form(self) -> Fields | None:
        """Only a step that is answered in writing has a form."""
        return self.forms.get(self._draft.step)

    @property
    def at_the_end(self) -> bool:
        """Return whether the cursor is on the row that ends the step."""
        return self.form is None and self.list.at[0] == ONWARD

    def outcomes(self) -> list[Entry]:
        move = self.list.value
        return [s for s in self._ask().sections if isinstance(move, Switch) and s.key == move.key]

    def _ask(self, step: Step | None = None) -> StepAsk:
        return question(self.view, self._draft, step or self._draft.step)

    def compose(self) -> ComposeResult:
        for step in (Step.LOOKS, Step.NAME):
            settings = self._ask(step).settings
            fields = [Field(s.key, s.label, start=s.value, by_name=True) for s in settings]
            form = self.forms[step] = Fields(fields, partial(self._suggest, step), 15)
            form.on_change, form.styles.margin = self._typed, (1, 0, 0, 0)
        yield from (self.advice, self.list, *self.forms.values(), self.about)

    def open(self) -> None:
        """Turn to the draft's step."""
        step, ask = self._draft.step, self._ask()
        self.border_title = as_content((step, STRONG))
        self.list.display = self.about.display = self.form is None
        for form in self.forms.values():
            form.display = form is self.form
        if self.form:
            self.form.enter(self.form.fields[0].name)
        else:
            self.list.fill(rows_of(ask), restart=True)
            self.screen.set_focus(self.list)
            if step == Step.PLAYBOOK:
                self.list.select(f"playbook={self._draft.playbook}")
            elif step == Step.KIT:
                self._to_group(0)
            elif step == Step.MOVES:
                self._to_the_end_if_done()
        self._update()

    def follow_the_table(self) -> None:
        """A teammate may take a playbook while the list of them is open."""
        if self.list.rows and self._draft.step == Step.PLAYBOOK:
            self.list.fill(rows_of(self._ask()))

    def write_in(self) -> None:
        """Put the draft's name and looks into their fields."""
        for step, form in self.forms.items():
            for setting in self._ask(step).settings:
                form.put(setting.key, setting.value)

    def pick(self) -> None:
        """Take what is at the cursor, and go to whatever is to be answered next."""
        row, step = self.list.selected, self._draft.step
        if self.form or row is None or self.at_the_end:
            self._go_on()
            return
        self.change(0)
        if step == Step.KIT:
            groups = [setting.key for setting in self._ask().settings]
            if not self._to_group(groups.index(row.key.partition("=")[0]) + 1):
                self._go_on()
        elif step == Step.PLAYBOOK:
            self._go_on()
        else:
            self._to_the_end_if_done()

    def _to_group(self, index: int) -> bool:
        """Select the item picked in that group of the kit, if there is such a group."""
        groups = self._ask().settings
        if index < len(groups):
            self.list.select(f"{groups[index].key}={groups[index].value}")
        return index < len(groups)

    def _to_the_end_if_done(self) -> None:
        if self._draft.complete(self.view, self._draft.step):
            self.list.select(ONWARD)

    def change(self, by: int) -> None:
        if self.form is None and (row := self.list.selected) and not self.at_the_end:
            turns = by and isinstance(row.value, Setting)
            self._draft.take(self.view, row.value.turned(by, wraps=False) if turns else row.key)
            self._update()

    def _suggest(self, step: Step, key: str) -> list[Candidate]:
        options = next(one.options for one in self._ask(step).settings if one.key == key)
        return [Candidate(option.key, option.key, option) for option in options]

    def _typed(self) -> None:
        for form in self.forms.values():
            for key, value in form.values.items():
                self._draft.take(self.view, f"{key}={value}")
        self._update()

    def _moved(self) -> None:
        if self._draft.step == Step.PLAYBOOK:
            self.change(0)
        else:
            self._update()

    def _clicked(self) -> None:
        if self.at_the_end:
            self._go_on()
        else:
            self.change(-1 if on_left_arrow(self.list, TRAIT_LABEL) else 1)

    def read_out(self) -> None:
        """Spell out what is at the cursor."""
        at = self.list.value
        text = joined([self._ask().preview, at.about if at else ""], "\n")
        results = list(outcome_rows(self.outcomes())) if self.with_outcomes else []
        gap = [ListRow("", as_content())] if results else []
        self.about.fill([ListRow("", text, wrap=0), *gap, *results], restart=True)

    def _update(self) -> None:
        ask = self._ask()
        advice = plain(ask.text) + _KEYS.get(ask.step, ""), MUTED
        self.advice.say(ask.preview if self.form and plain(ask.preview) else advice)
        if self.form is None:
            self.list.fill(rows_of(ask))
            # Left to itself, it can keep the last step's height when keys outrun the layout.
            self.list.styles.height = min(self.list.most, len(self.list.rows))
            self.read_out()
        self._changed()
