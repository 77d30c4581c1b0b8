"""Choices that reach the campaign, and the Moves that stay out of the ordinary lists."""

import pytest

from fallen_tui.model.campaign import Tally
from fallen_tui.play.flows.sheet.choices import answer
from fallen_tui.play.words.phrases import move_in_full
from fallen_tui.rules import creation
from fallen_tui.rules.attempt import known_moves
from fallen_tui.rules.homebrew import dangling
from fallen_tui.text.spans import plain
from tests.flows.player import Player

DEALS = """
[moves.haggle]
name = "Haggle"
playbook = "mission"
trait = "calm"
success = { text = "Done.", hope = 2, rating = -1, draw = "wares", deed = "Fed the street" }

[[moves.haggle.partial.choices]]
text = "Sell out"
credits = 30
loyalty = 1
despair = 1
miasma = 2

[moves.nap]
name = "Nap"
downtime = true
trait = "calm"
success = { xp = 1 }

[moves.drill]
name = "Drill"
playbook = "fusilier"
downtime = true

[tables.wares]
name = "Wares"
results = [{ text = "a brass key" }]
"""


@pytest.fixture
def market(box):
    box.write("homebrew/deals.toml", DEALS)
    box.sheet("Ash", extra='moves = ["haggle", "drill"]')
    return box


def missing(box):
    view = box.view()
    return list(dangling(view.game.homebrew["deals"], view.content))


def totals(box):
    return [box.view().game.campaign.total(tally) for tally in Tally]


def test_an_outcome_adds_to_the_record_and_draws_from_a_table(market):
    result = market.do("roll ash haggle dice=5,5", seat="ash")
    campaign = market.view().game.campaign
    assert (totals(market), campaign.rating, result.warnings) == ([2, 0, 0], -1, ())
    assert [(deed.who, deed.why) for deed in campaign.deeds.values()] == [("ash", "Fed the street")]
    assert "Wares: a brass key." in result.message


def test_a_choice_pays_and_leaves_the_loyalty_for_the_player_to_record(market):
    market.do("roll ash haggle dice=4,4", "choose ash 1", seat="ash")
    ash = market.who("ash")
    assert (totals(market), ash.credits, ash.private.loyalty) == ([0, 1, 2], 30, 9)
    assert [(owed.change, owed.why) for owed in ash.loyalty_owed.values()] == [(1, "Haggle")]
    market.do("undo", seat="ash")
    ash = market.who("ash")
    assert (totals(market), ash.credits, ash.loyalty_owed) == ([0, 0, 0], 0, {})


def test_a_choice_shows_what_its_words_leave_out(market):
    market.do("roll ash haggle dice=4,4")
    worded = "Sell out (+30 credits, +1 Loyalty, +1 Despair, +2 MIASMA)"
    assert Player(market, "ash", answer).labels[0] == worded
    assert worded in plain(move_in_full(market.view().content.moves["haggle"]))


def test_a_missing_table_is_a_problem_and_a_warning_but_a_mission_is_no_playbook(market):
    assert missing(market) == []
    market.write("homebrew/deals.toml", DEALS.partition("[tables")[0])
    assert missing(market) == ["moves.haggle: there is no random table wares"]
    assert "no random table wares" in market.do("roll ash haggle dice=5,5").warnings[0]


def test_downtime_moves_are_in_no_ordinary_list_but_can_be_rolled(market):
    view = market.view()
    picks = creation.picks_of(view.content.playbooks["fusilier"], view.content)
    listed = {move.id for move in [*known_moves(view, market.who("ash")), *picks]}
    assert listed & {"nap", "drill", "haggle"} == {"haggle"}
    market.do("roll ash nap dice=5,5")
    assert market.who("ash").xp == 1


def test_learning_what_a_mission_lends_is_warned_of(market):
    market.sheet("Bo")
    assert "lent by a mission" in market.do("learn bo haggle").warnings[0]
