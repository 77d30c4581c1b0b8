"""A battlefield's facts, for a front end that does its own drawing. Nothing here has a size."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from attrs import Factory, frozen

from fallen_tui.text.drawing.canvas import Region
from fallen_tui.text.drawing.tokens import Note

Shape = Literal["list", "chart", "rings", "shots", "squares"]


class Way(NamedTuple):
    """A way leads out of a place. One that is `near` tells no more than a drawing of it does."""

    text: str
    kind: Literal["near", "remote", "shaft", "marked"]
    role: str = ""


@frozen(kw_only=True)
class PlacePlan:
    facts: Sequence[Note] = ()
    ways: Sequence[Way] = ()
    area: Region | None = None  # in columns and rows of places
    walls: str = ""  # the cover that it gives


class Join(NamedTuple):
    """A line joins two places that are side by side, or corner to corner."""

    start: str
    end: str
    role: str
    lit: bool


class Square(NamedTuple):
    place: str
    mark: str = ""  # up to two characters
    ground: str = ""
    edges: tuple[str, ...] = ()  # right or bottom, where a wider area ends


@frozen(kw_only=True)
class Plan:
    shape: Shape = "list"
    places: Mapping[str, PlacePlan] = Factory(dict)  # those of which there is something to say
    joins: Sequence[Join] = ()
    columns: Sequence[str] = ()  # the squares' headings
    squares: Sequence[Sequence[Square]] = ()
    states: Mapping[str, Sequence[str]] = Factory(dict)  # a few words on each token
    notes: Sequence[Note] = ()
    key: str = ""  # how to read it
