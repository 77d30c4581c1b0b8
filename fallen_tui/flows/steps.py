"""What a flow is made of: questions, and at most one command at the end.

A flow is a generator function of the view. It yields each `Ask`, is sent the answer, and returns a
`Send` or nothing. It reads only the view, so `step` can replay it from a list of answers.
"""

from collections.abc import Callable, Generator, Sequence
from enum import Enum, auto
from typing import Any, TypeVar

from attrs import frozen

from fallen_tui.commands.command import Command, Result
from fallen_tui.model.game import View
from fallen_tui.words.spans import Piece
from fallen_tui.words.tokens import Overlay

T = TypeVar("T")
BACK = "escape"  # the answer of someone who backs out


class Manner(Enum):
    MENU = auto()  # a short list
    QUICK = auto()  # one key or tap. The answer may also be `token:ID` or `place:ID`
    SEARCH = auto()  # a long list
    WRITE = auto()  # a line of text
    READ = auto()  # nothing to choose


@frozen
class Option:
    key: str  # the answer that picks it. Several keys with one label have spaces between
    label: Piece = ""
    preview: Piece = ""  # what would come of it
    spare: bool = False  # it need not be shown where room is short
    aliases: tuple[str, ...] = ()


@frozen
class Switch:
    key: str  # the answer that flips it
    label: str
    on: bool


@frozen
class Ask:
    title: Piece
    options: Sequence[Option] = ()
    manner: Manner = Manner.MENU
    text: Piece = ""
    switches: Sequence[Switch] = ()
    free: str = ""  # if the user's own words will do: how they would be taken
    free_last: bool = False  # offer them after every option that fits at all
    leave: str = "close"  # what backing out means
    overlay: Overlay | None = None  # to show on the battlefield meanwhile


@frozen
class Form:
    """The arguments that the user has still to fill in or confirm."""

    start: Command  # what the fields hold at first
    only: tuple[str, ...] = ()  # the fields to show, if not all


Asking = Generator[Ask, str, T]
Flow = Asking["Send | None"]
Start = Callable[[View], Flow]


@frozen
class Send:
    """How a flow ends. Things are named in the command by their ids."""

    command: Command | None  # None only to go straight on
    form: Form | None = None
    # The flow that follows, given the new view. It has no result if a form was closed.
    then: Callable[[View, Result | None], Flow] | None = None
    unfinished: bool = False  # it may lack arguments, each of which can be picked from a list


def step(start: Start, view: View, answers: Sequence[str]) -> Ask | Send | None:
    """The next question, or else how the flow ends. It may raise Refusal."""
    flow = start(view)
    try:
        ask = next(flow)
        for answer in answers:
            ask = flow.send(answer)
    except StopIteration as end:
        ending: Any = end.value
        assert ending is None or isinstance(ending, Send)
        return ending
    return ask
