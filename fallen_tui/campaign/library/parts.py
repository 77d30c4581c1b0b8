"""An entry as the values that can be changed one at a time, found from the model's own fields."""

import re
from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

from attrs import NOTHING, evolve, fields_dict, frozen, has

from fallen_tui.campaign.library.labels import LABELS, Label
from fallen_tui.engine.arguments import Candidate, choose, flag, named, ranked
from fallen_tui.model.errors import Invalid, Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.move import Needs
from fallen_tui.model.terms import Term
from fallen_tui.model.text import Ref, opening
from fallen_tui.model.visibility import stored_type
from fallen_tui.rules.mentions import naming_fields
from fallen_tui.rules.tags import rule_for

NONE = "none"  # the id of the pick that empties a part


class Shape(NamedTuple):
    name: str
    label: Label
    kind: Any  # of its value, or of each value if it is a list
    default: Any
    several: bool
    sections: tuple[str, ...]  # of the content, whose entries it names
    own_words: bool  # it may hold words that name nothing


@cache
def _shapes(cls: type) -> list[Shape]:
    shapes = []
    for name, label in LABELS[cls].items():
        field = fields_dict(cls)[name]
        kind = stored_type(field.type)
        several = get_origin(kind) is list
        if several or get_origin(kind) in (Union, UnionType):
            kind = get_args(kind)[0]
        own_words = kind is str
        kind = str if kind == Ref else kind
        start: Any = field.default
        default = start.factory() if hasattr(start, "factory") else start
        listed = [section for one, section in naming_fields(cls) if one == name]
        sections = tuple(filter(None, [*listed, label.section]))
        shapes.append(Shape(name, label, kind, default, several, sections, own_words))
    return shapes


