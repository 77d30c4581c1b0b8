"""A verb's form. A refusal leaves it open, with nothing lost."""

from collections.abc import Sequence

from textual.app import ComposeResult

from fallen_tui.commands.arguments import Pick
from fallen_tui.commands.command import Result
from fallen_tui.commands.verb import Verb
from fallen_tui.flows.forms import Values, VerbForm
from fallen_tui.model.errors import Refusal
from fallen_tui.ui.controller import task
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.fields import Fields
from fallen_tui.words.roles import BAD, MUTED


class FormDialog(Dialog[Result]):
    BINDINGS = [quiet("enter", "submit", priority=True)]

    def __init__(self, verb: Verb, start: Values, fixed: Values, only: Sequence[str]) -> None:
        form = VerbForm(verb, start, fixed, only)
        hints = {"enter": "do it"}
        hints |= {"tab": "next field"} if len(form.fields) > 1 else {}
        hints |= {"down": "suggestions"} if form.suggests else {}
        super().__init__("", hints)
        self._form, self.message = form, Prose((verb.summary, MUTED))

    def body(self) -> ComposeResult:
        self.fields = Fields(self._form.fields, self._suggest, self.lines_free - 3)
        self.message.styles.margin = (0, 1, 1, 0)
        yield from (self.message, self.fields)

    def fit(self) -> None:
        """It hangs from a fixed line, so that no field moves as the suggestions come and go."""
        self.fields.fit(self.lines_free - 2)
        tallest = len(self._form.fields) + 3 + (self.fields.offers.most + 1) * self._form.suggests
        self.styles.align_vertical = "top"
        self.box.styles.offset = 0, max(0, self.lines_free - tallest - 1) // 2

    def on_mount(self) -> None:
        self.retitle(self._form.title(self.controller.view, self.fields.values))
        if first := self._form.first(self.fields.values):
            self.fields.enter(first)

    def _suggest(self, name: str) -> list[Pick]:
        return self._form.suggestions(self.controller.view, self.fields.values, name)

    @task
    async def action_submit(self) -> None:
        if lacking := self._form.lacking(self.fields.values):
            if (current := self.fields.current) and lacking == current.name:
                self.message.say((f'Fill in "{current.label.rstrip(" *")}" first.', BAD))
            self.fields.enter(lacking)
            return
        try:
            self.answer(await self.controller.submit(self._form.command(self.fields.values)))
        except Refusal as error:
            self.message.say((str(error), BAD))
