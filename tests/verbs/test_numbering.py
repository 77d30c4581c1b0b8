"""The numbers of the foes in view leave no gap for a hidden one."""

import pytest


def seen(box):
    foes = box.view("ash").encounter.foes.values()
    return sorted((foe.number, foe.id, foe.name) for foe in foes)


@pytest.mark.parametrize(
    "lines",
    [
        ["foe Rat w=1 count=2 hidden", "foe Rat w=1 count=2"],
        ["foe Canary w=1 hidden", "foe Rat w=1 count=2"],
        ["foe Rat w=1 count=4 hidden", "reveal rat-4", "arrive rat-3"],
        ["pause", "prepare Next", "foe Rat w=1 count=3", "hide rat-1", "encounter Next"],
    ],
)
def test_foes_in_view_are_numbered_from_one(pair, lines):
    pair.do("encounter Ambush", *lines)
    assert seen(pair) == [(1, "rat-1", "Rat 1"), (2, "rat-2", "Rat 2")]
    everyone = pair.view().encounter.foes.values()
    assert len({foe.number for foe in everyone}) == len({foe.name for foe in everyone}) > 2


def test_a_group_that_a_player_breaks_betrays_no_hidden_twin(pair):
    pair.do("encounter Ambush", "foe Mob w=4 group=medium", "foe Mob w=9 hidden")
    result = pair.do("roll exchange dice=6,5", "choose 3", seat="ash")
    assert seen(pair) == [(1, "mob", "Mob"), (2, "mob-2", "Mob 2")]
    assert ("hidden" in result.message, pair.foe("mob-3").boxes) == (False, 9)


def test_a_foe_that_the_players_have_met_keeps_its_numbers(pair):
    pair.do("encounter Ambush", "foe Rat w=1 count=2", "hide rat-1", "foe Rat w=1", "reveal rat-1")
    assert seen(pair) == [(n, f"rat-{n}", f"Rat {n}") for n in (1, 2, 3)]


def test_a_renumbered_foe_keeps_its_place_its_ties_and_its_order_of_arrival(pair):
    pair.do("encounter Depot field=zones", "zone Floor", "zone Rat", "foe Rat w=7 hidden")
    pair.do("move rat floor", "engage rat ash", "device bo Trap", "rig trap rat")
    pair.do("roll bo exchange at=rat dice=6,5")
    before = pair.view().game
    assert "The hidden Rat is now Rat 2" in pair.do("foe Rat w=1").message
    encounter = pair.view().encounter
    assert [(key, foe.boxes) for key, foe in encounter.foes.items()] == [("rat-2", 7), ("rat", 1)]
    assert (encounter.positions["rat-2"], encounter.positions["rat"]) == ("floor", "rat")
    assert encounter.skirmish.contacts[0].joins("rat-2", "ash")
    assert pair.view().game.characters["bo"].prompts["choice"].situation.foe == "rat-2"
    assert encounter.markers["trap"].linked == ["rat-2"]
    pair.do("undo")
    assert pair.view().game == before
