"""Clocks, objectives, and the table's other counters."""

from collections.abc import Iterator
from typing import Annotated, Any

from fallen_tui.campaign.subjects import AClock, AFront, AMission, clocks
from fallen_tui.engine.arguments import Candidate, Given, assign, flag, number, one_of, text, words
from fallen_tui.engine.verb import Access, Values, values_of, verb
from fallen_tui.model.campaign import MOST_SEGMENTS, Clock, FrontClock, Objective
from fallen_tui.model.errors import Refusal
from fallen_tui.model.front import Front
from fallen_tui.model.game import Scene
from fallen_tui.model.mission import Mission
from fallen_tui.model.text import fresh_id, items_in, sentence
from fallen_tui.play.actions.edits import warn_if_taken
from fallen_tui.play.actions.memories import keep, memory_of, remember
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Delta, Hidden, Name
from fallen_tui.rules.campaign import all_clocks, is_secret, owner_of
from fallen_tui.text.edits import changed, verb_title

Segments = Annotated[int, number(1, MOST_SEGMENTS, "steps until it is full")]
Steps = Annotated[str, text("what happens at each segment, with semicolons between")]


def _kept_by(play: Play, owner: Mission | Front | None) -> dict[str, Any]:
    if isinstance(owner, Mission):
        return owner.objectives
    return owner.clocks if owner else play.game.campaign.clocks


def _size(play: Play, clock: Clock, steps: str | None, segments: int | None) -> None:
    """A clock keeps its size unless it is given one, and grows only to hold its steps."""
    if steps is not None:
        had, clock.steps = len(clock.steps), items_in(steps, ";", clock.steps)
        while clock.steps and not clock.steps[-1]:
            clock.steps.pop()
        if len(clock.steps) > MOST_SEGMENTS:
            raise Refusal(f"A clock has {MOST_SEGMENTS} steps at most.")
        if len(clock.steps) > had:
            clock.segments = max(clock.segments, len(clock.steps))
    clock.segments = segments or clock.segments
    clock.filled = min(clock.filled, clock.segments)
    if len(clock.steps) > clock.segments:
        play.warn(f"It has more steps than segments, so it stops after step {clock.segments}.")


@verb('clock Flood steps="Cellars fill; Trams stop; The bridge goes"', Access.GM)
def clock(
    play: Play,
    name: Name,
    *,
    segments: Segments | None = None,
    objective: Annotated[bool, flag("something to achieve, not a countdown")] = False,
    hidden: Hidden = False,
    steps: Steps | None = None,
    front: AFront | None = None,
    mission: AMission | None = None,
) -> None:
    """Add a countdown clock or an objective: the table's, a Front's or a mission's."""
    if front and mission:
        raise Refusal("A clock belongs to a Front or to a mission, not to both.")
    key = fresh_id(name, all_clocks(play.seen.game), "clock")
    warn_if_taken(play, name, clocks(play.seen, {}), key)
    size = 1 if objective else 6
    if mission:
        added: Clock = Objective(id=key, name=name, hidden=hidden)
    elif front:
        added = FrontClock(id=key, name=name, segments=size, objective=objective)
    else:
        added = Clock(id=key, name=name, segments=size, objective=objective, hidden=hidden)
    _size(play, added, steps, segments)
    added.segments = segments or len(added.steps) or added.segments
    _kept_by(play, mission or front)[key] = added
    if _is_one_step(added):
        _say(play, added, f'"{added.name}" is a new objective.')
    else:
        _announce(play, added)


def _is_one_step(clock: Clock) -> bool:
    return clock.objective and clock.segments == 1


def _announce(play: Play, clock: Clock) -> None:
    if _is_one_step(clock):
        _say(
            play, clock, f'"{clock.name}" is {"achieved" if clock.full else "yet to be achieved"}.'
        )
        return
    full = ", and is achieved" if clock.objective else ", and time is up"
    progress = f"{clock.filled} of {clock.segments}{full if clock.full else ''}"
    _say(play, clock, f'"{clock.name}" stands at {progress}.')


def _say(play: Play, clock: Clock, news: str) -> None:
    with play.unread.in_passing():  # A clock that is at hand is in no unreadable file.
        secret = is_secret(play.game, clock)
    play.say(news, public="" if secret else None)


