"""Undo, redo, and mending an action long past."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Annotated
from urllib.parse import parse_qsl

from fallen_tui.engine.arguments import Candidate, Given, Kind, one_of
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene, View
from fallen_tui.model.text import opening
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import characters

ANY = "/any"


def _seats(scene: Scene, given: Given) -> list[Candidate]:
    players = [Candidate(pick.id, pick.name, pick.id) for pick in characters(scene, given)]
    return [Candidate("any", "Any", ANY, "the table's last action"), *players]


@verb("undo", Access.ANYONE, at_home=True, rewinds=True)
def undo(play: Play, whose: Annotated[str, one_of("WHOSE", "seat", _seats)] = "") -> None:
    """Take back your last action. The GM may name a player, or any."""
    if whose not in ("", play.seat) and play.seat != GM:
        raise Refusal("Only the GM can undo someone else's action.")
    play.history.undo(play, None if whose == ANY else whose or play.seat)


@verb("redo", Access.ANYONE, at_home=True, rewinds=True)
def redo(play: Play) -> None:
    """Bring back what you last undid. Dice are not rolled again."""
    play.history.redo(play)


def _answers(word: str) -> dict[str, str]:
    return dict(parse_qsl(word, keep_blank_values=True))


def _lines(scene: Scene, _: Given) -> Iterator[Candidate]:
    for line in reversed(scene.log if isinstance(scene, View) else ()):
        if line.mendable_by(scene.seat):
            yield Candidate(line.id, opening(line.text, 60), line)


Line = Annotated[str, Kind("ID", "a line of the log", str, _lines, shown=attrgetter("name"))]
Instead = Annotated[
    dict[str, str], Kind("A=B&C=D", "other answers to do it again with", _answers, long=True)
]


@verb("take-back last", Access.ANYONE, rewinds=True)
def take_back(play: Play, line: Line, *, instead: Instead | None = None) -> None:
    """Take back one action, or do it differently. What came after it stands."""
    play.history.mend(play, line, instead, trial=False)


@verb("what-if last", Access.ANYONE, rewinds=True, asks=True)
def what_if(play: Play, line: Line, *, instead: Instead | None = None) -> None:
    """Say what taking an action back would change, and which later ones leaned on it."""
    play.history.mend(play, line, instead, trial=True)
