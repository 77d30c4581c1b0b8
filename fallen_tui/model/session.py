"""What a group remembers: each evening of play, and what happened in it."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.limits import a_count, between
from fallen_tui.model.terms import Origin
from fallen_tui.model.text import Id

# An entry is in the GM's own words. The program writes the others as they come about.
MemoryKind = Literal["entry", "happened", "hurt", "won", "met"]


@define(kw_only=True, slots=False)
class Memory:
    """A line for the recap."""

    id: str = ""
    kind: MemoryKind = "entry"
    text: str
    date: str = ""
    mission: int = field(default=1, validator=a_count)
    hidden: bool = False


@define(kw_only=True, slots=False)
class Session:
    id: str = ""
    number: int = field(validator=a_count)
    title: str = ""
    date: str = ""
    closed: bool = False  # its closing questions have been put to the players
    left_open: list[str] = Factory(list)  # as the players knew it when the next session began
    memories: dict[Id, Memory] = Factory(dict)


@define(kw_only=True, slots=False)
class Question:
    """For the players as a session closes, or for the Endgame."""

    id: str = ""
    text: str  # homebrew drops a question by leaving this empty
    origin: Origin = Origin.HOUSE
    when: Literal["close", "future", "epilogue"] = "close"
    xp: int = field(default=0, validator=a_count)  # for a yes
    hx: int = field(default=0, validator=between(-3, 3))  # with the teammate who is named in answer