@verb("tick sluices", Access.GM)
def tick(
    play: Play,
    clock: AClock,
    change: Delta = 1,
    *,
    hidden: Annotated[bool, flag("hide it; hidden=no shows it")] | None = None,
) -> None:
    """Advance a clock or objective and tell what happens, or wind it back."""
    before, clock.filled = clock.filled, max(0, min(clock.segments, clock.filled + change))
    if hidden:
        play.say(f'"{clock.name}" is kept from the players.', public="")
    assign(clock, hidden=hidden)
    if change or not hidden:
        _announce(play, clock)
    for reached, step in enumerate(clock.steps[before : clock.filled], before + 1):
        if step:
            _say(play, clock, sentence(step))
            count = f" ({reached} of {clock.segments})" if clock.segments > 1 else ""
            news, nth = f"{count}: {step}", str(reached)
            remember(play, "happened", clock, news, event="step", about=clock, detail=nth)
    if clock.objective and clock.full and before < clock.filled:
        remember(play, "won", "Achieved: ", clock, event="achieved", about=clock)


def _clocks_of_the_front(_: Scene, given: Given) -> Iterator[Candidate]:
    for clock in given["front"].clocks.values() if "front" in given else ():
        yield Candidate(clock.id, clock.name, clock, f"{clock.filled}/{clock.segments}")


@verb("front-moved salt note=It has bought the sluice keeper", Access.GM)
def front_moved(
    play: Play,
    front: AFront,
    *,
    clock: Annotated[Clock, one_of("CLOCK", "clock of that Front", _clocks_of_the_front)]
    | None = None,
    by: Delta = 1,
    note: Annotated[str, text("what it has done, for you alone")] = "",
) -> None:
    """Say how a Front has moved since the last mission: by a clock, in words, or not at all."""
    front.moved_after = play.game.campaign.mission
    play.say(f"{front.name} has {'moved' if clock or note else 'not moved'}.", public="")
    if note:
        with play.unread.in_passing():
            memory = memory_of(play.game, "happened", front, f": {note}")
        memory.hidden = True
        keep(play, memory)
        play.say(sentence(note), public="")
    if clock:
        tick.function(play, clock, by)


def _values(clock: Clock) -> Values:
    return {"name": clock.name, "steps": "; ".join(clock.steps), "segments": clock.segments}


@verb("edit-clock sluices segments=8", Access.GM, edits=values_of("clock", _values))
def edit_clock(
    play: Play,
    clock: AClock,
    *,
    name: Name | None = None,
    steps: Steps | None = None,
    segments: Segments | None = None,
) -> None:
    """Change the name, steps or size of a clock or objective."""
    if name and name != clock.name:
        key = next(key for key, one in all_clocks(play.seen.game).items() if one == clock)
        warn_if_taken(play, name, clocks(play.seen, {}), key)
    before = {**_values(clock), "filled": clock.filled}
    assign(clock, name=name)
    _size(play, clock, steps, segments)
    after = {**_values(clock), "filled": clock.filled}
    play.say(f'"{clock.name}" {changed(before, after)}.', public="")
    _announce(play, clock)


@verb("unclock sluices", Access.GM)
def unclock(play: Play, clock: AClock) -> None:
    """Remove a clock or objective."""
    _say(play, clock, f"{clock.name} is struck off.")
    with play.unread.in_passing():
        del _kept_by(play, owner_of(play.game, clock))[clock.id]


_COUNTER = words("counter", "gm-clock", "stack", "mission")._replace(
    shown=lambda pick: verb_title(pick.id)
)


@verb("wind gm-clock 3", Access.GM)
def wind(
    play: Play,
    what: Annotated[str, _COUNTER],
    value: Annotated[int, number(1, 9999, "its new value")],
) -> None:
    """Set the GM clock, the Stack's height or the mission's number by hand."""
    if what == "gm-clock" and value > 6:
        raise Refusal("The GM clock runs from 1 to 6.")
    campaign, counter = play.game.campaign, what.replace("-", "_")
    play.say(f"The {what.replace('gm-', 'GM ')} goes from {getattr(campaign, counter)} to {value}.")
    setattr(campaign, counter, value)
