"""Any action can be taken back or done again from its line, after the table has moved on."""

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.command import Command, command
from fallen_tui.play.flows.mending import mend
from tests.flows.player import Player
from tests.laws.stages import example, seat_for, staged

CHANGING = [verb for verb in VERBS.all() if not (verb.asks or verb.rewinds)]


def _omissible(verb):
    return [one for one in verb.parameters if not (one.required or one.kind.free)]


def _as_a_dialog_sends_it(verb, typed):
    return Command(verb.name, {one.name: "" for one in _omissible(verb)} | typed.arguments)


@pytest.mark.parametrize("verb", CHANGING, ids=lambda verb: verb.name)
def test_it_is_done_again_alike_and_taken_back_whole(tmp_path, verb):
    box, seat = staged(tmp_path, verb), seat_for(verb)

    def game():
        box.dice.seed(1)
        return box.view(seat).game

    box.do("set dov face Later")
    before = game()
    box.do("undo")
    box.table.submit(_as_a_dialog_sends_it(verb, example(box, verb)), seat)
    line = box.table.recent[-1]
    box.do("set dov face Later")
    after = game()
    if line.arguments and verb.can_differ:
        assert all(
            line.arguments[one.name] for one in _omissible(verb) if one.name in line.arguments
        )
        again = Player(box, seat, mend, line.id).pick("Do it differently")
        untouched = again.form.command(again.values).arguments
        box.dice.seed(2)
        box.table.submit(command("take-back", **untouched), seat)
        line = box.table.recent[-1]
        assert game() == after
    box.do(f"take-back {line.id}", seat=seat)
    # A choice that goes on from a roll takes the roll back with it.
    assert verb.continues or game() == before
    assert box.table.archive.check(box.view()) == []


@pytest.mark.parametrize("verb", CHANGING, ids=lambda verb: verb.name)
def test_second_thoughts_end_where_the_first_would_have(tmp_path, verb):
    box, seat = staged(tmp_path, verb), seat_for(verb)
    box.table.submit(example(box, verb), seat)
    line = box.table.recent[-1]
    # A newcomer is placed in a new fight, which then cannot be taken back.
    box.do(*([] if verb.name == "encounter" else ["new Cy playbook=scout"]), "retire dov")
    done = box.view(seat).game
    box.do(f"take-back {line.id}", seat=seat)
    not_done = box.view(seat).game
    box.do("take-back last", seat=seat)
    assert box.view(seat).game == done
    if line.arguments and verb.can_differ:
        box.do(f"take-back {line.id} instead=&", "take-back last", seat=seat)
        assert box.view(seat).game == not_done
