"""The wound tracks that chapters 3 and 4 work through."""

from tests.readings import modifier, rows, warns


def sizes(box):
    return [wound["size"] for wound in box.track("ash")["wounds"]]


def three_wounds(box):
    box.sheet("Ash")
    box.do("harm ash 2", "stress ash 2", "harm ash 1")


def test_three_blows_alternate_rows_and_reach_minus_two(box):
    three_wounds(box)
    assert rows(box) == ("XX|..|X.", "..|//|..")
    assert modifier(box) == -2


def test_body_two_bears_six_wounds(box):
    box.sheet("Ash", body=2)
    box.do(*(f"harm ash {amount}" for amount in (2, 1, 1, 2, 1, 1)))
    assert rows(box) == ("XX|.X|..|X.", "..|X.|XX|.X")
    assert sizes(box) == [2, 1, 1, 2, 1, 1]
    assert (box.track("ash")["penalty"], box.track("ash")["state"]) == (-2, "up")


def test_a_penalty_lifts_only_when_its_whole_section_is_healed(box):
    three_wounds(box)
    box.do("heal ash 1 wound=2")
    assert modifier(box) == -2
    box.do("heal ash 1 wound=2")
    assert rows(box) == ("XX|..|X.", "..|OO|..")
    assert modifier(box) == -1


def test_healing_the_free_section_leaves_the_penalty(box):
    three_wounds(box)
    box.do("heal ash 1 wound=1")
    assert rows(box) == ("XO|..|X.", "..|//|..")
    assert modifier(box) == -2


def test_new_stress_reopens_a_healing_box_and_makes_the_wound_complex(box):
    three_wounds(box)
    box.do("heal ash 1 wound=1", "stress ash 2")
    assert rows(box) == ("X/|..|X.", "..|//|./")
    assert [wound["complex"] for wound in box.track("ash")["wounds"]] == [True, False, False, False]
    assert warns(box.do("heal ash 1 wound=1"), "it is complex")


def test_an_erased_gap_refills_as_part_of_the_wound_beyond_it(box):
    three_wounds(box)
    box.do("heal ash 2 wound=1 erase", "harm ash 3")
    assert rows(box) == ("..|..|X.", "XX|//|.X")
    assert sizes(box) == [4, 1, 1]


def test_harm_a_disability_stress_and_a_permanent_wound(box):
    box.sheet("Ash")
    box.do("harm ash 1", "disability ash alert", "stress ash 1", "permanent ash harm")
    assert rows(box) == ("XA|.H|..", ".A|/H|..")
    assert box.track("ash")["state"] == "up"
    assert (modifier(box, "alert"), modifier(box, "calm")) == (-2, -1)


def test_four_harm_and_two_stress_fill_the_track_and_more_runs_back(box):
    box.sheet("Ash")
    box.do("harm ash 4", "stress ash 2")
    assert box.track("ash")["state"] == "up"
    assert "unconscious and dying" in box.do("harm ash 1").message
    assert rows(box) == ("XX|XX|.X", "..|..|//")
    assert box.track("ash")["wounds"] == [{"size": 7, "complex": True}]
    box.do("harm ash 4")
    assert box.track("ash")["state"] == "dying"
    assert "Ash is dead" in box.do("stress ash 1").message
    assert warns(box.do("harm ash 2"), "2 left over")


def test_the_blow_that_fills_the_track_overflows_at_once(box):
    box.sheet("Ash")
    box.do("harm ash 5", "harm ash 3")
    assert sizes(box) == [8]


def test_four_blows_in_the_trait_boxes_are_one_complex_wound(box):
    box.sheet("Ash", body=2, resolve=2)
    box.do("harm ash 1", "stress ash 1", "harm ash 1", "stress ash 1")
    assert rows(box)[0] == "//XX|..|..|.."
    assert box.track("ash")["wounds"] == [{"size": 4, "complex": True}]
    assert box.track("ash")["penalty"] == 0


def test_a_stress_downtime_box_lets_harm_overflow_and_still_takes_stress(box):
    box.sheet("Ash")
    box.do("boxes ash downtime=stress", "harm ash 7")
    assert rows(box) == ("XX|XX|XX|.", "..|..|.X|.")
    assert box.track("ash")["state"] == "dying"
    box.do("stress ash 1")
    assert rows(box) == ("XX|XX|XX|.", "..|..|.X|/")


def test_one_use_stress_boxes_vanish_when_used(box):
    box.sheet("Ash", resolve=1)
    box.do("boxes ash one-use=2", "harm ash 1", "stress ash 4")
    assert rows(box) == ("/|X.|..|..", ".|./|..|..")
    assert box.who("ash").track.one_use_stress == 0


def test_suit_boxes_add_a_penalty_and_are_repaired_not_healed(box):
    box.sheet("Ash")
    box.do("gear ash Heavy Armour", "gain ash resources 2", "harm ash 7 raw")
    assert rows(box)[0] == "XX|XX|XX|X."
    assert (box.track("ash")["penalty"], box.track("ash")["state"]) == (-3, "up")
    box.do("heal ash 9 by=medivac")
    assert rows(box)[0] == "OO|OO|OO|X."
    box.do("repair ash 1 resources")
    assert (box.track("ash")["penalty"], box.who("ash").resources) == (0, 1)


def test_the_other_marks_use_the_main_six(box):
    box.sheet("Ash", body=1, resolve=1)
    box.do(*(f"afflict ash {kind}" for kind in ("poison", "fatigue", "disease", "bleeder")))
    assert rows(box) == ("..|P.|D.|..", "..|.F|.B|..")
