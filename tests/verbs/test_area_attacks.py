"""A character's area attack hits its target at once, and the GM lays out the rest."""

import pytest


@pytest.fixture
def fight(box):
    box.sheet("Ash", "grenadier")
    box.sheet("Bo")
    box.do("encounter Ambush", "foe Thing w=9 count=2", "move bo hand")
    return box


def test_a_blast_weapon_leaves_its_blast_for_the_gm_and_one_undo_takes_it_back(fight):
    fight.do("gear ash Bomb harm=3 tags=thrown,aoe,ap")
    fight.do("roll inflict-violence at=thing-1 dice=6,6", "choose 1", seat="ash")
    loose = fight.view().encounter.blasts["ash"]
    assert (loose.size, loose.harm, loose.struck) == ("aoe", 3, "thing-1")
    assert "ap" in loose.tags
    fight.do("blast aoe target harm=3 spare=thing-1 by=ash")
    assert [fight.foe(key).damage for key in ("thing-1", "thing-2")] == [3, 3]
    assert (fight.track("bo")["top"], fight.view().encounter.blasts) == ("XX|X.|..", {})
    fight.do("undo")
    fight.do("undo", seat="ash")
    assert (fight.foe("thing-1").damage, fight.view().encounter.blasts) == (0, {})


def test_a_sweep_is_a_blast_whatever_the_weapon_and_may_catch_nobody_else(fight):
    fight.do("gear ash Gun harm=2 tags=range", "roll ash chaingun-sweep at=thing-1 dice=6,5")
    fight.do("choose ash 1")
    assert fight.view().encounter.blasts["ash"].size == "laoe"
    fight.do("fizzle ash")
    assert (fight.view().encounter.blasts, fight.foe("thing-2").damage) == ({}, 0)
