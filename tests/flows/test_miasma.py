import pytest

from fallen_tui.campaign.waiting import choose
from fallen_tui.model.game import GM
from fallen_tui.play.flows.fight.encounters import end_encounter
from fallen_tui.play.flows.fight.foes import manage
from fallen_tui.play.flows.fight.party import character_menu
from fallen_tui.play.flows.sheet.choices import answer
from fallen_tui.play.flows.sheet.offers import for_story
from fallen_tui.play.words.sheet.status import waiting
from fallen_tui.rules.campaign import miasma_held
from fallen_tui.text.spans import plain
from tests.flows.player import Player
from tests.harness import Sandbox


@pytest.fixture
def box(tmp_path):
    box = Sandbox(tmp_path)
    box.sheet("Ash")
    box.sheet("Bo")
    box.do("encounter Depot", "foe Thing w=9 nature=alien sz=3", "eyes thing 9")
    return box


def offers_miasma(player):
    return any("MIASMA" in label for label in player.labels)


def test_a_player_harvests_and_then_nobody_is_offered_it(box):
    ash = Player(box, "ash", choose, None).pick("Harvest MIASMA from Thing")
    assert plain(ash.ask.text) == "Ash has no siphon, and so gains 1 Rift."
    ash.pick("Draw it")
    assert miasma_held(box.view().game) == 2
    assert not offers_miasma(Player(box, "bo", choose, None))
    assert not offers_miasma(Player(box, GM, manage, box.foe("thing")))


def test_a_hidden_alien_is_offered_to_no_player(box):
    box.do("hide thing")
    assert not offers_miasma(Player(box, "ash", choose, None))


def test_the_gm_is_offered_the_harvest_before_the_fight_ends(box):
    box.do("gear bo miasma-siphon")
    gm = Player(box, GM, end_encounter).pick("Harvest MIASMA")
    assert plain(gm.ask.text) == "Thing yields 2 MIASMA."
    assert gm.labels[0] == "Bo has a siphon, and so gains no Rift"
    assert gm.pick("Bo").title == "The end of Depot"
    assert not any("Harvest" in label for label in gm.labels)


def test_the_reminder_waits_for_a_quota_and_for_the_last_foe(box):
    def kinds():
        return [kind for kind, _ in waiting(box.view("ash"), box.who("ash"))]

    assert kinds() == []
    box.write("missions/tram.toml", 'name = "Tram"\nnumber = 1\nquota = 3\n')
    assert kinds() == ["harvest"]
    assert Player(box, "ash", choose, None).pick("Next: harvest").title == "Harvest MIASMA"
    box.do("foe Brute w=2")
    assert kinds() == []


def test_an_injection_is_offered_with_its_odds_when_there_is_miasma_and_a_wound(box):
    box.do("harm ash 3", "hide thing")
    assert not offers_miasma(Player(box, GM, character_menu, box.who("ash")))
    box.do("harvest ash thing")
    assert offers_miasma(Player(box, GM, character_menu, box.who("ash")))
    ash = Player(box, "ash", choose, None).pick("Inject")
    assert "a 2 in 6 chance of a mutation" in plain(ash.ask.text)
    ash.pick("wound 1")
    assert (box.track("ash")["top"], miasma_held(box.view().game)) == ("OO|O.|..", 1)


def test_the_gm_harvests_for_a_character_from_their_menu(box):
    Player(box, GM, character_menu, box.who("bo")).pick("Harvest MIASMA", "Draw it")
    assert (miasma_held(box.view().game), box.who("bo").rift) == (2, 1)


def test_a_rift_power_is_learnt_from_the_rift_row(box):
    box.do("gain ash xp 5")
    offer = for_story(box.view("ash"), "count:rift", unmasked=False)
    Player(box, "ash", choose, offer).pick("Learn a Rift power", "Unmake")
    assert (box.who("ash").moves, box.who("ash").xp) == (["unmake"], 0)


def test_the_end_of_a_fight_offers_the_harvest_first(fight):
    fight.do("foe Stalker w=2 nature=alien", "harm stalker 9 raw")
    gm = Player(fight, GM, end_encounter).answer("1").pick("Ash")
    assert (miasma_held(fight.view().game) > 0, fight.view().encounter is not None) == (True, True)
    gm.answer("1")
    assert fight.view().encounter is None


def test_a_choice_says_what_it_lacks_before_it_is_picked(pair):
    pair.do("roll ash peddle dice=4,4")
    lacking = Player(pair, "ash", answer).labels
    pair.do("gain ash salvage 1", "miasma 1")
    labels = Player(pair, "ash", answer).labels
    assert [was != now for was, now in zip(lacking, labels, strict=True)][:3] == [True, True, False]
