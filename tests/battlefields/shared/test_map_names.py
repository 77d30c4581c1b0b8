"""What the name of a zone or a line refers to."""

import pytest

from fallen_tui.model.errors import Refusal
from tests.battlefields.tables import board, fight

LOOKALIKES = [("C+", "C#"), ("🔴", "🔵"), ("カラス", "ガラス"), ("cote", "côte")]


def threats(box):
    return {zone.name: zone.threat for zone in board(box).chart.zones.values()}


@pytest.mark.parametrize(("one", "other"), LOOKALIKES)
def test_zones_that_differ_by_a_sign_are_two(box, one, other):
    fight(box, "rated", f"zone {one}", f"zone {other} threat=2", f"zone {one} threat=1")
    assert threats(box) == {one: 1, other: 2}


@pytest.mark.parametrize(("one", "other"), LOOKALIKES)
def test_lines_that_differ_by_a_sign_are_two(box, one, other):
    fight(box, "nodes", "zone Hall", "zone Yard", f"line {one} difficulty=1")
    box.do(f"line {other} difficulty=7", f"link hall yard line={one}")
    assert f"Difficulty 1 (1 for {one})" in box.do("move ash yard").message


def test_a_zones_old_name_is_free_for_another(box):
    fight(box, "rated", "zone Gantry", "zone Gantry rename=Roof", "zone Gantry threat=1")
    box.do("zone gantry threat=2")
    assert threats(box) == {"Roof": 0, "Gantry": 2}
    with pytest.raises(Refusal, match="already"):
        box.do("zone Roof rename=GANTRY")


def test_a_zone_can_take_the_name_that_another_gave_up(box):
    fight(box, "rated", "zone Gantry", "zone Pit", "zone Gantry rename=Roof")
    box.do("zone Pit rename=Gantry threat=3")
    assert threats(box) == {"Roof": 0, "Gantry": 3}


def test_a_zone_is_changed_by_its_id(box):
    fight(box, "rated", "zone St. Anne", "zone st-anne threat=1")
    assert threats(box) == {"St. Anne": 1}


def test_a_name_that_is_taken_is_said_to_be(box):
    fight(box, "nodes", "zone Hall", "line red metres=5")
    assert "already" in box.do("zone hall").warnings[0]
    assert "is changed" in box.do("zone Hall aspects=Dark").message
    assert "Before, it was 5 m" in box.do("line Red metres=9").message
