import pytest

from fallen_tui.flows.fight.encounters import choose_encounter, end_encounter, shown_encounter
from fallen_tui.model.errors import Refusal


def test_one_is_prepared_unseen_and_then_run(fight, gm):
    gm.start(choose_encounter).answer("New encounter", "=Sewer", "No grid", "Prepare")
    assert (fight.view().encounter.name, fight.view("ash").encounter.name) == ("Sewer", "Ambush")
    with pytest.raises(Refusal, match="No running encounter"):
        gm.start(end_encounter)
    offered = gm.start(shown_encounter).labels
    assert offered == ["Run it now", "Put it away", "Duplicate it", "Delete it"]
    gm.answer("Run it now")
    assert fight.view("ash").encounter.name == "Sewer"


def test_a_reward_comes_back_to_the_summary_even_if_its_form_is_closed(fight, gm):
    reward = gm.start(choose_encounter).answer("Ambush", "End it", "Record Hope").now
    assert reward.form.start.verb == "hope"
    assert gm.start(reward.then, None).title == "The end of Ambush"
    gm.answer("End it")
    assert (gm.now, fight.view().encounter) == (None, None)
