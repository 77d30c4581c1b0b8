"""The limit on Downtime Moves, and the quartermaster."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.rules.review import moves_left, stock
from fallen_tui.storage.builtin import builtin_content

DRILL = "roll ash drill dice=1,2"


def left(box, key="ash"):
    return moves_left(box.view().game, box.who(key))


def test_a_move_past_the_limit_is_made_with_a_warning(pair):
    assert pair.do("review success", DRILL, DRILL).warnings == ()
    assert (left(pair), left(pair, "bo")) == (0, 2)
    assert "Ash had none left" in pair.do(DRILL).warnings[0]
    pair.do("undo", "undo")
    assert left(pair) == 1
    pair.do("downtime-limit 4")
    assert left(pair) == 3


def test_each_downtime_begins_afresh(pair):
    pair.do(DRILL, "review success")
    assert left(pair) == 2
    pair.do(DRILL, "mission")
    assert left(pair) == 2


def test_downtimes_business_is_warned_of_during_a_mission(pair):
    pair.write("missions/tram.toml", 'name = "Tram"\nnumber = 1')
    for line in (DRILL, "buy ash knife price=0", "sell ash knife"):
        assert "begins with the Review" in pair.do(line).warnings[0]


def test_resting_last_keeps_what_downtime_gave(pair):
    pair.do("forward ash 1", "review success", "roll ash drill dice=6,5 skip=forward")
    pair.do("downtime ash", "choose ash 3", "forward ash 1", "downtime ash")
    assert [one.value for one in pair.who("ash").modifiers.values()] == [2]


def test_buying_and_selling(pair):
    pair.do("review success")
    bought = pair.do("buy ash shotgun", seat="ash")
    assert (bought.warnings, pair.who("ash").credits) == ((), 0)
    assert pair.who("ash").gear["shotgun"].harm == 3
    pair.do("sell ash shotgun", seat="ash")
    assert (pair.who("ash").gear, pair.who("ash").credits) == ({}, 50)


def test_too_little_credit_or_rating_is_a_warning_and_an_award_helps(pair):
    pair.do("gain ash credits 50", "rating -2")
    assert pair.do("buy ash medkit").warnings == (
        "The Medkit needs a rating of 1; Ash has 0.",
        "Ash is 70 credits short.",
    )
    pair.do("rating +2", "commander-move award ash", "gain ash credits 120")
    assert pair.do("buy ash medkit").warnings == ()


def test_gear_from_before_there_were_prices_sells_and_broken_gear_for_less(box):
    box.sheet("Ash", extra='[gear.old]\nname = "Old Gun"\nsource = "long-gun"\ntags = ["broken"]')
    box.do("sell ash old")
    assert box.who("ash").credits == 20


def test_what_has_no_price_needs_one_from_the_gm(box):
    box.sheet("Ash", extra='[gear.issued-flamer]\nname = "Flamer"\nsource = "flamer"')
    box.do("gear ash Teapot")
    for line, cause in [
        ("buy ash pipe-gun", "not for sale"),
        ("sell ash teapot", "has no price"),
        ("sell ash flamer", "only lent"),
    ]:
        with pytest.raises(Refusal, match=cause):
            box.do(line)
    box.do("sell ash teapot price=30", "buy ash pipe-gun price=5")
    assert box.who("ash").credits == 25


def test_a_run_of_successes_can_pay_for_anything_by_the_time_its_rating_allows():
    content = builtin_content()
    assert all(item.price <= 100 * (item.rating + 1) for item in stock(content))
    assert {item.rating for item in stock(content)} == set(range(7))
    kits = [
        [*book.kit, *(key for one in book.kit_choices for key in one.options)]
        for book in content.playbooks.values()
    ]
    assert all(content.items[key].price for kit in kits for key in kit)
