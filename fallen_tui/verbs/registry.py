"""A verb is one decorated function. Its typed parameters give parsing, forms and help."""

import inspect
from collections.abc import Callable, Collection
from enum import Enum, auto
from functools import cached_property
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from attrs import frozen

from fallen_tui.model.game import GM, HOME, WATCHER
from fallen_tui.verbs.kinds import Kind

F = TypeVar("F", bound=Callable[..., None])

_AT_HOME = ("new", "compare", "import", "retire", "undo", "redo")


class Access(Enum):
    ANYONE = auto()
    OWN = auto()  # the GM, or the player whose character is named first
    PRIVATE = auto()  # that player alone
    GM = auto()


class Parameter(NamedTuple):
    name: str
    kind: Kind
    positional: bool
    required: bool
    default: Any

    @property
    def word(self) -> str:
        return self.name.rstrip("_").replace("_", "-")

    @property
    def usage(self) -> str:
        if self.kind.flag:
            return f"[{self.word}]"
        written = self.kind.label if self.positional else f"{self.word}={self.kind.label}"
        return written if self.required else f"[{written}]"


@frozen(slots=False)
class Verb:
    name: str
    example: str
    function: Callable[..., None]
    access: Access
    asks: bool  # changes nothing, and is not logged
    ripples: bool  # touches other files in passing, so a broken one need not stop it
    on: Collection[str] = ()  # the only battlefields on which it is offered, if not all

    @property
    def summary(self) -> str:
        return (self.function.__doc__ or "").strip().partition("\n")[0]

    @cached_property
    def parameters(self) -> list[Parameter]:
        _, *written = inspect.signature(self.function).parameters.values()
        return [
            Parameter(
                p.name,
                _kind(p.annotation),
                p.kind != p.KEYWORD_ONLY,
                p.default is p.empty,
                p.default,
            )
            for p in written
        ]

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(parameter.usage for parameter in self.parameters)])

    def open_to(self, seat: str) -> bool:
        if seat == WATCHER:
            return self.asks and self.access is not Access.GM
        if seat == HOME:
            return self.name in _AT_HOME or self.open_to(WATCHER)
        return self.access is not (Access.PRIVATE if seat == GM else Access.GM)


def _kind(annotation: Any) -> Kind:
    if get_origin(annotation) is not Annotated:
        annotation = get_args(annotation)[0]  # of `X | None`
    kind: Kind = annotation.__metadata__[0]
    return kind


VERBS: dict[str, Verb] = {}


def verb(
    example: str,
    access: Access = Access.OWN,
    *,
    asks: bool = False,
    ripples: bool = False,
    on: Collection[str] = (),
) -> Callable[[F], F]:
    """Register a function. The example's first word names it; the docstring is its help."""

    def register(function: F) -> F:
        name = example.split()[0]
        assert name not in VERBS, name
        VERBS[name] = Verb(name, example, function, access, asks, ripples, on)
        return function

    return register
