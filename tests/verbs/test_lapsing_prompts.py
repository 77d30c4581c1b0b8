"""Prompts that no longer make sense go away."""

import pytest


def test_someone_who_goes_down_is_no_longer_asked_to_resist(fight):
    fight.do("shift thing bo=close")
    assert fight.who("bo").prompts
    fight.do("harm bo 7")
    assert fight.who("bo").prompts == {}


@pytest.mark.parametrize("line", ["pause", "encounter Bridge"])
def test_prompts_about_one_fight_do_not_follow_into_the_next(fight, line):
    fight.do("roll ash exchange-violence at=thing dice=6,5", "shift thing bo=close")
    fight.do("ask bo calm", line)
    assert (list(fight.who("ash").prompts), list(fight.who("bo").prompts)) == ([], [])
    fight.do("encounter Ambush")
    assert list(fight.who("bo").prompts) == ["shift", "calm"]


def test_someone_who_is_down_is_asked_for_no_roll(fight):
    fight.do("tag bo shocked", "harm bo 7 tags=electric", "shift thing bo=close")
    assert fight.who("bo").prompts == {}


@pytest.mark.parametrize(
    "line", ["absent bo", "retire bo", "close-session", "session", "mission Next"]
)
def test_a_request_lapses_when_its_moment_has_passed(fight, line):
    fight.do("ask bo calm", line)
    assert fight.who("bo").prompts == {}
    fight.do("undo")
    assert list(fight.who("bo").prompts) == ["calm"]


def test_a_roll_that_the_fight_needs_waits_for_the_next_session_but_not_for_the_absent(fight):
    fight.do("shift thing bo=close", "close-session", "session")
    assert list(fight.who("bo").prompts) == ["shift"]
    fight.do("session away=bo")
    assert fight.who("bo").prompts == {}


def test_a_request_made_after_the_close_goes_into_the_next_session_with_the_play(fight):
    fight.do("close-session", "harm ash 1", "ask bo calm", "session")
    assert list(fight.who("bo").prompts) == ["calm"]
