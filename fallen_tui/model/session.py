"""What a group remembers: each evening of play, and what happened in it."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.limits import a_count, between
from fallen_tui.model.terms import Origin
from fallen_tui.model.text import Id
from fallen_tui.model.visibility import Known

COMINGS_AND_GOINGS = ("team", "away")
# An entry is in the GM's own words. The program writes the others as they come about.
MemoryKind = Literal["entry", "happened", "hurt", "won", "met", "team", "away"]
Event = Literal[
    "",
    "step",
    "achieved",
    "answered",
    "learnt",
    "gained",
    "died",
    "dying",
    "wounded",
    "fought",
    "briefed",
    "joined",
    "left",
    "returned",
]


@define(kw_only=True, slots=False)
class Memory:
    """A seat's view has a line of the recap as it reads now, and only if it still stands."""

    id: Known[str] = ""
    kind: Known[MemoryKind] = "entry"
    text: Known[str]  # with mentions such as {characters/ash}, in all but an entry
    event: Event = ""  # what happened to the thing that it is about
    about: str = ""  # written like a mention, without the braces
    detail: str = ""  # the clock's step, or what was gained
    fallen: Known[Id] = ""  # only in a view: the character whose death it tells
    moved: Known[Id] = ""  # only in a view: the character whose coming or going it tells
    heading: Known[str] = ""  # the name of its mission, once that has been deleted
    date: Known[str] = ""
    mission: Known[int] = field(default=1, validator=a_count)
    hidden: Known[bool] = False


@define(kw_only=True, slots=False)
class Session:
    id: Known[str] = ""
    number: Known[int] = field(validator=a_count)
    title: Known[str] = ""
    date: Known[str] = ""
    closed: Known[bool] = False  # its closing questions have been put to the players
    left_open: Known[list[str]] = Factory(list)  # when the next began, with mentions
    memories: Known[dict[Id, Memory]] = Factory(dict)


# The last five are asked once for each such thing, whose name takes the place of `{name}`.
Occasion = Literal[
    "close", "future", "epilogue", "memorial", "front", "front-won", "clock", "person", "dead"
]


@define(kw_only=True, slots=False)
class Question:
    id: Known[str] = ""
    text: Known[str]  # homebrew drops a question by leaving this empty
    origin: Known[Origin] = Origin.HOUSE
    when: Known[Occasion] = "close"
    xp: Known[int] = field(default=0, validator=a_count)  # for a yes
    hx: Known[int] = field(default=0, validator=between(-3, 3))  # with the teammate named
