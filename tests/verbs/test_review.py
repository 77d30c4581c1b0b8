"""The Review settles a mission, and one undo takes it all back."""

from pathlib import Path

import pytest

from fallen_tui.model.campaign import Objective
from fallen_tui.model.errors import Refusal
from fallen_tui.model.mission import Mission
from fallen_tui.model.text import signed
from fallen_tui.rules.campaign import current_mission, in_downtime, miasma_held
from fallen_tui.rules.review import suggested_result
from fallen_tui.storage.builtin import builtin_content

TRAM = """name = "Night Tram"
number = 1
quota = 4
pay = 200
[objectives.stop]
name = "Stop the tram"
"""
LENT = """moves = ["ride", "dig-in"]
[gear.issued-flamer]
name = "Flamer"
source = "flamer"
[hold]
ride = 1
"""


@pytest.fixture
def tram(pair):
    pair.write("missions/tram.toml", TRAM)
    return pair


def test_a_success_settles_quota_pay_rating_and_xp(tram):
    result = tram.do("miasma 6", "set bo rank sergent", "gain ash xp 4", "review success")
    game = tram.view("ash").game
    assert [(who.credits, who.xp) for who in game.characters.values()] == [(200, 5), (240, 1)]
    assert (miasma_held(game), game.campaign.rating, in_downtime(game)) == (2, 1, True)
    assert result.message == (
        "The Review of Night Tram: Success. The team hands in 4 MIASMA, which meets the quota. "
        "It keeps 2. Pay in credits: Ash 200 and Bo 240. Each gains 1 XP. Ash can now advance. "
        "The team's rating is 1 (+1). The Commander has 1 promotion to give. Downtime begins."
    )
    memories = [one.kind for session in game.sessions.values() for one in session.memories.values()]
    assert memories[-2:] == ["happened", "won"]


@pytest.mark.parametrize(
    ("line", "credits", "held", "rating"),
    [
        ("review triumph miasma=6", 320, 0, 2),
        ("review shortfall miasma=1", 120, 5, 0),
        ("review failure", 50, 2, -1),
        ("review disgrace miasma=6", 0, 0, -2),
        ("review success pay=7", 7, 2, 1),
    ],
)
def test_each_result_has_its_price(tram, line, credits, held, rating):
    tram.do("miasma 6", line)
    game = tram.view().game
    assert (game.characters["ash"].credits, miasma_held(game)) == (credits, held)
    assert game.campaign.rating == rating


def test_handing_in_more_than_is_held_warns_and_leaves_no_debt(tram):
    result = tram.do("miasma 1", "review success miasma=4")
    assert result.warnings == ("The team had only 1 MIASMA to hand in.",)
    assert miasma_held(tram.view().game) == 0


def test_a_mission_with_only_a_number_gets_a_record_and_undo_takes_all_back(pair):
    pair.do("mission")
    before = pair.view().game
    pair.do("review success")
    mission = current_mission(pair.view("bo").game)
    assert (mission.name, mission.review.pay) == ("Mission 2", 100)
    pair.do("undo")
    assert pair.view().game == before


def test_nobody_is_paid_twice_and_players_cannot_review(tram):
    with pytest.raises(Refusal, match="only for the GM"):
        tram.do("review triumph", seat="ash")
    with pytest.raises(Refusal, match="has had its Review"):
        tram.do("review success", "review success")
    assert tram.who("ash").credits == 200


def test_a_mission_that_cannot_be_read_is_not_taken_for_one_without_a_record(pair):
    pair.write("missions/tram.toml", "name = ")
    with pytest.raises(Refusal, match="missions/tram"):
        pair.do("review success")


def test_the_dead_are_not_paid(tram):
    tram.do("harm bo 12 raw", "review success")
    assert (tram.who("ash").credits, tram.who("bo").credits) == (200, 0)


def test_what_was_lent_goes_back_whoever_has_it(tram):
    tram.write("homebrew/ride.toml", '[moves.ride]\nname = "Ride"\nplaybook = "mission"')
    tram.sheet("Ash", extra=LENT)
    tram.do("gear ash Issued Boots", "gear bo flamer", "discard ash flamer to=bo")
    assert "takes back what it lent: Ride and Flamer." in tram.do("review success").message
    ash = tram.who("ash")
    assert (list(ash.gear), ash.moves, ash.hold) == (["issued-boots"], ["dig-in"], {})
    assert list(tram.who("bo").gear) == ["flamer"]


def test_homebrew_replaces_a_result(tram):
    tram.write("homebrew/mean.toml", '[results.success]\nname = "Adequate"\nshare = 10')
    assert "Night Tram: Adequate" in tram.do("review success").message
    assert (tram.who("ash").credits, tram.who("ash").xp) == (20, 0)


def test_rivals_fortunes_change_and_a_hidden_one_stays_unknown(pair):
    pair.write("npcs/jackals.toml", 'name = "Jackals"\nkind = "rival"\nhidden = false')
    pair.write("npcs/canary.toml", 'name = "Canary"\nkind = "rival"')
    pair.do(*["review success", "mission"] * 4)
    told = {seat: " ".join(line.text for line in pair.view(seat).log) for seat in ("/gm", "ash")}
    assert ("Canary" in told["/gm"], "Canary" in told["ash"]) == (True, False)
    assert f"Jackals is {pair.view().game.npcs['jackals'].rating} " in told["ash"]


@pytest.mark.parametrize(
    ("filled", "quota", "handed_in", "expected"),
    [
        ([], 0, 0, "success"),
        ([2, 2], 4, 4, "success"),
        ([2, 2], 4, 6, "triumph"),
        ([2, 1], 4, 40, "shortfall"),
        ([2, 2], 4, 0, "shortfall"),
        ([1, 0], 4, 1, "failure"),
        ([0], 0, 9, "failure"),
    ],
)
def test_the_result_that_is_suggested(filled, quota, handed_in, expected):
    objectives = {str(n): Objective(name="Go", segments=2, filled=f) for n, f in enumerate(filled)}
    objectives["untold"] = Objective(name="Untold", hidden=True)
    mission = Mission(name="Job", quota=quota, objectives=objectives)
    assert suggested_result(builtin_content(), mission, handed_in).id == expected


def test_the_rulings_give_each_results_figures(box):
    page = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    for one in box.view().content.results.values():
        merit = "Never" if one.merit is None else f"{one.merit}%"
        row = one.name, merit, f"{one.share}%", signed(one.rating), one.xp, one.promotions
        assert f"| {' | '.join(map(str, row))} |" in page


def test_a_count_that_runs_out_tells_what_it_really_lost(pair):
    pair.do("set ash xp 2")
    assert "0 XP (-2)" in pair.do("gain ash xp -5").message
    assert "(" not in pair.do("gain ash xp -1").message
