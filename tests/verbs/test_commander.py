"""The Commander's Moves, profiling, and the Loyalty that they leave owing."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.model.terms import Rank
from fallen_tui.rules.review import promotions_left
from fallen_tui.storage.builtin import builtin_content
from tests.harness import Sandbox, without_ids

DECORATED = 'rank = "sergent"\ncredits = 100\nawards = ["Tin Star"]\n'


def seat_ash(box, loyalty):
    box.sheet("Ash", extra=f"{DECORATED}[private]\nloyalty = {loyalty}")
    return box


@pytest.mark.parametrize("move", builtin_content().commander_moves)
def test_every_move_changes_something_and_can_be_undone(pair, move):
    before = seat_ash(pair, 9).view().game
    pair.do(f"commander-move {move} ash")
    after = pair.view().game
    assert (after.characters, after.campaign) != (before.characters, before.campaign)
    pair.do("undo")
    assert pair.view().game == before


def test_an_award_has_the_name_given_or_else_one_not_yet_worn(pair):
    pair.do("commander-move award ash", "commander-move award ash")
    pair.do("commander-move award ash award=[b]Best in Show")
    assert pair.who("ash").awards == ["The Fog Cross", "The Director's Thanks", "[b]Best in Show"]


def test_a_move_on_the_team_changes_the_rating_once_and_every_purse(pair):
    pair.do("gain ash credits 30", "gain bo credits 60", "commander-move charge")
    pair.do("commander-move commend", "rating +2")
    assert (pair.who("ash").credits, pair.who("bo").credits) == (5, 35)
    assert pair.view().game.campaign.rating == 3


@pytest.mark.parametrize(
    ("line", "seat", "cause"),
    [
        ("commander-move demote", GM, "falls on one character"),
        ("commander-move demote ash award=Tin", GM, "gives no award"),
        ("commander-move promote ash", "ash", "only for the GM"),
        ("profile ash stop", GM, "Nobody has demanded"),
        ("testify ash 9", "ash", "Nobody has demanded"),
        ("testify ash 15", "ash", "from 1 to 14"),
        ("testify ash 9", "bo", "Only Ash's player"),
        ("record-loyalty ash", GM, "own player"),
        ("record-loyalty ash", "ash", "no change of Loyalty"),
    ],
)
def test_nonsense_is_refused(pair, line, seat, cause):
    with pytest.raises(Refusal, match=cause):
        pair.do(line, seat=seat)


def test_a_reprimand_waits_through_a_rest_for_the_players_answer(pair):
    seat_ash(pair, 9).do("commander-move reprimand ash")
    pair.do("downtime ash", "choose ash 3", "record-loyalty ash", seat="ash")
    ash = pair.who("ash")
    assert (ash.credits, ash.xp, ash.private.loyalty, ash.loyalty_owed) == (50, 1, 8, {})
    assert ash.private.history[0].why == "Answered back"


def test_promotions_are_counted_against_the_review(pair):
    pair.do("review triumph", "promote ash")
    assert promotions_left(pair.view()) == 1
    assert pair.do("commander-move promote bo").warnings == ()
    assert pair.do("promote ash").warnings == ("That is more promotions than the Review gave.",)


def test_a_capitaine_is_paid_in_place_of_a_promotion(pair):
    pair.do("promote ash capitaine", "commander-move promote ash")
    assert (pair.who("ash").rank, pair.who("ash").credits) == (Rank.CAPITAINE, 100)


@pytest.mark.parametrize(
    ("truth", "claim", "dice", "finding", "rank", "awards", "afterwards"),
    [
        (9, 9, "1,1", 6, Rank.SERGENT, 1, 9),
        (4, 4, "6,5", 4, Rank.SOLDAT, 0, 7),
        (3, 5, "6,5", 5, Rank.SERGENT, 1, 4),
        (3, 5, "4,4", 4, Rank.SOLDAT, 0, 7),
        (3, 8, "1,2", 5, Rank.SERGENT, 1, 5),
        (12, 12, "6,5", 12, Rank.ADJUTANT_SOUS_OFFICIER, 1, 12),
        (12, 12, "4,4", 11, Rank.SERGENT, 1, 12),
        (12, 8, "4,4", 7, Rank.SERGENT, 1, 10),
        (1, 1, "1,1", 1, Rank.SOLDAT, 0, 4),
    ],
)
def test_what_profiling_comes_to(box, truth, claim, dice, finding, rank, awards, afterwards):
    seat_ash(box, truth).do("profile ash")
    assert box.do(f"testify ash {claim} dice={dice}", seat="ash").facts["finding"] == finding
    box.do("record-loyalty ash", seat="ash")
    ash = box.who("ash")
    assert (ash.rank, len(ash.awards), ash.private.loyalty) == (rank, awards, afterwards)
    assert not ash.profiled


def test_no_other_seat_can_tell_a_lie_from_the_truth(tmp_path):
    def seen(truth):
        box = seat_ash(Sandbox(tmp_path / str(truth)), truth)
        box.sheet("Bo")
        box.do("profile ash")
        box.do("testify ash 9", "record-loyalty ash", seat="ash")
        assert box.who("ash").private.loyalty == {9: 9, 2: 5}[truth]
        return [(box.view(seat).game, without_ids(box.view(seat)).log) for seat in (GM, "bo")]

    assert seen(9) == seen(2)


def test_the_gm_can_answer_for_an_absent_player_even_with_the_stack(pair):
    pair.do("rule stack on", "profile ash", "testify ash 4 dice=6,5")
    ash = pair.who("ash")
    assert (ash.cast, ash.private.loyalty, len(ash.loyalty_owed)) == (None, 9, 2)


def test_what_is_owed_can_be_put_aside(pair):
    pair.do("commander-move re-educate ash")
    pair.do("record-loyalty ash waive", seat="ash")
    assert (pair.who("ash").private.loyalty, pair.who("ash").loyalty_owed) == (9, {})


def test_homebrew_changes_what_a_finding_brings(pair):
    text = '[commander_moves.re-educate]\nname = "Fine"\nfindings = [9]\neffect = { xp = 2 }'
    pair.write("homebrew/mild.toml", text)
    pair.do("profile ash", "testify ash 9 dice=6,5", "profile bo", "testify bo 2 dice=6,5")
    assert (pair.who("ash").xp, pair.who("bo").xp, len(pair.who("bo").loyalty_owed)) == (2, 0, 1)
