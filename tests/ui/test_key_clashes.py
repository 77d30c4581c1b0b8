"""No two things on one screen, or in one panel, answer to the same key."""

from collections import Counter

import pytest
from textual.binding import Binding

from fallen_tui.ui.panels.panel import Panel
from tests.ui.driver import terminal


def clashes(node):
    ours = [base for base in type(node).__mro__ if base.__module__.startswith("fallen_tui")]
    bindings = [one for base in ours for one in vars(base).get("BINDINGS", [])]
    # A subclass may bind a label afresh, so each label counts once.
    named = {one.id: one.key for one in bindings[::-1] if isinstance(one, Binding) and one.id}
    used = Counter(key for keys in named.values() for key in keys.split(","))
    return [(type(node).__name__, key) for key, times in used.items() if times > 1]


@pytest.mark.parametrize("start", ["home", "sheet ash", "gm", "watch"])
async def test_no_key_has_two_meanings(fight, start):
    async with terminal(fight.table, start) as user:
        screen = user.app.screen
        assert [one for node in [screen, *screen.query(Panel)] for one in clashes(node)] == []
