"""A verb is one decorated function, and a vocabulary finds verbs in their modules."""

import difflib
import importlib
import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum, auto
from functools import cache, cached_property
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from attrs import asdict, field, frozen

from fallen_tui.engine.arguments import Given, Kind
from fallen_tui.engine.command import Argument, command
from fallen_tui.engine.lexer import Word
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, HOME, WATCHER, Scene

# Given the words after a verb's name: the whole line for another verb that they are for, or none.
Redirect = Callable[[list[Word], Scene], list[Word]]


Values = Mapping[str, Argument]
# For a verb that edits: what its arguments would replace, given the subjects that are picked.
Current = Callable[[Scene, Given], Values]


def values_of(subject: str, values: Callable[[Any], Values]) -> Current:
    """Give `edits` for a verb that changes whatever one of its arguments names."""
    return lambda _, given: values(given[subject]) if subject in given else {}


def attributes(*names: str) -> Callable[[Any], Values]:
    """Give the values of a thing whose attributes are named as the verb's arguments are."""
    return lambda thing: {name: getattr(thing, name) for name in names}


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
class VerbTraits:
    """Make a function a verb. The example's first word names it; the docstring is its help."""

    example: str
    access: Access = Access.OWN
    # Undone, its line is struck out and stays in the players' logs. Any other line leaves them.
    stays: bool = field()
    asks: bool = False  # changes nothing, and is not logged
    touches_others: bool = False  # in passing, so another's broken file need not stop it
    on: Collection[str] = ()  # the only battlefields on which it is offered, if not all
    at_home: bool = False  # may be given from the home screen, which is nobody's seat
    rewinds: bool = False  # puts back an earlier state, with what the players had seen of it
    redirect: Redirect | None = None
    edits: Current | None = None
    sets: bool = False  # writes values outright, so doing it on two copies must not add up
    rolls: bool = False  # what its dice leave open is asked next
    in_play: bool = False  # like a roll, it shows that an evening of play is under way
    continues: bool = False  # goes on with a roll, and is undone with it
    lists: bool = False  # its result is a list, which is shown whole if the log has no room
    seats: bool = False  # makes a seat, which from another machine only joining may do
    for_the_retired: bool = False  # may change a retired character's sheet
    confidential: bool = False  # its arguments may hold a secret, and are not kept
    reads_log: bool = False  # goes by the log as it stands, so it cannot be done again later

    @stays.default
    def _shows_no_secret(self) -> bool:
        """What only the GM or one player can do may have shown the others a secret."""
        return self.access in (Access.OWN, Access.ANYONE)

    def __call__(self, function: Callable[..., None]) -> "Verb":
        return Verb(function=function, **asdict(self, recurse=False))


verb = VerbTraits


@frozen(slots=False, kw_only=True)
class Verb(VerbTraits):
    function: Callable[..., None]

    @cached_property
    def name(self) -> str:
        return self.example.split()[0]

    def current(self, scene: Scene, given: Given) -> Mapping[str, str]:
        """Return what each argument would replace, as it is typed. A blank may be left out."""
        return command(self.name, **self.edits(scene, given)).arguments if self.edits else {}

    @property
    def can_differ(self) -> bool:
        return not (self.seats or self.reads_log)

    @property
    def summary(self) -> str:
        return (self.function.__doc__ or "").strip().partition("\n")[0]

    @cached_property
    def parameters(self) -> list[Parameter]:
        _, *written = inspect.signature(self.function).parameters.values()
        return list(map(_parameter, written))

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(parameter.usage for parameter in self.parameters)])

    def open_to(self, seat: str) -> bool:
        if seat == WATCHER:
            return self.asks and self.access is not Access.GM
        if seat == HOME:
            return self.at_home or self.open_to(WATCHER)
        return self.access is not (Access.PRIVATE if seat == GM else Access.GM)


def _parameter(written: inspect.Parameter) -> Parameter:
    annotation = written.annotation
    if get_origin(annotation) is not Annotated:
        annotation = get_args(annotation)[0]  # of `X | None`
    positional, required = written.kind != written.KEYWORD_ONLY, written.default is written.empty
    return Parameter(
        written.name, annotation.__metadata__[0], positional, required, written.default
    )


Topics = Mapping[str, Sequence[str]]  # the modules that hold each topic's verbs


@cache
def _verbs_in(module: str) -> dict[str, Verb]:
    defined = vars(importlib.import_module(module)).values()
    return {one.name: one for one in defined if isinstance(one, Verb)}


@frozen
class Vocabulary:
    everywhere: Topics
    of_battlefields: Topics  # not loaded for a table that keeps to the grid

    field_of: Callable[[Scene], str]  # the battlefield in use, unless it is a grid

    def _lookup(self, name: str) -> tuple[str, Verb | None]:
        """No more modules are loaded than it takes to find it."""
        for topic, modules in {**self.everywhere, **self.of_battlefields}.items():
            for module in modules:
                if found := _verbs_in(module).get(name):
                    return topic, found
        return "", None

    def find(self, name: str) -> Verb:
        if found := self._lookup(name.lower())[1]:
            return found
        near = difflib.get_close_matches(name.lower()[:60], [verb.name for verb in self.all()], 1)
        advice = f"Did you mean `{near[0]}`?" if near else "`fallen commands` lists them."
        raise Refusal(f'There is no command "{name[:60]}". {advice}')

    def get(self, name: str) -> Verb | None:
        return self._lookup(name)[1]

    def topic_of(self, name: str) -> str:
        """What is no verb, such as the log's `join`, has no topic."""
        return self._lookup(name)[0]

    def all(self, *, of_battlefields: bool = True) -> list[Verb]:
        topics = {**self.everywhere, **(self.of_battlefields if of_battlefields else {})}
        modules = (module for own in topics.values() for module in own)
        return [verb for module in modules for verb in _verbs_in(module).values()]

    def offered(self, scene: Scene) -> list[Verb]:
        field = self.field_of(scene)
        known = self.all(of_battlefields=bool(field))
        return [one for one in known if one.open_to(scene.seat) and (not one.on or field in one.on)]

    def by_topic(self, verbs: Sequence[Verb]) -> dict[str, list[Verb]]:
        topics: dict[str, list[Verb]] = {}
        for verb in verbs:
            topics.setdefault(self.topic_of(verb.name), []).append(verb)
        return topics
