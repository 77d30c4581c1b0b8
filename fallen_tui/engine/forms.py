"""The form for any verb, made from its parameters: its fields, suggestions and command."""

from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress

from attrs import frozen

from fallen_tui.engine.arguments import (
    BY_ID,
    Candidate,
    Given,
    Kind,
    as_phrases,
    word_for,
)
from fallen_tui.engine.binding import by_id, given_so_far
from fallen_tui.engine.command import Command
from fallen_tui.engine.steps import Send
from fallen_tui.engine.verb import Parameter, Verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.text import opening, slug
from fallen_tui.text.fields import field_words, form_title


@frozen
class Field:
    name: str
    label: str
    hint: str = ""
    start: str = ""
    required: bool = False
    flag: bool = False
    counts_from: int | None = None  # for a number: where its - and + start, while it is empty
    several: bool = False  # a list with commas, which suggestions add to
    by_name: bool = False  # suggestions fill in their names, not their ids


Values = Mapping[str, str]
_LONGEST_SHOWN = 48
_NEVER_SHOWN = ("was", "instead")  # Only a screen can fill these in.


def _counts_from(parameter: Parameter) -> int | None:
    with suppress(Refusal):
        if parameter.kind.parse and type(parameter.kind.parse("1")) in (int, float):
            return int(parameter.default) if isinstance(parameter.default, int | float) else 0
    return None


def _field(verb: Verb, parameter: Parameter, start: str) -> Field:
    kind, words = parameter.kind, field_words(verb.name, parameter.name)
    default = None if parameter.required else getattr(parameter.default, "label", parameter.default)
    return Field(
        name=parameter.name,
        label=words.label,
        required=parameter.required,
        hint=(words.hint or kind.hint) + (f"; usually {default}" if default else ""),
        start=start,
        flag=kind.flag,
        counts_from=_counts_from(parameter),
        several=kind.several,
        by_name=kind.by_name,
    )


def _descriptions(picks: Sequence[Candidate], shown: Callable[[Candidate], str]) -> dict[str, str]:
    seen, names = Counter[str](), {}
    for pick in picks:
        seen[text := opening(shown(pick), _LONGEST_SHOWN) or pick.name] += 1
        names[pick.id] = f"{text} ({seen[text]})" if seen[text] > 1 else text
    return names


def _names(kind: Kind, picks: Sequence[Candidate]) -> dict[str, str]:
    """Return what a form shows for each id: its name, unless that would be mistaken."""
    if kind.shown:
        return _descriptions(picks, kind.shown)
    counts = Counter(slug(pick.name) for pick in picks)

    def is_clear(name: str) -> bool:
        return counts[slug(name)] == 1 and "," not in name and not name.startswith(BY_ID)

    return {p.id: p.name if is_clear(p.name) else word_for(p, picks) for p in picks}


def _shows_names(kind: Kind) -> bool:
    return kind.options is not None and bool(kind.several or kind.shown or kind.parse is None)


