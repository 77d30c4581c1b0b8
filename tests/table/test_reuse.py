"""What a table keeps from one command for the next never changes an answer."""

from contextlib import suppress
from random import Random

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from tests.engine.lines import random_line
from tests.harness import Sandbox

SEATS = [GM, "ash", "bo", WATCHER]


def test_each_seat_sees_what_a_newly_opened_table_would_show(box):
    box.do("new Ash playbook=grenadier", "new Bo playbook=sapper", "encounter soup-kitchen")
    chance = Random(3)
    planned = ["foe brute hidden", "harm ash 1", "reveal brute", "hide brute", "pause", "undo"]
    planned += ["harm bo 1", "take-back last", "session", "harm ash 1", "session-start last"]
    for step in range(40):
        seat = GM if step < len(planned) else chance.choice(SEATS[:3])
        line = planned[step] if step < len(planned) else random_line(chance, box.view(seat))
        with suppress(Refusal):
            box.do(line, seat=seat)
        fresh = Sandbox(box.root)
        for seat in SEATS[step % 2 :]:
            assert box.view(seat) == fresh.view(seat), line
