"""Clocks, objectives, and the table's other counters."""

from collections.abc import Iterator
from typing import Annotated

from fallen_tui.actions.namesakes import warn_if_taken
from fallen_tui.commands.arguments import Given, Pick, flag, number, one_of, words
from fallen_tui.commands.play import Play
from fallen_tui.commands.subjects import Delta, Name
from fallen_tui.commands.verb import Access, verb
from fallen_tui.model.clock import Clock
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.text import fresh_id


def _clocks(scene: Scene, _: Given) -> Iterator[Pick]:
    clocks = scene.game.campaign.clocks.values()
    return (Pick(c.id, c.name, c, f"{c.filled}/{c.segments}") for c in clocks)


AClock = Annotated[Clock, one_of("CLOCK", "clock or objective", _clocks)]


@verb("clock The roof falls in segments=4 hidden", Access.GM)
def clock(
    play: Play,
    name: Name,
    *,
    segments: Annotated[int, number(1, 24, "steps until it is full")] | None = None,
    objective: Annotated[bool, flag("something to achieve, not a countdown")] = False,
    hidden: Annotated[bool, flag("the players cannot see it")] = False,
) -> None:
    """Add a countdown clock or an objective."""
    clocks = play.game.campaign.clocks
    key, size = fresh_id(name, clocks, "clock"), segments or (1 if objective else 6)
    warn_if_taken(play, name, _clocks(play, {}), key)
    clocks[key] = Clock(id=key, name=name, segments=size, objective=objective, hidden=hidden)
    _announce(play, clocks[key])


def _announce(play: Play, clock: Clock) -> None:
    full = ", and is achieved" if clock.objective else ", and time is up"
    progress = f"{clock.filled} of {clock.segments}{full * (clock.filled >= clock.segments)}"
    play.say(f'"{clock.name}" stands at {progress}.', public="" if clock.hidden else None)


@verb("tick roof", Access.GM)
def tick(
    play: Play,
    clock: AClock,
    change: Delta = 1,
    *,
    hidden: Annotated[bool, flag("hide it; hidden=no shows it")] | None = None,
) -> None:
    """Advance a clock or objective, or wind it back."""
    clock.filled = max(0, min(clock.segments, clock.filled + change))
    clock.hidden = clock.hidden if hidden is None else hidden
    _announce(play, clock)


@verb("unclock roof", Access.GM)
def unclock(play: Play, clock: AClock) -> None:
    """Remove a clock or objective."""
    del play.game.campaign.clocks[clock.id]
    play.say(f"{clock.name} is struck off.", public="" if clock.hidden else None)


@verb("wind gm-clock 3", Access.GM)
def wind(
    play: Play,
    what: Annotated[str, words("counter", "gm-clock", "stack", "mission")],
    value: Annotated[int, number(1, 9999, "its new value")],
) -> None:
    """Set the GM clock, the Stack's height or the mission's number by hand."""
    if what == "gm-clock" and value > 6:
        raise Refusal("The GM clock runs from 1 to 6.")
    setattr(play.game.campaign, what.replace("-", "_"), value)
    play.say(f"The {what.replace('gm-', 'GM ')} stands at {value}.")
