"""A clock, a tally or a Move owed, as a line in a list."""

from fallen_tui.drawing.cells import cell
from fallen_tui.model.clock import Clock
from fallen_tui.ui.text import ink
from fallen_tui.ui.widgets.rows import Row
from fallen_tui.words.fight.clocks import clock_entry
from fallen_tui.words.roles import MUTED
from fallen_tui.words.spans import Entry, plain

_HANGING = {"owed": 5, "clock": 2}


def campaign_row(entry: Entry) -> Row:
    label = (cell(plain(entry.label), 9), MUTED) if entry.detail else entry.label
    wrap = _HANGING.get(entry.key.partition(":")[0])
    return Row(entry.key, ink(label, entry.detail), wrap=wrap, terms=entry.terms)


def clock_row(clock: Clock) -> Row:
    return campaign_row(clock_entry(clock))
