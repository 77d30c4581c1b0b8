import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.play.flows.fight.shift import shift


def test_the_plan_is_shown_with_its_budget_and_then_carried_out(fight, gm):
    fight.do("amend thing-1 sh=2")
    gm.start(shift, fight.foe("thing-1")).answer("B", "right")
    assert (gm.title, gm.now.overlay.planned) == ("Shift Bo (2 of 2 spent)", {"bo": "close"})
    assert gm.answer("token:ash", "place:hand").title.endswith("over budget)")
    assert gm.answer("w").options["w"] == "whole Move ✓"
    gm.answer("enter")
    positions = fight.view().encounter.positions
    assert (positions["ash"], positions["bo"]) == ("hand", "close")


@pytest.mark.parametrize("answers", ["right escape", "right left enter"])
def test_a_plan_that_is_left_or_empty_sends_nothing(fight, gm, answers):
    lines = len(fight.view().log)
    gm.start(shift, fight.foe("thing-1")).answer("b", *answers.split())
    assert (gm.now, len(fight.view().log)) == (None, lines)


def test_it_needs_a_grid(fight, gm):
    fight.do("encounter Talk field=none", "foe Thing w=1")
    with pytest.raises(Refusal, match="grids"):
        gm.start(shift, fight.foe("thing"))
