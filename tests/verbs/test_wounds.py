"""Armour, trades, healing and corrections."""

import pytest

from tests.readings import modifier, refused, rows, tags, warns

EMPTY = "..|..|.."


@pytest.mark.parametrize(
    ("line", "top"),
    [
        ("harm ash 3", "X.|..|.."),
        ("harm ash 1", EMPTY),
        ("harm ash 3 ap", "XX|..|.."),
        ('harm ash 3 tags="armour piercing"', "XX|..|.."),
        ("harm ash 3 tags=carbon", EMPTY),
        ("harm ash 3 raw", "XX|X.|.."),
        ("stress ash 2", "//|..|.."),
        ("harm ash 3 stress=1", "X/|..|.."),
    ],
)
def test_the_best_armour_worn_takes_off_harm_only(pair, line, top):
    pair.do("gear ash Plate armour=2", "gear ash Light Armour", line)
    assert rows(pair)[0] == top


def test_carbon_and_ap_do_nothing_to_the_unarmoured(pair):
    pair.do("harm ash 2 tags=carbon", "harm bo 2 ap")
    assert rows(pair) == rows(pair, "bo") == ("XX|..|..", EMPTY)


def test_winded_adds_only_to_harm_that_gets_through(pair):
    pair.do("gear ash Light Armour", "tag ash winded", "harm ash 1")
    assert rows(pair)[0] == EMPTY
    assert pair.do("harm ash 2").message == "Ash takes 2 Harm (2 -1 armour +1 Winded)."


def test_the_sum_shows_each_step(pair):
    result = pair.do("gear ash Light Armour", "harm ash 2 ap")
    assert result.message == "Ash takes 2 Harm (2 -1 armour +1 piercing)."
    assert " no damage " in pair.do("gear ash Plate armour=3", "harm ash 1 ap").message


def test_a_disability_replaces_a_whole_blow(pair):
    assert not pair.do("harm ash 4 trade=body").warnings
    assert rows(pair) == ("B.|..|..", "B.|..|..")
    assert warns(pair.do("stress ash 1 trade=alert"), "Harm only")
    assert warns(pair.do("harm ash 1 trade=body"), "one of each")


def test_a_permanent_wound_replaces_two_damage(pair):
    pair.do("stress ash 3 trade=permanent", "harm bo 1 stress=2 trade=permanent")
    assert rows(pair) == ("S/|..|..", "S.|..|..")
    assert rows(pair, "bo") == ("SX|..|..", "S.|..|..")


def test_a_wound_already_marked_can_be_traded(pair):
    pair.do("harm ash 3", "disability ash presence wound=1")
    pair.do("harm bo 3", "permanent bo harm wound=1")
    assert rows(pair) == ("P.|..|..", "P.|..|..")
    assert rows(pair, "bo") == ("XH|..|..", ".H|..|..")


def test_overflow_skips_a_lasting_mark(pair):
    pair.do("disability ash mind", "harm ash 9")
    assert pair.track("ash")["state"] == "dying"
    pair.do("harm ash 1")
    assert pair.track("ash")["state"] == "dead"


def test_equipment_takes_one_box_and_broken_armour_stops_nothing(pair):
    pair.do("gear ash Light Armour", "harm ash 3 trade=light-armour", "harm ash 1")
    assert rows(pair) == ("X.|..|..", ".X|..|..")
    pair.do("repair ash item=light-armour", "sacrifice ash light-armour")
    assert rows(pair) == ("X.|..|..", EMPTY)
    assert pair.who("ash").gear["light-armour"].has("broken")


def test_ammo_resources_or_cover_can_take_a_box(pair):
    pair.do("gain ash ammo 2", "gain ash resources 1", "tag ash cover")
    pair.do(*(f"harm ash 1 trade={what}" for what in ("ammo", "resources", "cover")))
    ash = pair.who("ash")
    assert (ash.ammo, ash.resources, ash.tags, rows(pair)[0]) == (1, 0, [], EMPTY)
    refused(pair, "harm ash 1 trade=cover", "no thing to trade it for")


@pytest.mark.parametrize(
    "lines", [["harm ash 2 trade=roll-with-it"], ["harm ash 2", "use ash roll-with-it"]]
)
def test_roll_with_it_saves_one_harm(pair, lines):
    pair.do("learn ash roll-with-it", *lines)
    assert (rows(pair)[0], tags(pair)) == ("X.|..|..", ["winded"])


def test_roll_with_it_can_keep_a_character_conscious(pair):
    result = pair.do("learn ash roll-with-it", "harm ash 7", "use ash roll-with-it")
    assert "conscious again" in result.message


@pytest.mark.parametrize(
    ("size", "care", "allowed"),
    [
        (2, "first-aid", True),
        (3, "first-aid", False),
        (3, "hospitalier", True),
        (4, "hospitalier", False),
        (6, "medivac", True),
        (6, "miasma", True),
    ],
)
def test_each_kind_of_care_has_its_limit(pair, size, care, allowed):
    result = pair.do(f"harm ash {size}", f"heal ash 1 by={care}")
    assert (not result.warnings) == allowed
    assert pair.track("ash")["wounds"][0]["size"] == size - 1


def test_healing_picks_the_rightmost_treatable_wound_and_stays_within_it(pair):
    result = pair.do("harm ash 1", "stress ash 1", "harm ash 3", "heal ash 2")
    assert rows(pair) == ("X.|XX|X.", ".O|..|..")
    assert warns(result, "1 of it went unused")


def test_the_player_may_pick_the_boxes(pair):
    pair.do("harm ash 2", "heal ash 1 boxes=1")
    assert rows(pair)[0] == "OX|..|.."
    refused(pair, "heal ash 1 boxes=5", "no wound to heal in box 5")


def test_wounds_separate_again_when_the_overflow_is_healed(pair):
    pair.do("harm ash 4", "stress ash 2", "harm ash 2", "heal ash 2 by=medivac")
    assert [wound["size"] for wound in pair.track("ash")["wounds"]] == [4, 2]
    assert pair.track("ash")["state"] == "up"


def test_miasma_lifts_a_permanent_wound_but_not_a_disability(pair):
    pair.do("permanent ash harm", "disability ash calm")
    assert not pair.do("lift ash 1 by=miasma").warnings
    assert warns(pair.do("lift ash calm by=miasma"), "the hospital does")
    assert rows(pair) == (EMPTY, EMPTY)


def test_a_marked_trait_box_outlives_its_trait(pair):
    pair.do("set ash body 1", "harm ash 1", "set ash body 0")
    assert rows(pair)[0] == "X|..|..|.."
    pair.do("heal ash 1")
    assert rows(pair)[0] == EMPTY


def test_any_box_can_be_corrected(pair):
    pair.do("harm ash 2", "mark ash 3 stress row=bottom", "mark ash 1 empty")
    assert rows(pair) == (".X|..|..", "..|/.|..")


def test_an_ongoing_until_wounded_ends_with_damage(pair):
    pair.do("gear ash Light Armour", "ongoing ash 1 until=wounded", "harm ash 1")
    assert modifier(pair) == 1
    pair.do("harm ash 2")
    assert modifier(pair) == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("harm nobody 2", 'no character or foe called "nobody"'),
        ("harm ash lots", '"lots" is not a whole number'),
        ("harm ash -1", "from 0 to"),
        ("heal ash 1", "Ash has no wound to heal"),
        ("repair ash", "no marked suit box"),
        ("boxes ash", "Choose a kind"),
    ],
)
def test_nonsense_is_refused_with_its_cause(pair, line, cause):
    refused(pair, line, cause)
