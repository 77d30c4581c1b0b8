"""What a flow is made of: questions, and at most one command at the end.

A flow is a generator function of the view. It yields each `Ask`, is sent the answer, and returns a
`Send` or nothing. It reads only the view, so `stepping.py` can replay it from its answers.
"""

from collections.abc import Callable, Generator, Sequence
from enum import Enum, auto
from typing import Any, TypeVar

from attrs import frozen

from fallen_tui.engine.command import Command, Result
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import Entry, RichText

T = TypeVar("T")
BACK = "escape"  # the answer of someone who backs out
SEAT = "seat:"  # in `Send.select`, before a character whom the player goes on with
OWN_WORDS = "="  # before an answer that is the user's own text


class Unready(Refusal):
    """Something else comes first. A terminal adds the key whose label is `shortcut`."""

    def __init__(self, message: str, shortcut: str, purpose: str) -> None:
        super().__init__(message)
        self.shortcut, self.purpose = shortcut, purpose


class AskKind(Enum):
    MENU = auto()  # a short list
    QUICK = auto()  # one key or tap. The answer may also be `token:ID` or `place:ID`
    SEARCH = auto()  # a long list
    BROWSE = auto()  # a list under headings, whose options can be read before one is taken
    WRITE = auto()  # a line of text
    READ = auto()  # nothing to choose
    TELL = auto()  # a passing remark, which needs no reply: any answer goes on
    ADJUST = auto()  # settings and switches, asked again after each change. An option goes on


@frozen
class Option:
    key: str  # the answer that picks it. Several keys with one label have spaces between
    label: RichText = ""
    preview: RichText = ""  # what would come of it
    spare: bool = False  # it need not be shown where room is short
    aliases: tuple[str, ...] = ()
    kind: str = ""  # a word that goes before the preview
    about: str = ""  # to read while it is at the cursor
    shortcut: str = ""  # the label of the key that does the same, where there are keys
    means: str = ""  # not shown. It tells apart options that read alike, such as by an id
    keys_only: bool = False  # a front end that shows every option as a button has no use for it
    digit: int = 0  # a number that it is known by, which picks it in place of its position
    heading: str = ""  # in a list to browse: what it comes under
    sections: Sequence[Entry] = ()  # what there is to read of it, as in an Ask
    taking: str = ""  # what taking it does. Without this, it only leads to another list


@frozen
class Switch:
    key: str  # the answer that flips it
    label: RichText
    on: bool
    note: RichText = ""
    about: str = ""


@frozen
class Setting:
    """A setting is changed by the answer `key=value`, where the value is an option's key."""

    key: str
    label: str
    value: str
    options: Sequence[Option] = ()
    free: bool = False  # any text will do, and the options are only suggestions
    note: RichText = ""
    about: str = ""

    @property
    def shown(self) -> RichText:
        return next((one.label for one in self.options if one.key == self.value), "none")

    def turned(self, by: int, *, wraps: bool) -> str:
        keys = [one.key for one in self.options]
        index = keys.index(self.value) + by if self.value in keys else 0
        index = index % len(keys) if wraps else max(0, min(len(keys) - 1, index))
        return f"{self.key}={keys[index]}"


@frozen
class Ask:
    title: RichText
    options: Sequence[Option] = ()
    manner: AskKind = AskKind.MENU
    text: RichText = ""
    switches: Sequence[Switch] = ()
    free: str = ""  # if the user's own words will do: how they would be taken
    free_last: bool = False  # offer them after every option that fits at all
    leave: str = ""  # what backing out means, if it is more than closing the question
    overlay: Overlay | None = None  # to show on the battlefield meanwhile
    settings: Sequence[Setting] = ()
    preview: RichText = ""  # what the settings and switches come to, as they stand
    sections: Sequence[Entry] = ()  # to read: each a heading, a text and a list of points
    suggested: str = ""  # the key of the option at which a menu's cursor starts
    subject: str = ""  # not shown. If it changes, an answer no longer stands
    describes: bool = False  # its text is only background, so a change in it outdates no answer
    recalls: str = ""  # the key of a setting that begins where the seat last left it
    named: bool = False  # its title already says whose question it is
    resumes: str = ""  # a name to keep the answers under, from here on, if they are put off

    @property
    def adjusted(self) -> bool:
        """A question that aims something on the battlefield is asked again after each key."""
        return self.manner is AskKind.QUICK and self.overlay not in (None, Overlay())


@frozen
class Form:
    start: Command  # what the fields hold at first
    only: tuple[str, ...] = ()  # the fields to show, if not all
    wrap: Callable[[Command], Command] | None = None  # makes what is sent in the command's place


@frozen
class Page:
    title: str
    text: str
    command: Callable[[str], Command]
    preview: Callable[[str], RichText] | None = None  # of the text as it stands
    wraps: bool = True
    saves: str = "add"  # what saving does, where there is a preview
    one_line: bool = False  # it is a value, and a terminal edits it where it stands
    advice: str = ""  # on how to write such a value


@frozen
class File:
    """A terminal writes the file, and a browser offers it as a download."""

    name: str  # such as `session-3.md`. The front end makes it safe, and overwrites nothing
    text: str


Asking = Generator[Ask, str, T]
Flow = Asking["Send | None"]
Start = Callable[[View], Flow]


@frozen
class Send:
    """A flow ends in a Send, whose command names things by their ids."""

    command: Command | None  # None with a page or a file, or to go straight on
    form: Form | None = None
    # The flow that follows, given the new view. It has no result if a form was closed.
    then: Callable[[View, Result | None], Flow] | None = None
    unfinished: bool = False  # it may lack arguments, each of which can be picked from a list
    page: Page | None = None
    file: File | None = None  # handed over after the command, if there is one
    opens_a_file: bool = False  # the front end asks for one, and brings in what it holds
    select: str = ""  # a token to select first
    notice: str = ""  # to show first
    warning: str = ""  # to show afterwards
    typed: bool = False  # the user wrote the command, so its words are names and not ids

    @property
    def has_fields(self) -> bool:
        return bool(self.form or self.page)


def resume(flow: Flow, answer: Any) -> Ask | Send | None:
    """Return the next question, or else how the flow ends. None begins it. It may raise Refusal."""
    try:
        return flow.send(answer)
    except StopIteration as end:
        ending: Send | None = end.value
        return ending
