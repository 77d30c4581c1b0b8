"""Undo and redo."""

from typing import Annotated

from fallen_tui.engine.arguments import Candidate, Given, one_of
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import characters

ANY = "/any"


def _seats(scene: Scene, given: Given) -> list[Candidate]:
    players = [Candidate(pick.id, pick.name, pick.id) for pick in characters(scene, given)]
    return [Candidate("any", "Any", ANY, "the table's last action"), *players]


@verb("undo", Access.ANYONE, at_home=True, rewinds=True)
def undo(play: Play, whose: Annotated[str, one_of("WHOSE", "seat", _seats)] = "") -> None:
    """Take back your last action. The GM may name a player, or `any`."""
    if whose not in ("", play.seat) and play.seat != GM:
        raise Refusal("Only the GM can undo someone else's action.")
    play.history.undo(play, None if whose == ANY else whose or play.seat)


@verb("redo", Access.ANYONE, at_home=True, rewinds=True)
def redo(play: Play) -> None:
    """Bring back what you last undid. Dice are not rolled again."""
    play.history.redo(play)
