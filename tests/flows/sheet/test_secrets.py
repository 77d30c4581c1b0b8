"""Correcting a secret."""

import pytest

from fallen_tui.engine.asking import branch
from fallen_tui.model.errors import Refusal
from fallen_tui.play.flows.sheet import offers
from tests.flows.player import Player


def opened(view, key):
    offer = offers.for_story(view, key, unmasked=True)
    return branch(offer.title, offer.branches)


def secrets(box):
    return box.view("ash").game.characters["ash"].private.secrets


@pytest.fixture
def writer(pair):
    pair.do("secret ash One", "secret ash Tow", "secret ash Three", seat="ash")
    return Player(pair, "ash", opened, "secret:2").pick("Correct it")


def test_it_opens_with_its_text_keeps_its_place_and_can_be_undone(pair, writer):
    assert writer.page.text == "Tow"
    writer.write("Two")
    assert secrets(pair) == ["One", "Two", "Three"]
    assert not any("Tow" in line.text or "Two" in line.text for line in pair.view("ash").log)
    pair.do("undo", seat="ash")
    assert secrets(pair) == ["One", "Tow", "Three"]


@pytest.mark.parametrize(
    ("meanwhile", "after"),
    [
        ("unsecret ash 1", ["Two", "Three"]),
        ("unsecret ash 2", ["One", "Three", "Two"]),
        ("secret ash Other number=2", ["One", "Other", "Three", "Two"]),
    ],
)
def test_no_other_secret_is_overwritten(pair, writer, meanwhile, after):
    pair.do(meanwhile, seat="ash")
    writer.write("Two")
    assert secrets(pair) == after


def test_a_number_past_the_last_is_refused(pair, writer):
    with pytest.raises(Refusal, match="no secret number 4"):
        pair.do("secret ash Four number=4", seat="ash")


def test_an_emptied_secret_is_refused(pair, writer):
    with pytest.raises(Refusal):
        writer.write(" ")
    assert secrets(pair) == ["One", "Tow", "Three"]
