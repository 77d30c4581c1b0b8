import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.stepping import Course
from fallen_tui.model.errors import Refusal
from fallen_tui.play.flows.fight.encounters import choose_encounter, end_encounter, shown_encounter
from fallen_tui.play.flows.fight.tuning import tune_shown
from fallen_tui.rules.battlefield import on_the_board
from fallen_tui.text.spans import plain
from tests.battlefields.tables import SAMPLES


def test_one_is_prepared_unseen_and_then_run(fight, gm):
    gm.start(choose_encounter).answer("New encounter", "=Sewer", "No grid", "Prepare")
    assert (fight.view().encounter.name, fight.view("ash").encounter.name) == ("Sewer", "Ambush")
    with pytest.raises(Refusal, match="No running encounter"):
        gm.start(end_encounter)
    offered = gm.start(shown_encounter).labels
    assert offered[:2] == ["Put it away", "Run it now"]
    gm.answer("Run it now")
    assert fight.view("ash").encounter.name == "Sewer"


def test_enter_alone_does_not_start_a_new_one_in_front_of_the_players(fight, gm):
    gm.start(choose_encounter).answer("=Sewer", "No grid")
    gm.answer(gm.labels[0])
    assert (fight.view().encounter.name, fight.view("ash").encounter.name) == ("Sewer", "Ambush")


def test_a_reward_comes_back_to_the_summary_even_if_its_form_is_closed(fight, gm):
    reward = gm.start(choose_encounter).answer("Ambush", "End it", "Record Hope").now
    assert reward.form.start.verb == "hope"
    assert gm.start(reward.then, None).title == "The end of Ambush"
    gm.answer("End it")
    assert (gm.now, fight.view().encounter) == (None, None)


def test_the_grids_come_first_described_and_are_drawn_before_one_is_chosen(gm):
    labels = gm.start(choose_encounter).answer("=Sewer").labels
    assert labels[1].startswith("Fort  A manned wall")
    assert not any("T13" in label for label in labels)
    assert "N TOWER" in plain(gm.answer("Fort").now.text)
    assert gm.answer("Choose another").labels == labels


def test_other_games_sit_behind_one_entry(fight, gm):
    assert not any("Pump House" in label for label in gm.start(choose_encounter).labels)
    gm.answer("Other games", "Pump House", "Run it")
    assert fight.view().encounter.field == "zones"
    gm.start(choose_encounter).answer("=Dunes", "Other games", "T13 range rings", "Start")
    assert fight.view().encounter.field == "rings"


def test_a_ready_encounters_name_does_not_lay_it_out_afresh(gm):
    assert gm.start(choose_encounter).answer("=Pump House").labels[1] == "Run it now"


@pytest.mark.parametrize("field", ["fort", "none", *SAMPLES])
def test_a_change_of_battlefield_loses_nobody_and_is_undone(fight, field):
    fight.do("foe Late w=2 waiting", "captive Child hand")
    before = fight.view().encounter
    present = on_the_board(fight.view(), before)
    fight.do(f"edit-encounter ambush field={field}")
    after = fight.view().encounter
    assert (after.field, on_the_board(fight.view(), after)) == (field, present)
    fight.do("undo")
    assert fight.view().encounter == before


def test_a_block_that_both_grids_have_keeps_its_tokens(fight, gm):
    gm.start(shown_encounter).answer("Change its battlefield", "Alleyways", "Move the encounter")
    now = fight.view().encounter
    assert (now.field, now.positions["bo"]) == ("alleyways", "hand")


def test_players_hear_nothing_of_an_encounter_that_is_not_running(fight):
    fight.do("prepare Trap", "prepare", "edit-encounter trap name=Snare field=fort")
    assert fight.view().game.encounters["trap"].name == "Snare"
    assert not any("Snare" in line.text for line in fight.view("ash").log)


def test_an_encounter_is_listed_and_opened_with_how_hard_it_looks(fight, gm):
    fight.do("prepare Sewer", "foe tenement", "prepare Attic")
    labels = gm.start(choose_encounter).labels
    assert [label[:12] for label in labels if label.startswith("Sewer")] == ["SewerDeadly,"]
    assert plain(gm.answer("Sewer").now.text).count("Deadly") == 1
    assert "for this team" not in plain(gm.start(choose_encounter).answer("Attic").now.text)


def test_each_verdict_shows_what_it_would_change_and_one_answer_tunes_it(fight, gm):
    fight.do("new Eve playbook=fusilier", "new Fay playbook=sapper")
    fight.do("prepare Yard", "foe raider count=5")
    labels = gm.start(shown_encounter).answer("Tune it").labels
    assert [label.split()[0] for label in labels] == ["Easy", "Fair", "Hard", "Deadly"]
    assert "Leaves out" in labels[0]
    gm.answer(labels[0])
    assert labels[0].removeprefix("Easy").strip() in fight.view().log[-1].text
    assert fight.do("gauge yard").facts["verdict"] == "easy"
    gm.start(tune_shown).answer("As written")
    assert len(fight.view().encounter.foes) == 5


def test_a_preview_that_no_longer_holds_is_asked_again(fight):
    fight.do("new Eve playbook=fusilier", "new Fay playbook=sapper", "prepare Yard", "foe gulper")
    confirmed = Course(tune_shown, VERBS.find).at(fight.view()).answer("4")
    fight.do("gain eve credits 5")
    assert not confirmed.against(fight.view()).changed
    fight.do("foe pacifier")
    assert confirmed.against(fight.view()).changed
