"""A view that reuses parts of the last is the same as one that is made afresh."""

import pytest

from fallen_tui.model.game import GM
from tests.harness import Sandbox

LINES = [
    "encounter Yard", "npc Quill", "harm ash 2", "set ash name Ember", "mutate bo Gills rift=0",
    "strike bo Gills", "clock Dam objective", "tick dam", "tick dam -1", "meet quill hide", "end",
    "edit-encounter yard name=Roof", "harm bo 20 raw", "undo", "front Choir", "disclose choir",
    "edit-front choir name=Song", "mission Tram", "harm bo 20 raw", "endgame", "set bo name Bee",
]  # fmt: skip


@pytest.mark.parametrize("seat", [GM, "ash"])
def test_after_each_command(pair, seat):
    for line in LINES:
        pair.do(line)
        assert pair.view(seat).game == Sandbox(pair.root).view(seat).game, line
