"""The team's chapter, from the GM's seat and from a player's."""

import pytest

from fallen_tui.campaign import waiting as actions
from fallen_tui.campaign.team.flows import TEAM
from fallen_tui.engine.steps import BACK
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.model.terms import Rank
from fallen_tui.play.flows.fight.standing_in import act_for
from fallen_tui.play.words.sheet.status import waiting
from fallen_tui.rules.campaign import miasma_held
from fallen_tui.text.spans import plain
from tests.flows.player import Player, step
from tests.verbs.test_review import TRAM


def opened(box, seat, key):
    return Player(box, seat, TEAM.actions, key)


def text_of(box, seat, key):
    lines = TEAM.article(box.view(seat), key).lines
    return "\n".join(f"{line.label} {plain(line.text)}" for line in lines)


def waits(box):
    return [kind for kind, _ in waiting(box.view("ash"), box.who("ash")) if kind != "meet"]


def next_step(box):
    return Player(box, "ash", actions.choose, None).pick("Next")


def test_the_review_suggests_previews_and_goes_on_to_the_commanders_moves(pair):
    pair.write("missions/tram.toml", TRAM + "filled = 1")
    pair.do("miasma 6")
    assert "Success (suggested)" in opened(pair, GM, "review").pick("The quota of 4").labels
    gm = opened(pair, GM, "review").pick("All 6")
    assert (gm.labels[0], gm.ask.suggested) == ("Triumph (suggested)", "1")
    assert gm.ask.options[0].preview == "320 credits, 2 XP, rating +2, 2 promotions"
    gm.pick("Triumph", "Declare", "Promote someone (2", "Bo", "Commander's Move", "Award", "Ash")
    assert gm.answer("=Tin Star").labels[0] == "Promote someone (1 promotion to give)…"
    assert gm.pick("Dismiss").ask is None
    assert (pair.who("ash").credits, pair.who("ash").awards) == (320, ["Tin Star"])
    assert (pair.who("bo").rank, miasma_held(pair.view().game)) == (Rank.CAPORAL, 0)
    assert "Promoted Bo" in text_of(pair, "ash", "review")


def test_the_reviews_form_takes_remarks_and_another_pay(pair):
    opened(pair, GM, "review").pick("Failure", "remarks").fill(remarks="Pitiful.", pay="3")
    assert pair.who("ash").credits == 3
    assert "Pitiful." in text_of(pair, "ash", "review")


@pytest.mark.parametrize("seat", [GM, "ash", "bo", WATCHER])
def test_every_topic_reads_and_opens_and_holds_no_secret(pair, seat):
    pair.sheet("Ash", extra="[private]\nloyalty = 13")
    pair.write("npcs/canary.toml", 'name = "Canary"\nkind = "rival"')
    pair.do("hope 2 why=The baker lived", "review success", "profile ash")
    pair.do("commander-move re-educate ash")
    view = pair.view(seat)
    keys = [topic.key for topic in TEAM.topics(view)]
    owed = ["loyalty-owed"] * (seat in (GM, "ash"))
    assert keys == ["profiling", *owed, "standing", "review", "downtime", "quartermaster", "roster"]
    whole = "\n".join(text_of(pair, seat, key) for key in keys)
    assert ("Canary" in whole, "13" in whole, "baker" in whole) == (seat == GM, False, True)
    asking = [key for key in keys if step(lambda v, key=key: TEAM.actions(v, key), view, [])]
    assert len(asking) == {GM: 6, "ash": 5, "bo": 3, WATCHER: 0}[seat]


def test_the_truth_counts_what_is_owed_and_is_the_same_command_as_a_lie(pair):
    pair.do("commander-move re-educate ash", "profile ash")
    view = pair.view("ash")

    def sent(*answers):
        return step(lambda view: TEAM.actions(view, "profiling"), view, answers).command

    assert sent("1", "1") == sent("2", "12", "1")


def test_a_demand_then_what_it_leaves_owing_wait_on_the_sheet(pair):
    pair.do("profile ash")
    assert waits(pair) == ["testify"]
    ash = next_step(pair).pick("Name a number")
    assert ash.ask.options[6].preview == "Re-educate if you roll 6-"
    ash.pick("14", "real dice").fill(dice="6,5").answer(BACK)
    assert (waits(pair), pair.who("ash").rank) == (["owed"], Rank.CAPORAL)
    next_step(pair).pick("Record it")
    assert (waits(pair), pair.who("ash").private.loyalty) == ([], 11)


def test_a_gm_who_stands_in_is_offered_neither_the_truth_nor_the_record(pair):
    pair.do("profile ash")
    gm = Player(pair, GM, act_for, pair.view().game.characters["ash"])
    assert gm.labels == ["Name a number…"]
    assert gm.pick("Name", "9", "Roll").ask is None
    assert waits(pair) == ["owed"]


def test_downtime_waits_until_its_moves_are_made(pair):
    assert waits(pair) == []
    pair.do("review success", "downtime-limit 1")
    assert waits(pair) == ["downtime"]
    ash = next_step(pair).pick("Downtime Moves: 1 of 1", "Drill").answer("total=8")
    ash.answer(ash.ask.options[0].key).pick("1 XP")
    assert "✓ Downtime Moves: none left" in ash.labels
    assert (waits(pair), pair.who("ash").xp) == ([], 2)


def test_the_quartermaster_comes_back_after_each_bargain_and_then_to_downtime(pair):
    pair.do("review success")
    ash = opened(pair, "ash", "downtime").pick("Quartermaster", "Buy")
    assert (ash.labels[0], ash.labels[-1]) == ("Knife", "Rift Projector")
    assert ash.pick("Rift Projector").labels[0] == "Leave it"
    ash.pick("Leave it", "Buy", "Shotgun", "Buy it for 100", "Sell", "Shotgun")
    assert (ash.labels, pair.who("ash").credits) == (["Keep it", "Sell it for 50 credits"], 0)
    ash.pick("Sell it")
    assert (ash.answer(BACK).title, pair.who("ash").credits) == ("Downtime", 50)


def test_the_gm_takes_downtime_for_an_absent_player(pair):
    pair.do("review success")
    gm = opened(pair, GM, "downtime").pick("for a character", "Bo", "Rest")
    assert gm.labels[0].startswith("✓")
    assert not any("Loyalty" in label for label in gm.labels)
    gm.pick("Quartermaster", "Buy", "Knife", "Buy it")
    assert list(pair.who("bo").gear) == ["knife"]