class VerbForm:
    """The command's own arguments are not shown. `values` are what the fields hold, by name."""

    def __init__(self, verb: Verb, send: Send, view: View) -> None:
        assert send.command
        assert send.form
        self.verb, self._view, only = verb, view, send.form.only
        self._wrap = send.form.wrap
        self._fixed = by_id(verb, send.command, view).arguments
        self._given = by_id(verb, send.form.start, view, shown=True).arguments
        self._shown = [
            parameter
            for parameter in verb.parameters
            if parameter.name not in (*self._fixed, *_NEVER_SHOWN)
            and (not only or parameter.name in only)
        ]
        starts = self.starts(self._given)
        self.fields = [_field(verb, one, starts[one.name]) for one in self._shown]
        self.suggests = any(parameter.kind.options for parameter in self._shown)

    def _so_far(self, values: Values) -> Given:
        order = Command(self.verb.name, {**{k: v for k, v in values.items() if v}, **self._fixed})
        return given_so_far(self.verb, order, self._view)

    def _current(self, values: Values) -> Values:
        try:
            return self.verb.current(self._view, self._so_far(values))
        except Refusal:  # a name that is half typed may fit several
            return {}

    def starts(self, values: Values) -> dict[str, str]:
        """Return what each field holds if left alone, for the subjects that these values pick."""
        # A command that is done again may have emptied a text, and its form must show that.
        given = {k: v for k, v in self._given.items() if v or self._wrap}
        held = {**self._current(values), **given}
        starts = {p.name: self.worded(values, p.name, held.get(p.name, "")) for p in self._shown}
        return starts | {p.name: "" for p in self._shown if p.kind.flag and starts[p.name] == "no"}

    def worded(self, values: Values, name: str, text: str) -> str:
        """Return an argument as its field shows it, with names in the place of ids."""
        kind = self._kind(name)
        if not (text and _shows_names(kind)):
            return text.strip()
        names = _names(kind, self._picks({**self._given, **values}, name))
        words = kind.parse(text) if kind.parse and kind.several else [text.strip()]
        named = [names.get(word.removeprefix(BY_ID), word) for word in words]
        return as_phrases(named) if kind.several else named[0]

    def follow(self, shown: Values, values: Values) -> tuple[Values, Values, list[Field]]:
        """Return the starts and values now, and the fields to be seen again before sending.

        A field that was left alone follows the table. One that would be sent must have shown what
        it replaces.
        """
        starts = self.starts(values)
        now = {name: starts[name] if text == shown[name] else text for name, text in values.items()}
        sent = self._filled_in(now).arguments
        unseen = [
            field
            for field in self.fields
            if field.name in sent
            and starts[field.name] not in (shown[field.name], values[field.name])
        ]
        return starts, now, unseen

    def title(self, values: Values) -> str:
        words = [form_title(self.verb.name)]
        for parameter in self.verb.parameters:
            if parameter.required and (value := self._fixed.get(parameter.name)):
                key, picks = value.removeprefix(BY_ID), self._picks(values, parameter.name)
                words.append(next((p.name for p in picks if p.id == key), self._view.name_of(key)))
        return " · ".join(words)

    def lacking(self, values: Values) -> str | None:
        return next((p.name for p in self._shown if p.required and not values[p.name]), None)

    def first(self, values: Values) -> str | None:
        if "why" in values and not any(parameter.required for parameter in self._shown):
            return "why"  # the rest have their usual values
        return self.lacking(values) or next(iter(values), None)

    def command(self, values: Values, picked: Container[str] = ()) -> Command:
        order = self._filled_in(values, picked)
        if self._wrap is None:
            return order
        starts = self.starts(values)
        kept = {k: v for k, v in self._given.items() if k in values and values[k] == starts[k]}
        return self._wrap(Command(order.verb, order.arguments | kept))

    def _filled_in(self, values: Values, picked: Container[str] = ()) -> Command:
        """Optional fields are sent only if touched, so that they undo nobody else's change.

        The fields in `picked` hold one of their suggestions, which must not be taken for another.
        """
        arguments, starts = dict(self._fixed), self.starts(values)
        for parameter in self._shown:
            name, kind = parameter.name, parameter.kind
            value = values[name]
            if value != starts[name] or (value and parameter.default is not None):
                arguments[name] = (value or "no") if kind.flag else value
                if value and kind.shown:
                    names = _names(kind, self._picks(values, name))
                    mark = "" if kind.parse else BY_ID
                    meant = (mark + key for key, shown in names.items() if shown == value)
                    arguments[name] = next(meant, value)
                elif value and name in picked and not kind.parse:
                    names = _names(kind, self._picks(values, name))
                    meant = (key for key, shown in names.items() if shown == value)
                    arguments[name] = BY_ID + next(meant, value.removeprefix(BY_ID))
        if any(parameter.name == "was" for parameter in self.verb.parameters):
            arguments.setdefault("was", self._current(values).get("text", ""))
        return Command(self.verb.name, arguments)

    def _kind(self, name: str) -> Kind:
        return next(parameter.kind for parameter in self.verb.parameters if parameter.name == name)

    def _picks(self, values: Values, name: str) -> list[Candidate]:
        return self._kind(name).picks(self._view, self._so_far(values))

    def suggestions(self, values: Values, name: str) -> list[Candidate]:
        """Each one's id is what it puts in the field."""
        picks, kind = self._picks(values, name), self._kind(name)
        names = _names(kind, picks) if _shows_names(kind) else {}
        if kind.shown:
            return [Candidate(names[pick.id], names[pick.id], pick.value) for pick in picks]
        return [
            pick._replace(id=names.get(pick.id) or word_for(pick, picks))
            for pick in picks
            if pick.offered
        ]


def look_again(unseen: list[Field], starts: Values) -> str:
    lines = [f"{one.label} is now: {starts[one.name] or 'empty'}" for one in unseen]
    return "\n".join(["Nothing was done yet, since you had not seen this.", *lines])
