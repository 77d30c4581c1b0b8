"""All that waits for a seat, in one list."""

import pytest

from fallen_tui.campaign.waiting import choose, headline, see_to, what_waits
from fallen_tui.model.errors import Refusal
from fallen_tui.text.spans import plain
from tests.flows.player import Player


@pytest.fixture
def busy(fight):
    fight.do("gear ash pistol", "move ash close", "roll ash exchange-violence dice=4,4")
    fight.do("close-session", "ask ash calm")
    return fight


def test_a_choice_left_for_later_does_not_hide_a_request(busy):
    assert headline(what_waits(busy.view("ash"))).startswith("3 waiting: roll Calm, make a choice")
    labels = Player(busy, "ash", see_to).labels
    assert [label.split()[0] for label in labels[::2]] == ["Choose", "Answer"]
    assert "Calm" in labels[1]
    assert "choice first" in plain(Player(busy, "ash", see_to).ask.text)


def test_any_of_them_can_be_seen_to_first(busy):
    ash = Player(busy, "ash", choose, None).pick("3 waiting", "Calm", "Roll Calm")
    assert ash.answer("dice=66", "enter").ask is None
    assert not any(one.request for one in what_waits(busy.view("ash")))


def test_one_that_has_gone_is_not_taken_for_another(busy):
    key = what_waits(busy.view("ash"))[0].key
    busy.do("dismiss ash")
    with pytest.raises(Refusal, match="no longer waiting"):
        Player(busy, "ash", see_to, key)


def waiting_keys(box, seat):
    return [one.key for one in what_waits(box.view(seat))]


def test_last_time_waits_beside_downtime_until_it_is_read_or_play_begins(fight):
    fight.do("gm-journal shared text=The tram never came", "end", "review success", "session")
    assert {"last-time", "downtime"} <= set(waiting_keys(fight, "ash"))
    fight.do("downtime", seat="ash")
    ash = Player(fight, "ash", see_to).pick("last time")
    assert "The tram never came" in plain(ash.ask.text)
    ash.pick("caught up")
    assert ["last-time" in waiting_keys(fight, one) for one in ("ash", "bo")] == [False, True]
    fight.do("roll calm", seat="bo")
    assert "last-time" not in waiting_keys(fight, "bo")
