"""Allies and bystanders stand anywhere, and are not foes."""

import pytest

from fallen_tui.model.errors import Refusal
from tests.ambush import ambush


@pytest.fixture
def fight(box):
    table = ambush(box)
    table.do("ally Signalman place=close", "ally Baker place=target bystander")
    return table


def test_they_stand_anywhere_and_the_players_see_who_they_are(fight):
    assert not fight.do("move signalman far").warnings
    seen = fight.view("ash").encounter
    assert {key: one.role for key, one in seen.markers.items()} == {
        "signalman": "ally",
        "baker": "bystander",
    }
    assert (seen.positions["signalman"], seen.positions["baker"]) == ("far", "target")
    assert not seen.foes.keys() & seen.markers.keys()


def test_they_cannot_be_picked_as_a_foe(fight):
    with pytest.raises(Refusal):
        fight.do("advantage signalman")


def test_a_blast_catches_them_and_says_for_how_much(fight):
    assert "Baker is caught in it, for 3 Harm." in fight.do("blast saoe target harm=3").message


def test_a_fleeing_foe_takes_only_one_that_it_has_seized(fight):
    fight.do("shift thing-1 signalman=target", *["escape thing-1"] * 3)
    positions = fight.view().encounter.positions
    assert ("signalman" in positions, positions["baker"]) == (False, "target")
