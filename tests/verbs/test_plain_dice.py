"""Dice that are no Move."""

import pytest

from fallen_tui.model.game import GM
from tests.readings import refused


@pytest.mark.parametrize("seat", [GM, "bo"])
@pytest.mark.parametrize(
    ("line", "dice", "total"),
    [
        ("roll 2d6-1 dice=3,4", [3, 4], 6),
        ("roll 2D6 − 1 dice=3, 4", [3, 4], 6),
        ("roll 2d6 +2 dice=3 4", [3, 4], 9),
        ("roll d20 dice=17", [17], 17),
        ("roll ash d% dice=100", [100], 100),
        ("roll 1+d8-1d4 dice=8,3", [8, 3], 6),
    ],
)
def test_plain_dice_are_rolled_from_any_seat_and_change_no_sheet(pair, seat, line, dice, total):
    pair.do("forward ash 1", "forward bo 1")
    before = pair.files()
    assert pair.do(line, seat=seat).facts == {"dice": dice, "total": total}
    assert pair.files() == before


def test_the_program_rolls_them_too(pair):
    facts = pair.do("roll 100d4+1").facts
    assert (set(facts["dice"]), facts["total"]) == ({1, 2, 3, 4}, sum(facts["dice"]) + 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll 99999d6", "1 to 100 dice"),
        ("roll 0d6", "1 to 100 dice"),
        ("roll d0", "2 to 1,000 sides"),
        ("roll 2d6 dice=3", "takes 2 dice"),
        ("roll d6 dice=7", "cannot show 7"),
        ("roll ash 2d6+body", "roll the trait"),
    ],
)
def test_nonsense_is_refused(pair, line, cause):
    refused(pair, line, cause)


def test_a_character_may_be_called_after_a_die(box):
    box.sheet("D4")
    assert box.do("roll d4 body dice=3,4").facts["band"] == "partial"
