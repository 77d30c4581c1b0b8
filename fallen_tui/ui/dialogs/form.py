"""A form for any verb, made from its parameters. A refusal leaves it open, with nothing lost."""

import re
from collections.abc import Iterator, Mapping, Sequence

from textual.app import ComposeResult

from fallen_tui.model.errors import Refusal
from fallen_tui.table import Result
from fallen_tui.ui.desk import flow
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import clip, ink
from fallen_tui.ui.theme import BAD, MUTED
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.fields import Field, Fields
from fallen_tui.verbs.binding import given_so_far
from fallen_tui.verbs.command import Command
from fallen_tui.verbs.kinds import Pick
from fallen_tui.verbs.registry import Parameter, Verb

_LABELS = {
    "w": "Boxes",
    "a": "Armour",
    "sz": "Size",
    "d": "Damage",
    "sh": "Shift",
    "ap": "AP",
    "xp": "XP",
    "side": "Target group",
    "one-use": "One-use boxes",
}


def _field(parameter: Parameter, start: str) -> Field:
    kind, word = parameter.kind, parameter.word
    usual = f"; usually {parameter.default}" if parameter.default and not parameter.required else ""
    return Field(
        name=parameter.name,
        label=_LABELS.get(word, word.replace("-", " ").capitalize()) + " *" * parameter.required,
        hint=kind.hint + usual,
        start=start,
        flag=kind.flag,
        several=kind.label == "A,B",
        by_name=kind.label in ("NAME", "VALUE"),
    )


class Form(Dialog[Result]):
    BINDINGS = [quiet("enter", "submit", priority=True)]

    def __init__(
        self, verb: Verb, start: Mapping[str, str], fixed: Mapping[str, str], only: Sequence[str]
    ) -> None:
        hints = {"enter": "do it", "tab": "next field", "down": "suggestions"}
        super().__init__("", hints)
        self._verb, self._start, self._fixed = verb, start, fixed
        self._shown = [
            parameter
            for parameter in verb.parameters
            if parameter.name not in (*fixed, "was") and (not only or parameter.name in only)
        ]
        self.message = Prose((verb.summary, MUTED))

    def body(self) -> ComposeResult:
        fields = [
            _field(parameter, self._start.get(parameter.name, "")) for parameter in self._shown
        ]
        self.fields = Fields(fields, self._suggest, self.lines_free - 3)
        self.message.styles.margin = (0, 1, 1, 0)
        yield from (self.message, self.fields)

    def fit(self) -> None:
        self.fields.fit(self.lines_free - 2)

    def on_mount(self) -> None:
        self.box.border_title = ink(clip(" · ".join(self._title_words()), 68))
        if first := self._lacking() or next(iter(self.fields.inputs), None):
            self.fields.enter(first)

    def _title_words(self) -> Iterator[str]:
        """The verb, and whatever it has been settled that it acts on."""
        yield self._verb.name.replace("-", " ").capitalize().replace("Gm ", "GM ")
        for parameter in self._verb.parameters:
            if parameter.required and (value := self._fixed.get(parameter.name)):
                name = self.desk.view.name_of(value)
                yield name if name != value else re.sub(r"(?<=\w)[-_]", " ", value)

    def _lacking(self) -> str | None:
        return next(
            (p.name for p in self._shown if p.required and not self.fields.values[p.name]), None
        )

    def _command(self) -> Command:
        """Optional fields are sent only if touched, so that they undo nobody else's change."""
        arguments = dict(self._fixed)
        for parameter in self._shown:
            value, start = self.fields.values[parameter.name], self._start.get(parameter.name, "")
            if value != start.strip() or (value and parameter.default is not None):
                arguments[parameter.name] = (value or "no") if parameter.kind.flag else value
        return Command(self._verb.name, arguments)

    def _suggest(self, name: str) -> list[Pick]:
        view = self.desk.view
        kind = next(parameter.kind for parameter in self._shown if parameter.name == name)
        return kind.picks(view, given_so_far(self._verb, self._command(), view))

    @flow
    async def action_submit(self) -> None:
        lacking, current = self._lacking(), self.fields.current
        if lacking and current and lacking != current.name:
            self.fields.enter(lacking)
            return
        try:
            self.answer(await self.desk.submit(self._command()))
        except Refusal as error:
            self.message.say((str(error), BAD))
