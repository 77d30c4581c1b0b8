"""Between missions, the GM is asked how each Front has moved."""

from collections.abc import Iterator
from typing import Annotated

from fallen_tui.campaign.clocks import tick
from fallen_tui.campaign.subjects import AFront
from fallen_tui.engine.arguments import Candidate, Given, one_of, text
from fallen_tui.engine.asking import ending, followed_by, menu, send, write
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.campaign import Clock
from fallen_tui.model.game import GM, Scene, View
from fallen_tui.model.text import as_wish, sentence
from fallen_tui.play.actions.memories import keep, memory_of
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Delta
from fallen_tui.rules.campaign import fronts_to_move
from fallen_tui.text.spans import MUTED, RichText, spaced


def _clocks(_: Scene, given: Given) -> Iterator[Candidate]:
    for clock in given["front"].clocks.values() if "front" in given else ():
        yield Candidate(clock.id, clock.name, clock, f"{clock.filled}/{clock.segments}")


@verb("front-moved salt note=It has bought the sluice keeper", Access.GM)
def front_moved(
    play: Play,
    front: AFront,
    *,
    clock: Annotated[Clock, one_of("CLOCK", "clock of that Front", _clocks)] | None = None,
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


def _step(clock: Clock, by: int) -> RichText:
    to = clock.filled + by
    step = "".join(clock.steps[clock.filled : to])
    moved = f"{clock.name} {'moves on' if by > 0 else 'is set back'} to {to} of {clock.segments}"
    return [moved, (step and f": {step}", MUTED)]


def _ask(view: View, leave: str) -> Flow:
    if view.seat != GM or not (due := fronts_to_move(view.game)):
        return None
    front = due[0]

    def moved(**how: str | int) -> Send:
        return send("front-moved", lambda view, _: _ask(view, leave), front=front.id, **how)

    ways: list[tuple[RichText, Send | str]] = [("It has not moved", moved())]
    for by in (1, -1):
        able = (one for one in front.clocks.values() if 0 <= one.filled + by <= one.segments)
        ways += [(_step(one, by), moved(clock=one.id, by=by)) for one in able]
    ways.append(("It has done something else…", "note"))
    title = f"Between missions: how has {front.name} moved?"
    drive = front.drive and sentence(f"Its drive: {as_wish(front.drive)}")
    rest = f"{len(due) - 1} more to come." if due[1:] else ""
    about = spaced(
        [drive, (f"The players hear only of clocks that they can see. {rest}", MUTED)], "\n"
    )
    while isinstance(chosen := (yield from menu(title, ways, about, leave=leave)), str):
        if note := (yield from write(front.name, "What has it done? Only you will read this.")):
            return moved(note=note)
    return chosen


def how_fronts_moved(view: View) -> Flow:
    return _ask(view, "answer later")


def once_fronts_have_moved(view: View, begin: Send) -> Send:
    """The next mission is the last chance to ask."""
    if not fronts_to_move(view.game):
        return begin
    return Send(
        None,
        then=lambda view, _: followed_by(
            _ask(view, "skip, and begin the mission"), lambda *_: ending(begin)
        ),
    )
