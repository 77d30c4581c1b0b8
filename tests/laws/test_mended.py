"""Any action can be taken back or done again from its line, after the table has moved on."""

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.command import command
from tests.laws.stages import example, seat_for, staged

CHANGING = [verb for verb in VERBS.all() if not (verb.asks or verb.rewinds)]


@pytest.mark.parametrize("verb", CHANGING, ids=lambda verb: verb.name)
def test_it_is_done_again_alike_and_taken_back_whole(tmp_path, verb):
    box, seat = staged(tmp_path, verb), seat_for(verb)

    def game():
        box.dice.seed(1)
        return box.view(seat).game

    box.do("set dov face Later")
    before = game()
    box.do("undo")
    box.table.submit(example(box, verb), seat)
    line = box.table.recent[-1]
    box.do("set dov face Later")
    after = game()
    if line.arguments and verb.can_differ:
        box.table.submit(command("take-back", line=line.id, instead="&"), seat)
        line = box.table.recent[-1]
        assert game() == after
    box.do(f"take-back {line.id}", seat=seat)
    # A choice that goes on from a roll takes the roll back with it.
    assert verb.continues or game() == before
    assert box.table.archive.check(box.view()) == []
