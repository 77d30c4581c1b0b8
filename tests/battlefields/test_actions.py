"""Enter on a battlefield, and in its letter prompts."""

import re

import pytest

from fallen_tui.battlefields.actions import token_actions
from tests.battlefields.tables import SAMPLES, at, board, fight, sample
from tests.flows.player import Player, step
from tests.ui.driver import terminal


async def test_enter_lists_a_tokens_actions_with_their_keys(box):
    fight(box, "standard")
    async with terminal(box.table, "gm") as user:
        await user.press("d enter")
        text = await user.text()
        assert all(part in text for part in ("Step in, to Detached", "Take Harm", "-1 on a shot"))
        assert "key h" in text
        await user.press("2")
    assert at(box, "ash") == "detached"


def test_a_place_is_described_and_a_player_is_offered_only_their_own(box):
    fight(box, "standard", "foe Lurker w=2 hidden")
    ash = Player(box, "ash", token_actions, "ash").pick("Look at a place", "Target")
    assert ("Thing" in ash.ask.text, "Lurker" in ash.ask.text) == (True, False)
    ash.pick("another place", "Far", "Move Ash here")
    assert at(box, "ash") == "far"


@pytest.mark.parametrize("field", ["standard", "none", *SAMPLES])
def test_every_listed_action_begins(box, field):
    view = fight(box, field).view()
    for token in ("ash", "thing", ""):

        def start(view, token=token):
            return token_actions(view, token)

        assert all(step(start, view, [one.key]) for one in step(start, view, []).options)


async def test_enter_in_a_letter_prompt_lists_the_choices(box):
    sample(box, "zones")
    async with terminal(box.table, "sheet ash") as user:
        await user.press("k enter")
        assert re.search(r"Stance: .*key s", await user.text())
        await user.click("Stance")
        await user.press("enter")
        await user.click("Overwatch")
    assert board(box).posture("ash").stance == "overwatch"
