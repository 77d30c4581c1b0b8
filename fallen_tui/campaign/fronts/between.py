"""Between missions, the GM is asked how each Front has moved."""

from fallen_tui.engine.asking import ending, followed_by, menu, send, write
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.campaign import Clock
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import as_wish, sentence
from fallen_tui.rules.campaign import fronts_to_move
from fallen_tui.text.spans import MUTED, RichText, spaced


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
