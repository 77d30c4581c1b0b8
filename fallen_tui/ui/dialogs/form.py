"""A verb's form. A refusal leaves it open, with nothing lost."""

from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.forms import look_again
from fallen_tui.engine.stepping import Position, Sent, Typed
from fallen_tui.engine.steps import Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import printable
from fallen_tui.text.spans import BAD, MUTED, WARY
from fallen_tui.ui.controller import task
from fallen_tui.ui.dialogs.dialog import WIDTH, Dialog
from fallen_tui.ui.dialogs.reader import Reader
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.fields import Fields


class FormDialog(Dialog[Position | Sent]):
    BINDINGS = [quiet("enter", "submit", priority=True)]

    def __init__(self, at: Position, typed: Typed) -> None:
        """`typed` outlasts the dialog, so that a question asked again loses none of it."""
        form = at.form
        hints = {"enter": "do it"}
        hints |= {"tab": "next field"} if len(form.fields) > 1 else {}
        hints |= {"down": "suggestions"} if form.suggests else {}
        super().__init__("", hints)
        self._at, self._typed, self._form = at, typed, form
        self.message = Prose((form.verb.summary, MUTED))
        self._shown = {field.name: field.start for field in form.fields}
        self._offered: set[tuple[str, str]] = set()  # each field, with an id that it has offered
        self.fields = Fields(self._form.fields, self._suggest, self.lines_free - 3)
        self.fields.on_change = self._follow
        self.message.styles.margin = (0, 1, 1, 0)
        self.body = [self.message, self.fields]

    def fit(self) -> None:
        """It hangs from a fixed line, so that no field moves as the suggestions come and go."""
        self.fields.fit(self.lines_free - 2)
        offers = self.fields.offers.most + 1 if self._form.suggests else 0
        tallest = len(self._form.fields) + 3 + offers
        self.styles.align_vertical = "top"
        self.box.styles.offset = 0, max(0, self.lines_free - tallest - 1) // 2

    def on_mount(self) -> None:
        for name in self._typed.keys() & self._shown.keys():
            self._shown[name], value = self._typed[name]
            self.fields.put(name, value)
        self._follow()
        for name in self._shown:
            self._suggest(name)
        self.retitle(self._form.title(self._values))
        if first := self._form.first(self.fields.values):
            self.fields.enter(first)

    @property
    def _values(self) -> dict[str, str]:
        """An input cannot hold every character, so one that is untouched stands for its start."""
        return {
            name: self._shown[name] if text == printable(self._shown[name]).strip() else text
            for name, text in self.fields.values.items()
        }

    def _suggest(self, name: str) -> list[Candidate]:
        picks = self._form.suggestions(self._values, name)
        self._offered |= {(name, pick.id) for pick in picks}
        return picks

    def _follow(self) -> None:
        """Fields that were left alone show what the subject that is now picked holds."""
        values = self._values
        for name, start in self._form.starts(values).items():
            if values[name] == self._shown[name] != start:
                self._shown[name] = start
                self.fields.put(name, start)

    @task
    async def action_submit(self) -> None:
        if lacking := self._form.lacking(self.fields.values):
            if (current := self.fields.current) and lacking == current.name:
                self.message.say((f'Fill in "{current.label}" first.', BAD))
            self.fields.enter(lacking)
            return
        try:
            await self._submit()
        except Refusal as error:
            self.message.say((str(error), BAD))

    async def _submit(self) -> None:
        at, values = self._at.against(await self.controller.catch_up()), self._values
        if at.changed or not (isinstance(send := at.now, Send) and send.form):
            shown = self._shown
            self._typed |= {k: (shown[k], v) for k, v in values.items() if v != shown[k]}
            self.answer(at)
            return
        self._at, self._form = at, at.form
        starts, now, unseen = self._form.follow(self._shown, values)
        self._follow()
        if unseen:
            self._shown = dict(starts)
            await self._show(look_again(unseen, starts))
            return
        picked = [name for name, value in now.items() if (name, value) in self._offered]
        self.answer(Sent(send, await self.controller.submit(self._form.command(now, picked))))

    async def _show(self, notice: str) -> None:
        """What is too long to go above the fields is read first."""
        if len(notice) > 2 * WIDTH or notice.count("\n") > 2:
            await self.controller.ask(Reader("Before you replace it", notice))
            notice = "Nothing was done yet."
        self.message.say((f"{notice}\nEnter again goes ahead.", WARY))
