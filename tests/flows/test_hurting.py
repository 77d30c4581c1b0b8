import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.model.terms import Damage
from fallen_tui.play.flows import hurting
from fallen_tui.text.spans import plain
from tests.flows.player import Player
from tests.ui import sample


@pytest.fixture
def fight(tmp_path):
    return sample.fight(tmp_path / "table")


def test_each_amount_shows_what_armour_leaves_of_it(fight):
    cleo = Player(fight, "cleo", hurting.damage, fight.who("cleo"), Damage.HARM)
    assert cleo.title == "Harm (-1 armour):"
    assert [plain(one.preview) for one in cleo.ask.options[:3]] == [
        f"becomes {n}" for n in range(3)
    ]
    assert cleo.answer("r").title == "Harm:"
    cleo.answer("2")
    assert fight.track("cleo")["top"] == "XX|..|.."


def test_more_leads_to_the_form_with_the_switches_kept(fight):
    gm = Player(fight, GM, hurting.damage, fight.foe("brute"), Damage.HARM).answer("a", "enter")
    assert gm.values["ap"] == "yes"


def test_healing_asks_which_wound_and_says_what_cannot_treat_it(box):
    box.sheet("Bo")
    box.do("harm bo 3", "stress bo 1")
    bo = Player(box, "bo", hurting.heal, box.who("bo"))
    assert bo.title == "Heal which wound?"
    assert "First Aid cannot: it is over 2 boxes" in bo.answer("1").title
    bo.answer("b").pick("all")
    assert len(box.track("bo")["wounds"]) == 1


def test_the_unhurt_cannot_be_healed(fight):
    with pytest.raises(Refusal, match="no wound"):
        Player(fight, "cleo", hurting.heal, fight.who("cleo"))


def test_one_list_ends_a_tag_or_gives_one_in_ones_own_words(fight):
    Player(fight, "dov", hurting.tag, fight.who("dov")).pick("End Winded")
    Player(fight, "dov", hurting.tag, fight.who("dov")).answer("=soaked")
    assert [tag.name for tag in fight.who("dov").tags] == ["soaked"]


def test_treating_a_teammate_shows_the_track_and_the_wound_that_lifts_the_penalty(fight):
    cleo = Player(fight, "cleo", hurting.treat, fight.who("ash"))
    assert fight.track("ash")["top"] in plain(cleo.ask.text)
    assert ["lifts the -1" in label for label in cleo.labels] == [False, False, True]
    cleo.pick("lifts the -1", "the whole wound")
    assert fight.track("ash")["penalty"] == 0


def test_a_wound_beyond_first_aid_offers_only_other_care(box):
    box.sheet("Bo")
    box.do("harm bo 3")
    bo = Player(box, "bo", hurting.treat, box.who("bo"))
    assert "First Aid cannot" in plain(bo.ask.text)
    assert bo.labels == ["By some other care…"]
    bo.pick("other care").fill(by="hospital")
    assert box.track("bo")["wounds"] == []
