"""What the players see of hidden and waiting foes, and what the GM calls them."""

import re

import pytest

from fallen_tui.engine.command import command
from fallen_tui.export import as_json
from fallen_tui.model.game import GM, WATCHER
from tests.readings import refused


def seen(box, seat="ash"):
    foes = box.view(seat).encounter.foes.values()
    return sorted((foe.number, foe.id, foe.name) for foe in foes)


def all_that_is_told(box, seat="ash"):
    view = box.view(seat)
    return f"{view.game} {as_json.table(view)} {box.table.whole_log(seat)}"


@pytest.mark.parametrize(
    "lines",
    [
        ["foe Rat w=1 count=2 hidden", "foe Rat w=1 count=2"],
        ["foe Canary w=1 hidden", "foe Rat w=1 count=2"],
        ["foe Canary w=1 waiting", "foe Rat w=1 count=2"],
        ["foe Rat w=1 count=4 hidden", "reveal rat-4", "arrive rat-3"],
        ["foe Rat w=1 count=4 waiting", "move rat-4 target", "arrive rat-2"],
        ["pause", "prepare Next", "foe Rat w=1 count=3", "hide rat-1", "encounter Next"],
    ],
)
def test_foes_in_view_are_numbered_from_one_and_the_gms_numbers_stand(pair, lines):
    numbers = {}
    for line in ["encounter Ambush", *lines]:
        pair.do(line)
        foes = fight.foes.values() if (fight := pair.view().encounter) else ()
        for foe in foes:
            assert numbers.setdefault(foe.id, (foe.number, foe.name)) == (foe.number, foe.name)
    assert seen(pair) == [(1, "rat-1", "Rat 1"), (2, "rat-2", "Rat 2")]
    everyone = pair.view().encounter.foes.values()
    assert len({foe.number for foe in everyone}) == len({foe.name for foe in everyone}) > 2
    assert not re.search("[Rr]at[ -][34]|Canary", all_that_is_told(pair))


@pytest.fixture
def hounds(pair):
    """The second of two hidden hounds has been revealed."""
    pair.do("encounter Ambush", "foe Hound w=5 count=2 hidden", "amend hound-2 w=9")
    before = seen(pair, GM)
    pair.do("reveal hound-2")
    assert seen(pair, GM) == before
    return pair


def test_each_seat_keeps_its_own_name_for_a_foe(hounds):
    assert seen(hounds) == seen(hounds, WATCHER) == [(1, "hound-1", "Hound 1")]
    assert hounds.view("ash").log[-1].text == "Hound 1 comes out of the Fog."
    hounds.do("reveal hound-1")
    assert [(foe.name, foe.boxes) for foe in hounds.view("bo").encounter.foes.values()] == [
        ("Hound 1", 9),
        ("Hound 2", 5),
    ]
    assert (hounds.foe("hound-1").boxes, hounds.foe("hound-2").name) == (5, "Hound 2")


def test_a_player_acts_on_the_foe_that_they_see(hounds):
    assert hounds.do("harm hound-1 2", seat="ash").message.startswith("Hound 1 takes 2")
    assert hounds.view().log[-1].text.startswith("Hound 2 takes 2")
    hounds.do("roll exchange at=1 dice=6,5", seat="ash")
    assert hounds.who("ash").prompts["choice"].situation.foe == "hound-1"
    assert (hounds.foe("hound-1").damage, hounds.foe("hound-2").damage > 1) == (0, True)
    refused(hounds, "harm hound-2 1", "There is no", seat="ash")
    refused(hounds, "eyes hound", "Hound 1 is no Alien", seat="ash")
    hounds.do("undo", seat="ash")
    hounds.do("remove hound-2")
    assert "Hound 2" not in all_that_is_told(hounds)


def test_the_summary_at_the_end_uses_the_players_names(hounds):
    assert "Still standing: Hound 2" in hounds.do("end").message
    assert "Hound 2" not in all_that_is_told(hounds)


def test_a_players_guess_is_left_as_it_was_written(hounds):
    assert "Is Hound 2 near?" in hounds.do("say Is Hound 2 near?", seat="ash").message


def test_a_group_that_a_player_breaks_betrays_no_hidden_twin(pair):
    pair.do("encounter Ambush", "foe Mob w=4 group=medium", "foe Mob w=9 hidden")
    result = pair.do("roll exchange dice=6,5", "choose 3", seat="ash")
    assert seen(pair) == [(1, "mob", "Mob"), (2, "mob-2", "Mob 2")]
    assert ("Mob 3" in result.message, pair.foe("mob-2").boxes) == (False, 9)


def test_a_foe_that_the_players_have_met_keeps_its_numbers(pair):
    pair.do("encounter Ambush", "foe Rat w=1 count=2", "hide rat-1", "foe Rat w=1", "reveal rat-1")
    assert seen(pair) == [(n, f"rat-{n}", f"Rat {n}") for n in (1, 2, 3)]


def test_the_players_see_a_foes_place_and_ties_under_their_name_for_it(pair):
    pair.do("encounter Depot field=zones", "zone Floor", "foe Rat w=7 hidden", "foe Rat w=1")
    pair.do("engage rat-2 ash", "device bo Trap", "rig trap rat-2")
    encounter = pair.view("ash").encounter
    assert [(key, foe.boxes) for key, foe in encounter.foes.items()] == [("rat", 1)]
    assert encounter.sections["skirmish"].contacts[0].joins("rat", "ash")
    assert (encounter.positions["rat"], encounter.markers["trap"].linked) == ("floor", ["rat"])


@pytest.mark.parametrize("field", ["standard", "none", "zones", "theatre", "board"])
def test_a_waiting_foe_is_unknown_until_it_arrives(pair, field):
    pair.do(f"encounter Yard field={field}", "foe Choirmaster w=16 waiting")
    pair.do("harm choirmaster 1", "tag choirmaster slow", "reveal choirmaster")
    refused(pair, "harm choirmaster 1", "There is no", seat="ash")
    assert "No foe is in sight" in str(pair.do("roll exchange dice=6,5", "choose 1", seat="ash"))
    pair.do("end", "encounter Yard")
    assert "choirmaster" not in all_that_is_told(pair).lower()
    pair.do("arrive choirmaster")
    assert seen(pair) == [(1, "choirmaster", "Choirmaster")]


@pytest.mark.parametrize(
    ("mended", "instead", "count"), [("foe Rat w=1", "count=3", 5), ("remove cat", None, 2)]
)
def test_a_foe_from_the_past_takes_no_number_that_is_in_use(pair, mended, instead, count):
    pair.do("encounter Ambush", "foe Cat w=1", mended)
    line = pair.view().log[-1].id
    pair.do("foe Dog w=1")
    dog = pair.foe("dog").number
    pair.table.submit(command("take-back", line=line, instead=instead), GM)
    assert pair.foe("dog").number == dog
    assert [len({one[0] for one in seen(pair, seat)}) for seat in (GM, "ash")] == [count] * 2
