"""The team's record: Hope, Despair, MIASMA, and lines for the log."""

from typing import Annotated

from fallen_tui.actions.deeds import record_deed
from fallen_tui.commands.arguments import text
from fallen_tui.commands.play import Play
from fallen_tui.commands.subjects import Delta, Who, Why
from fallen_tui.commands.verb import Access, verb
from fallen_tui.model.campaign import Tally
from fallen_tui.model.game import GM


@verb("hope 1 why=The baker lived", Access.GM)
def hope(play: Play, change: Delta = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record Hope that the team has brought about."""
    record_deed(play, Tally.HOPE, change, why, who)


@verb("despair 1 who=ash why=Fired on the crowd", Access.GM)
def despair(play: Play, change: Delta = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record Despair, and whose doing it was."""
    record_deed(play, Tally.DESPAIR, change, why, who)


@verb("miasma 2 why=Drawn from the Host", Access.GM)
def miasma(play: Play, change: Delta = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record MIASMA collected, or with a negative number used."""
    record_deed(play, Tally.MIASMA, change, why, who)


@verb("say The lights go out", Access.ANYONE, stays=False)
def say(play: Play, text: Annotated[str, text("the line")]) -> None:
    """Write a line in the log."""
    play.say(f'{"GM" if play.seat == GM else play.name_of(play.seat)}: "{text}"')
