"""The flows that begin from a row of the sheet."""

import pytest

from fallen_tui.campaign import waiting
from fallen_tui.model.errors import Refusal
from fallen_tui.model.terms import Trait
from fallen_tui.model.track import MAIN, Row
from fallen_tui.play.flows.sheet import boxes, conditions, gear, moves, offers, story
from fallen_tui.play.flows.sheet.offers import foe_offer
from fallen_tui.play.words.sheet.conditions import condition_entries
from fallen_tui.text.spans import plain
from tests.flows.player import Player


def keys(box, who):
    return [entry.key for entry in condition_entries(box.view(who), box.who(who))]


def test_every_kind_of_condition_can_be_ended(fight):
    fight.do("rule emotions on", "rule rounds on", "emotion dov Anger", "roll dov calm dice=4,4")
    fight.do("hold dov 1", "boxes dov one-use=1", "tag dov soaked")
    Player(fight, "dov", conditions.forward).answer("-")
    assert len({key.partition(":")[0] for key in keys(fight, "dov")}) == 6
    for key in keys(fight, "dov"):
        Player(fight, "dov", conditions.end, key)
    assert keys(fight, "dov") == []


def test_hold_is_spent_on_a_foe_or_else_explained(fight):
    fight.do("roll cleo suppression dice=6,5", "hold cleo 1")
    assert Player(fight, "cleo", conditions.use, "hold:hold").remarks
    Player(fight, "cleo", conditions.use, "hold:suppression").answer("2").pick("Brute")
    assert fight.foe("brute").advantage == 1


def test_a_new_condition_may_call_for_a_move(fight):
    assert Player(fight, "dov", conditions.add).pick("Fear", "Roll").title.startswith("Freak Out!")
    dov = Player(fight, "dov", conditions.add).pick("A tag").pick("Stunned")
    assert dov.ask is None
    dov = Player(fight, "dov", conditions.tag)
    dov.answer(next(one.key for one in dov.ask.options if one.label == "Winded"))
    assert "Complications" in dov.labels[0]


def test_gear_is_added_changed_handed_over_and_dropped(fight):
    Player(fight, "cleo", gear.add).answer("=Crowbar").fill(harm="1")
    Player(fight, "cleo", gear.edit, fight.who("cleo").gear["crowbar"]).fill(notes="bent")
    Player(fight, "cleo", gear.handle, fight.who("cleo").gear["crowbar"]).pick("Hand it to Bo")
    crowbar = fight.who("bo").gear["crowbar"]
    assert (crowbar.harm, crowbar.notes) == (1, "bent")
    Player(fight, "bo", gear.drop, crowbar)
    assert "crowbar" not in fight.who("bo").gear


def test_figures_go_up_and_down(fight):
    Player(fight, "cleo", gear.count, "ammo", -1)
    Player(fight, "cleo", story.count, "count:xp", 1)
    Player(fight, "cleo", moves.change_trait, Trait.CALM, 1)
    Player(fight, "cleo", offers.change_hx, fight.who("bo"), 1)
    who = fight.who("cleo")
    assert (who.ammo, who.xp, who.traits.calm, who.hx) == (3, 1, 2, {"bo": 1})


def test_only_a_trusted_teammate_can_be_called_in_breach(fight):
    assert offers.dealings(fight.view("ash"), fight.who("bo"))[-1][0] == "Trust them"
    offer = offers.for_teammate(fight.view("ash"), fight.who("cleo"))
    Player(fight, "ash", waiting.choose, offer).pick("Breach")
    assert fight.who("ash").trust is None


def test_the_story_is_written_and_struck_out(fight):
    Player(fight, "bo", story.edit, "notes:").write("Owes Dov")
    Player(fight, "bo", story.add).pick("A mutation", "own words", "anyway").answer("=Sees heat")
    assert (fight.who("bo").notes, fight.who("bo").mutations) == ("Owes Dov", ["Sees heat"])
    Player(fight, "bo", story.strike, "entry:Mutation0", "Sees heat")
    assert fight.who("bo").mutations == []


def test_a_box_is_corrected_traded_and_lifted(fight):
    with pytest.raises(Refusal, match="no Disability"):
        Player(fight, "cleo", boxes.trade, MAIN[0]).pick("Lift")
    Player(fight, "cleo", boxes.correct, MAIN[0], Row.TOP, "harm")
    Player(fight, "cleo", boxes.trade, MAIN[0]).pick("Trade wound 1 for a Disability", "Calm")
    (box,) = fight.who("cleo").track.lasting()
    Player(fight, "cleo", boxes.treat, box).fill()
    assert not fight.who("cleo").track.lasting()


def test_a_wounded_teammate_is_offered_first_aid_before_free_healing(fight):
    fight.do("harm cleo 1 raw")
    offer = offers.for_teammate(fight.view("ash"), fight.who("cleo"))
    assert plain(offer.branches[0][0]).startswith("Roll First Aid")
    ask = Player(fight, "ash", waiting.choose, offer).pick("Roll First Aid").ask
    assert [one.value for one in ask.settings if one.key == "at"] == ["cleo"]


@pytest.mark.parametrize(("place", "first"), [("hand", "Exchange"), ("removed", "Inflict")])
def test_the_first_attack_offered_is_one_that_the_rules_allow(fight, place, first):
    fight.do("foe Goat w=4 d=1H", f"move ash {place}")
    offer = foe_offer(fight.view("ash"), fight.foe("goat"))
    assert plain(offer.branches[0][0]).startswith(first)


def test_a_question_that_waits_is_not_put_under_the_selections_title(fight):
    fight.do("ask ash alert")
    offer = offers.for_teammate(fight.view("ash"), fight.who("cleo"))
    player = Player(fight, "ash", waiting.choose, offer)
    assert player.ask.title == "Something is waiting for you"
    assert player.pick("Cleo").ask.title == "Cleo"
