import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.play.flows.fight.party import character_menu
from fallen_tui.play.flows.fight.standing_in import act_for, act_for_anyone
from fallen_tui.play.words.fight.party import awaited


def test_the_gm_rolls_real_dice_for_a_character_and_picks_the_outcome(fight, gm):
    gm.start(act_for, fight.who("bo")).answer("Exchange Violence", "at=thing-2")
    assert gm.title.startswith("Bo: Exchange Violence")
    gm.answer("dice=6,5", "enter")
    assert gm.title.startswith("Bo: choose")
    assert awaited(fight.view(), fight.who("bo")) == "choosing"
    gm.answer("1")
    assert fight.foe("thing-2").damage > 0 == fight.foe("thing-1").damage


def test_a_requested_roll_is_made_from_the_characters_menu(fight, gm):
    fight.do("ask ash mind")
    gm.start(character_menu, fight.who("ash")).answer("Answer for them: asked to roll")
    gm.answer("Roll Mind", "total=11", "enter")
    assert "Ash rolls Mind" in fight.view().log[-1].text
    assert awaited(fight.view(), fight.who("ash")) == ""


def test_a_hidden_foe_is_not_offered_as_a_target(fight, gm):
    fight.do("hide thing-1")
    gm.start(act_for, fight.who("bo")).answer("Exchange Violence")
    assert [one.label for one in gm.now.settings[0].options] == ["Thing 2"]


def test_backing_out_rolls_nothing(fight, gm):
    before = fight.files()
    assert gm.start(act_for, fight.who("bo")).answer("Mind", "escape").now is None
    assert fight.files() == before


def test_nobody_is_rolled_for_in_an_encounter_that_is_being_prepared(fight, gm):
    fight.do("prepare Cellar")
    with pytest.raises(Refusal, match="preparing"):
        gm.start(act_for, fight.who("bo"))


def test_with_nobody_selected_whoever_was_asked_comes_first(fight, gm):
    fight.do("ask bo alert")
    assert gm.start(act_for_anyone).labels[0] == "Bo  has something to answer"
    assert gm.answer("Bo").title.startswith("Bo")
