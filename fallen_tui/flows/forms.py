"""The form for any verb, made from its parameters: its fields, suggestions and command."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from attrs import frozen

from fallen_tui.commands.arguments import Pick, word_for
from fallen_tui.commands.binding import given_so_far
from fallen_tui.commands.command import Command
from fallen_tui.commands.verb import Parameter, Verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View


@frozen
class Field:
    name: str
    label: str
    hint: str = ""
    start: str = ""
    flag: bool = False
    counts_from: int | None = None  # for a number: where its - and + start, while it is empty
    several: bool = False  # a list with commas, which suggestions add to
    by_name: bool = False  # suggestions fill in their names, not their ids


Values = Mapping[str, str]
_LABELS = {
    "w": "Wound boxes",
    "taken": "Damage taken",
    "a": "Armour",
    "sz": "Size",
    "d": "Attack",
    "sh": "Shift",
    "ap": "Piercing",
    "xp": "XP",
    "miasma": "MIASMA",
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


class VerbForm:
    """`fixed` arguments are not shown. `values` are what the fields hold, by name."""

    def __init__(self, verb: Verb, start: Values, fixed: Values, only: Sequence[str]) -> None:
        self._verb, self._start, self._fixed = verb, start, fixed
        self._shown = [
            parameter
            for parameter in verb.parameters
            if parameter.name not in (*fixed, "was") and (not only or parameter.name in only)
        ]
        self.fields = [_field(one, start.get(one.name, "")) for one in self._shown]
        self.suggests = any(parameter.kind.options for parameter in self._shown)

    def title(self, view: View, values: Values) -> str:
        """The verb, and whatever it has been settled that it acts on."""
        words = [self._verb.name.replace("-", " ").capitalize().replace("Gm ", "GM ")]
        for parameter in self._verb.parameters:
            if parameter.required and (value := self._fixed.get(parameter.name)):
                picks = self.suggestions(view, values, parameter.name)
                words.append(next((p.name for p in picks if p.id == value), view.name_of(value)))
        return " · ".join(words)

    def lacking(self, values: Values) -> str | None:
        return next((p.name for p in self._shown if p.required and not values[p.name]), None)

    def first(self, values: Values) -> str | None:
        """The field to begin in."""
        if "why" in values and not any(parameter.required for parameter in self._shown):
            return "why"  # the rest have their usual values
        return self.lacking(values) or next(iter(values), None)

    def command(self, values: Values) -> Command:
        """Optional fields are sent only if touched, so that they undo nobody else's change."""
        arguments = dict(self._fixed)
        for parameter in self._shown:
            value, start = values[parameter.name], self._start.get(parameter.name, "")
            if value != start.strip() or (value and parameter.default is not None):
                arguments[parameter.name] = (value or "no") if parameter.kind.flag else value
        return Command(self._verb.name, arguments)

    def suggestions(self, view: View, values: Values, name: str) -> list[Pick]:
        kind = next(parameter.kind for parameter in self._verb.parameters if parameter.name == name)
        picks = kind.picks(view, given_so_far(self._verb, self.command(values), view))
        return [pick._replace(id=word_for(pick, picks)) for pick in picks]
