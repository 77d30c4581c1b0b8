import pytest

from fallen_tui.play.flows.fight.mechanics import MECHANICS, gm_move


def test_every_mechanic_belongs_to_a_built_in_move(gm):
    offered = gm.start(gm_move).labels
    assert all(any(label.startswith(text) for label in offered) for text in MECHANICS)


def test_reinforcements_list_the_waiting_foes(fight, gm):
    fight.do("foe Slug w=2 count=2 waiting")
    gm.start(gm_move).answer("Bring reinforcements")
    assert gm.labels[:3] == ["Slug 1 arrives", "Slug 2 arrives", "All 2 arrive"]
    gm.answer("All 2")
    assert {"slug-1", "slug-2"} <= fight.view("ash").encounter.foes.keys()


@pytest.mark.parametrize(
    "answers",
    [
        ("Deal a foe's", "Thing 1", "a"),
        ("Start a foe escaping", "Thing 1"),
        ("Shift someone", "Thing 1", "right", "enter"),
        ("Cut someone off", "Bo"),
        ("Let the Rift", "Bo"),
        ("Call for Freak", "Ask Bo"),
    ],
)
def test_a_move_with_a_mechanic_changes_something_and_settles_one_debt(fight, gm, answers):
    fight.do("amend thing-1 sh=4", "roll ash mind dice=1,1", "roll bo mind dice=1,1")
    before = fight.who("ash"), fight.who("bo"), fight.foe("thing-1")
    gm.start(gm_move).answer(*answers)
    assert (fight.who("ash"), fight.who("bo"), fight.foe("thing-1")) != before
    assert len(fight.view().game.campaign.owed) == 1


def test_a_special_is_listed_for_the_gm_and_kept_from_the_players(fight, gm):
    fight.do('amend thing-1 specials="Spits acid"')
    gm.start(gm_move).answer("Use a creature's", "Thing 1: Spits acid")
    assert fight.view("ash").log[-1].text == "The GM moves: Use a creature's special."


def test_a_shift_settles_the_move_that_was_picked_and_says_what_is_left(fight, gm):
    fight.do("amend thing-1 sh=4", "roll ash mind dice=1,1", "roll bo body dice=1,1")
    gm.start(gm_move, "bo").answer("Shift someone", "Thing 1", "right", "enter")
    assert list(fight.view().game.campaign.owed) == ["ash"]
    assert fight.view().log[-1].text.endswith("Still owed: Ash missed Mind.")
    gm.start(gm_move).answer("Shift someone", "Thing 1", "w", "left")
    assert "1 Move still owed" in gm.now.overlay.caption
    gm.answer("enter")
    assert fight.view().log[-1].text.endswith("Still owed: Ash missed Mind.")
