"""A countdown clock or an objective, as a line in a list."""

from fallen_tui.model.campaign import Clock
from fallen_tui.ui.text import ink
from fallen_tui.ui.widgets.foes import gauge
from fallen_tui.ui.widgets.rows import Row
from fallen_tui.words.roles import GOOD, MUTED


def clock_row(clock: Clock) -> Row:
    done = clock.filled >= clock.segments
    box = (
        ink(("[x]" if done else "[ ]", GOOD))
        if clock.objective and clock.segments == 1
        else gauge(clock.filled, clock.segments, 8)
    )
    note = " (hidden)" * clock.hidden + " (objective)" * (clock.objective and clock.segments > 1)
    return Row(f"clock:{clock.id}", ink(box, " ", clock.name, (note, MUTED)), clock, 2)
