"""The GM's Moves, and asking a player for a roll."""

from collections.abc import Iterator
from typing import Annotated

from fallen_tui.actions.expiry import gm_moved
from fallen_tui.commands.arguments import Given, Pick, one_of, suggesting, text
from fallen_tui.commands.play import Play
from fallen_tui.commands.subjects import Rollable, Who, Why
from fallen_tui.commands.verb import Access, verb
from fallen_tui.model.game import Scene
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.text import sentence


def _owed(scene: Scene, _: Given) -> Iterator[Pick]:
    return (Pick(key, key, key, cause) for key, cause in scene.game.campaign.owed.items())


@verb("gm-move The floor gives way", Access.GM, ripples=True)
def gm_move(
    play: Play,
    text: Annotated[str, text("what happens", suggesting("gm-moves"))] = "",
    *,
    owed: Annotated[str, one_of("OWED", "Move owed", _owed)] = "",
) -> None:
    """Make a GM Move. It settles one that is owed, and ends Busy."""
    play.say(sentence(f"The GM moves: {text}") if text else "The GM moves.")
    gm_moved(play, key=owed)


@verb("ask ash freak-out why=It is far too big", Access.GM)
def ask(play: Play, who: Who, what: Rollable, *, why: Why = "") -> None:
    """Ask a player for a roll. It waits on their sheet."""
    key, name = (what.id, what.name) if isinstance(what, Move) else (what.value, what.label)
    request = sentence(f"{name}: {why}" if why else name)
    choices = [Choice(text=f"Roll {name}", roll=key)]
    play.ask(who, Prompt(id=key, text=f"The GM asks for {request}", choices=choices))
    play.say(f"The GM asks {who.name} for {request}")
