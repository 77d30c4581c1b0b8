import pytest

from fallen_tui.campaign.downtime.flows import downtime
from fallen_tui.engine.steps import BACK
from fallen_tui.model.errors import Refusal
from fallen_tui.play.flows.sheet.team_steps import team_steps
from tests.flows.player import Player


def ticks(player):
    return sum(label.startswith("✓") for label in player.labels)


def test_downtime_ticks_each_step_and_allows_one_of_loyalty(fight):
    dov = Player(fight, "dov", downtime).pick("Hospital", "Rest", "Loyalty").answer(BACK)
    assert ticks(dov) == 2
    assert ticks(dov.pick("Loyalty", "Down 1").fill(why="A good day")) == 3
    assert dov.pick("Loyalty").remarks
    assert dov.title == "Downtime"
    assert (fight.track("dov")["wounds"], fight.who("dov").private.loyalty) == ([], 8)


def test_restocking_has_a_form_only_with_salvage_to_turn_in(fight):
    assert Player(fight, "dov", downtime).pick("Restock").form is None
    fight.do("gain dov salvage 1")
    assert list(Player(fight, "dov", downtime).pick("Restock").values) == ["salvage"]


def test_the_team_steps(fight):
    dov = Player(fight, "dov", team_steps).pick("Hx", "Cleo").fill(why="Sewed my ear on")
    dov.pick("Trust", "Cleo", "First", "Ash").answer("=You never duck").pick("goes up")
    dov.pick("Second", "Bo").answer("=Lied for me").pick("goes down")
    assert ticks(dov.pick("Third", "A Hope").answer("=You go home")) == 5
    assert (fight.who("dov").hx, fight.who("ash").hx["dov"]) == ({"cleo": 1, "bo": -1}, 1)


def test_no_hx_is_suggested_once_the_points_are_placed(fight):
    assert Player(fight, "ash", team_steps).pick("Hx", "Dov").values["change"] == "0"


def test_the_team_steps_need_a_team(box):
    box.sheet("Ash")
    with pytest.raises(Refusal, match="need teammates"):
        Player(box, "ash", team_steps)


def test_downtimes_ticks_survive_reopening_until_undone_or_the_next_mission(fight):
    Player(fight, "dov", downtime).pick("Hospital", "Rest")
    assert ticks(Player(fight, "dov", downtime)) == 2
    assert ticks(Player(fight, "bo", downtime)) == 0
    fight.do("undo", seat="dov")
    assert ticks(Player(fight, "dov", downtime)) == 1
    fight.do("mission")
    assert ticks(Player(fight, "dov", downtime)) == 0


def test_a_checklist_suggests_the_next_step_that_is_not_done(fight):
    dov = Player(fight, "dov", downtime)
    assert dov.ask.suggested == "1"
    assert dov.pick("Rest").ask.suggested == "2"
    assert dov.pick("Repairs").ask.suggested == "4"


def test_a_question_that_lowers_hx_warns_of_trust_and_leaves_the_point_spent(fight):
    dov = Player(fight, "dov", team_steps).pick("Hx", "Cleo").fill(why="Sewed my ear on")
    dov.pick("Trust", "Cleo", "Second", "Cleo").answer("=Lied for me")
    assert "ends Dov's Trust in Cleo" in dov.labels[1]
    assert dov.pick("goes down").labels[0].startswith("✓")
