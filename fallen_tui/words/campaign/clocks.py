"""A clock or an objective, with the steps that it has been through."""

from collections.abc import Iterator

from fallen_tui.model.clock import Clock
from fallen_tui.words.marks import clock_box
from fallen_tui.words.roles import MUTED, WARY
from fallen_tui.words.spans import Piece


def clock_lines(clock: Clock, note: Piece = "") -> Iterator[Piece]:
    count = f", {clock.filled} of {clock.segments}" * (clock.segments > 1)
    yield [clock_box(clock), " ", clock.name, (count, MUTED), note]
    done, (coming, *later) = clock.steps[: clock.filled], clock.steps[clock.filled :] or [""]
    for label, steps, role in (("So far", done, ""), ("Next", [coming], WARY), ("Then", later, "")):
        if any(steps):
            yield [(f"{label}: ", MUTED), (" · ".join(filter(None, steps)), role)]
