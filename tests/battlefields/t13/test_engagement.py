"""What a T13 engagement holds each of the pair to. Every breach goes through, with a warning."""

import pytest

from tests.battlefields.tables import at, board, fight, sample


def warned(box, *lines, **seat):
    return " ".join(box.do(*lines, **seat).warnings)


@pytest.fixture
def yard(box):
    fight(box, "board", "move ash e4", "move thing f4", "move bo a1")
    box.do("gear ash pistol", "gear bo pistol")
    return box


@pytest.mark.parametrize(
    ("level", "place", "warning"),
    [
        ("embraced", "e5", "5 automatic Failure Levels"),
        ("locked", "f5", ""),
        ("locked", "a4", "2 automatic Failure Levels"),
        ("engaged", "f5", ""),
        ("engaged", "a4", "1 automatic Failure Level,"),
        ("suppressing", "a4", "takes a Disengagement action"),
        ("threatening", "f5", ""),
        ("threatening", "a4", "takes a Disengagement action"),
        ("threatened", "f5", "may attack first"),
        ("threatened", "a4", "takes a Disengagement action"),
        ("disengaged", "a4", ""),
    ],
)
def test_moving_while_engaged(yard, level, place, warning):
    yard.do(f"engage ash thing level={level}")
    found = warned(yard, f"move {place}", seat="ash")
    assert (warning in found, bool(found), at(yard, "ash")) == (True, bool(warning), place)


@pytest.mark.parametrize(
    "field", ["rings", "shots", "nodes", "sketch", "board", "scaled", "psychosocial"]
)
def test_an_embrace_holds_in_every_space(box, field):
    sample(box, field, "engage ash bo level=embraced")
    place = board(box).destinations("bo")[0]
    assert "Bo is Embraced with Ash" in warned(box, f"move bo {place}")


def test_in_the_theatre_a_new_spot_may_be_a_retreat(box):
    fight(box, "theatre", "spot ash at the bar", "engage ash thing level=locked")
    assert "Locked with Thing" in warned(box, "spot ash on the roof")


def test_breaking_away_earns_one_move(yard):
    yard.do("engage ash thing level=locked", "disengage ash card=9 attack=2")
    assert not warned(yard, "move ash b4")
    assert "Engaged with Thing" in warned(yard, "move ash a4")
    assert warned(yard, "disengage ash card=2 attack=9", "move ash a8")


@pytest.mark.parametrize("end", ["harm thing 20", "hide thing", "remove thing"])
def test_a_foe_that_is_down_or_unseen_holds_nobody(yard, end):
    yard.do("engage ash thing level=embraced", end)
    assert not warned(yard, "move a4", seat="ash")


@pytest.mark.parametrize(("level", "both"), [("embraced", True), ("locked", False)])
def test_an_attack_into_an_embrace_threatens_both(yard, level, both):
    yard.do(f"engage ash thing level={level}")
    assert ("Wound to Ash" in warned(yard, "roll bo inflict at=thing dice=1,1")) == both
    assert ("threatens both" in warned(yard, "engage bo thing")) == both
    assert not warned(yard, "range ash thing")


def test_someone_embraced_is_not_free_to_turn_on_another(yard):
    yard.do("foe Other w=2", "engage ash thing level=embraced")
    assert "not broken free" in warned(yard, "roll ash inflict at=other dice=1,1")


@pytest.mark.parametrize("level", ["threatening", "suppressing"])
@pytest.mark.parametrize(
    "line",
    [
        "roll ash inflict at=thing dice=1,1",
        "engage ash thing",
        "engage ash thing level=suppressing",
    ],
)
def test_acting_while_threatened_risks_an_attack(yard, level, line):
    yard.do(f"engage thing ash level={level}")
    assert not warned(yard, "range thing ash")
    assert "Ash is Threatened by Thing" in warned(yard, line)


def test_only_a_disengagement_loosens_an_engagement(yard):
    assert not warned(yard, "engage ash thing", "engage ash thing level=embraced")
    assert "5 automatic" in warned(yard, "engage ash thing level=locked")
    assert "2 automatic" in warned(yard, "engage ash thing level=disengaged")
    assert board(yard).engagement("ash", "thing") is None


def test_close_engagement_needs_closeness_in_either_order(yard):
    assert "in Reach" in warned(yard, "engage bo thing level=locked")
    assert "too far to embrace" in warned(yard, "engage bo thing level=embraced")
    assert not warned(yard, "undo", "engage ash thing level=locked")
    assert "in Reach" in warned(yard, "apart ash thing 12")


def test_a_blow_carries_as_far_as_measure(yard):
    blow = "roll bo inflict at=thing weapon=knife dice=1,1"
    assert "no farther than 5 m" in warned(yard, "gear bo knife", blow)
    assert "no farther" not in warned(yard, "height bo 7 reach=3", blow)


def test_those_only_engaged_are_out_of_reach(box):
    blow = "roll bo inflict at=thing weapon=knife dice=1,1"
    fight(box, "theatre", "gear bo knife", "engage bo thing")
    assert "out of Reach" in warned(box, blow)
    assert "out of Reach" not in warned(box, "engage bo thing level=locked", blow)


def test_an_attack_card_alone_settles_nothing(yard):
    assert "counts only" in warned(yard, "engage ash thing", "disengage ash attack=9")


def test_a_foes_attack_is_judged_from_the_foes_side(yard):
    assert not warned(yard, "engage thing ash level=threatening", "attack thing ash")
    assert "Thing can strike no farther" in warned(yard, "attack thing bo")


def test_any_roll_while_threatened_risks_an_attack(yard):
    assert "may attack first" in warned(yard, "engage thing ash level=threatening", "roll ash body")


def test_a_kept_map_leaves_out_the_heights(yard):
    yard.do("height thing 3", "save-map Kept")
    assert yard.view().content.encounters["kept"].sections["space"].statures == {}