@frozen
class Part:
    """A part is a field, or one value of a list. An outcome or a choice stands for its text."""

    holder: Any
    shape: Shape
    parent: "Part | None"
    index: int | None = None  # One past the end of a list is where a new value goes.

    @property
    def entry(self) -> Any:
        return self.parent.entry if self.parent else self.holder

    @property
    def is_new(self) -> bool:
        return self.index is not None and self.index == len(getattr(self.holder, self.shape.name))

    @property
    def key(self) -> str:
        """Return a path such as `success.choices.2.hold`."""
        place = "" if self.index is None else "new" if self.is_new else str(self.index + 1)
        return ".".join(
            filter(None, [self.parent.key if self.parent else "", self.shape.name, place])
        )

    @property
    def value(self) -> Any:
        held = getattr(self.holder, self.shape.name)
        return held if self.index is None else None if self.is_new else held[self.index]

    @property
    def is_set(self) -> bool:
        return not self.is_new and self.value != self.shape.default

    @property
    def is_nested(self) -> bool:
        return has(self.shape.kind)

    @property
    def is_conditions(self) -> bool:
        """Conditions have no text of their own, and only lead into the label of each."""
        return self.shape.kind is Needs

    @property
    def is_picked(self) -> bool:
        kind = self.shape.kind
        return bool(self.shape.sections) or get_origin(kind) is Literal or issubclass(kind, Term)

    @property
    def label(self) -> str:
        lead = f"{self.parent.label} " if self.parent and self.parent.is_conditions else ""
        return lead + self.shape.label.text

    @property
    def outer(self) -> "Part | None":
        """Return the outcome or choice that it is inside."""
        return self.parent.parent if self.parent and self.parent.is_conditions else self.parent

    @property
    def trail(self) -> str:
        """Return its label, after those of whatever it is inside."""
        if (outer := self.outer) is None:
            return self.label
        which = "" if outer.index is None else f' "{opening(outer.typed, 24) or outer.index + 1}"'
        return f"{outer.trail}{which} · {self.label}"

    @property
    def typed(self) -> str:
        value = self.value.text if self.is_nested and self.value else self.value
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "" if value is None else str(value)

    def inner(self) -> list["Part"]:
        if self.is_new or not self.is_nested:
            return []
        return parts_of(self.value or self.shape.kind(), self)

    def options(self, scene: Scene) -> list[Candidate]:
        """Return the values that it is picked from. One that is typed has none."""
        shape, kind = self.shape, self.shape.kind
        if not self.is_picked:
            return []
        if get_origin(kind) is Literal:
            words = dict.fromkeys(get_args(kind), "")
        else:
            words = {} if shape.sections else {one.value: one.label for one in kind}
        words |= shape.label.words
        picks = [Candidate(key or NONE, name or "None", key) for key, name in words.items()]
        for section in shape.sections:
            entries = ((k, v) for k, v in getattr(scene.content, section).items() if k not in words)
            picks += (Candidate(k, one.name, k, getattr(one, "text", "")) for k, one in entries)
        return ranked(picks)

    def shown(self, scene: Scene) -> str:
        shape, typed = self.shape, self.typed
        if typed in shape.label.words:
            return shape.label.words[typed]
        if isinstance(self.value, Term):
            return self.value.label
        for section in shape.sections:
            entries = getattr(scene.content, section)
            if entry := rule_for(typed, scene.content) if section == "tags" else entries.get(typed):
                return str(entry.name)
        return shape.label.show(typed)

    def read(self, word: str, scene: Scene) -> Any:
        """Return the value that was typed. Nothing empties it."""
        shape, kind = self.shape, self.shape.kind
        word = word if shape.label.long else " ".join(word.split("\n"))
        if self.is_nested and (word or self.index is None):
            return evolve(self.value, text=word) if self.value else kind(text=word)
        if not word:
            return self.empty
        if kind is bool:
            return flag(self.label).parse(word)  # type: ignore[misc]
        if kind is int:
            if not re.fullmatch(r"[-+]?[0-9]{1,12}", digits := re.sub("[−–]", "-", word)):
                raise Refusal(f'"{word[:60]}" is not a whole number.')
            return int(digits)
        if not (picks := self.options(scene)):
            return shape.label.read(word)
        pick = named(word, picks) if shape.own_words else choose(word, picks, "such choice")
        if pick and pick.value and isinstance(kind, type):
            return kind(pick.value)
        return (pick.value or self.empty_word) if pick else word

    @property
    def empty_word(self) -> str | None:
        return None if self.shape.default is None else ""

    @property
    def empty(self) -> Any:
        if self.shape.default is NOTHING:
            raise Refusal(f"{self.label} cannot be left empty.")
        if self.index is not None:
            return None
        return self.shape.kind() if self.is_nested else self.shape.default

    def write(self, value: Any) -> None:
        """Change the entry that this is a part of. In a list, None takes the value out."""
        name = self.shape.name
        if self.index is not None:
            values = list(getattr(self.holder, name))
            twice = not self.is_nested and value != self.value and value in values
            values[self.index : self.index + 1] = [] if value is None or twice else [value]
            value = values
        elif self.is_nested and self.shape.default is None and value == self.shape.kind():
            value = None
        try:
            setattr(self.holder, name, value)
        except Invalid as error:
            # The model names the field as a file does.
            raise Invalid(re.sub(f"^{name} ", "it ", str(error))) from None
        if self.parent:
            self.parent.write(self.holder)


def parts_of(holder: object, parent: Part | None = None) -> list[Part]:
    cls: type = type(holder)
    return [
        Part(holder, shape, parent, index)
        for shape in _shapes(cls)
        for index in (range(len(getattr(holder, shape.name)) + 1) if shape.several else [None])
    ]


def flattened(parts: list[Part]) -> Iterator[Part]:
    """Yield the parts, with each condition in the place of what holds them all."""
    for part in parts:
        yield from part.inner() if part.is_conditions else [part]


def every_part(parts: list[Part]) -> Iterator[Part]:
    for part in flattened(parts):
        yield part
        yield from every_part(part.inner())
