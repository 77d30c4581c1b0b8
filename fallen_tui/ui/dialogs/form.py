"""A form for any verb, made from its parameters. A refusal leaves it open, with nothing lost."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from textual.app import ComposeResult

from fallen_tui.commands.arguments import Pick, word_for
from fallen_tui.commands.binding import given_so_far
from fallen_tui.commands.command import Command, Result
from fallen_tui.commands.verb import Parameter, Verb
from fallen_tui.model.errors import Refusal
from fallen_tui.ui.controller import task
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.field_line import Field
from fallen_tui.ui.widgets.fields import Fields
from fallen_tui.words.roles import BAD, MUTED

_LABELS = {
    "w": "Boxes",
    "a": "Armour",
    "sz": "Size",
    "d": "Damage",
    "sh": "Shift",
    "ap": "AP",
    "xp": "XP",
    "proficiencies": "Proficiency",
    "side": "Target group",
    "one-use": "One-use",
}


def _counts_from(parameter: Parameter) -> int | None:
    """None unless it takes a number."""
    with suppress(Refusal):
        if parameter.kind.parse and type(parameter.kind.parse("1")) in (int, float):
            return int(parameter.default) if isinstance(parameter.default, int | float) else 0
    return None


def _field(parameter: Parameter, start: str) -> Field:
    kind, word = parameter.kind, parameter.word
    usual = f"; usually {parameter.default}" if parameter.default and not parameter.required else ""
    return Field(
        name=parameter.name,
        label=_LABELS.get(word, word.replace("-", " ").capitalize()) + " *" * parameter.required,
        hint=kind.hint + usual,
        start=start,
        flag=kind.flag,
        counts_from=_counts_from(parameter),
        several=kind.label == "A,B",
        by_name=kind.label in ("NAME", "VALUE"),
    )


class Form(Dialog[Result]):
    BINDINGS = [quiet("enter", "submit", priority=True)]

    def __init__(
        self, verb: Verb, start: Mapping[str, str], fixed: Mapping[str, str], only: Sequence[str]
    ) -> None:
        self._verb, self._start, self._fixed = verb, start, fixed
        self._shown = [
            parameter
            for parameter in verb.parameters
            if parameter.name not in (*fixed, "was") and (not only or parameter.name in only)
        ]
        self._suggests = any(parameter.kind.options for parameter in self._shown)
        hints = {"enter": "do it"}
        hints |= {"tab": "next field"} if len(self._shown) > 1 else {}
        hints |= {"down": "suggestions"} if self._suggests else {}
        super().__init__("", hints)
        self.message = Prose((verb.summary, MUTED))

    def body(self) -> ComposeResult:
        fields = [
            _field(parameter, self._start.get(parameter.name, "")) for parameter in self._shown
        ]
        self.fields = Fields(fields, self._suggest, self.lines_free - 3)
        self.message.styles.margin = (0, 1, 1, 0)
        yield from (self.message, self.fields)

    def fit(self) -> None:
        """It hangs from a fixed line, so that no field moves as the suggestions come and go."""
        self.fields.fit(self.lines_free - 2)
        tallest = len(self._shown) + 3 + (self.fields.offers.most + 1) * self._suggests
        self.styles.align_vertical = "top"
        self.box.styles.offset = 0, max(0, self.lines_free - tallest - 1) // 2

    def on_mount(self) -> None:
        self.retitle(" · ".join(self._title_words()))
        names = list(self.fields.lines)
        if "why" in names and not any(parameter.required for parameter in self._shown):
            names = ["why"]  # the rest have their usual values
        if first := self._lacking() or next(iter(names), None):
            self.fields.enter(first)

    def _title_words(self) -> Iterator[str]:
        """The verb, and whatever it has been settled that it acts on."""
        yield self._verb.name.replace("-", " ").capitalize().replace("Gm ", "GM ")
        for parameter in self._verb.parameters:
            if parameter.required and (value := self._fixed.get(parameter.name)):
                names = (pick.name for pick in self._suggest(parameter.name) if pick.id == value)
                yield next(names, self.controller.view.name_of(value))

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
        view = self.controller.view
        kind = next(parameter.kind for parameter in self._verb.parameters if parameter.name == name)
        picks = kind.picks(view, given_so_far(self._verb, self._command(), view))
        return [pick._replace(id=word_for(pick, picks)) for pick in picks]

    @task
    async def action_submit(self) -> None:
        lacking, current = self._lacking(), self.fields.current
        if lacking:
            if current and lacking == current.name:
                self.message.say((f'Fill in "{current.label.rstrip(" *")}" first.', BAD))
            self.fields.enter(lacking)
            return
        try:
            self.answer(await self.controller.submit(self._command()))
        except Refusal as error:
            self.message.say((str(error), BAD))
