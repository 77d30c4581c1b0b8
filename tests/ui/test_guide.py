"""The demo's guided first fight."""

import pytest

from fallen_tui.table.demo import demo_table
from fallen_tui.ui.base_app import Preferences
from fallen_tui.ui.guide.lessons import PLAYER, Guide, Step
from tests.ui.driver import terminal


@pytest.fixture
def demo(tmp_path):
    return demo_table(tmp_path / "demo")


async def test_a_player_is_led_through_a_fight(demo):
    async with terminal(demo, "home", demo=True) as user:
        await user.press("enter h escape")
        assert "1 of 5" in await user.text()  # the key alone is not the deed
        await user.press("h 4")
        assert "2 of 5" in await user.text()
        await user.press("u")
        assert "3 of 5" in await user.text()
        await user.finish(": 'roll_exchange-violence_at=brute_dice=5,4' enter")
        assert "4 of 5" in await user.text()
        while demo.view("ash").game.characters["ash"].pending():
            await user.finish("a enter")
        assert "5 of 5" in await user.text()
        await user.press(".")
        assert "That is the heart of it" in await user.text()
        await user.press(",")
        assert "That is the heart of it" not in await user.text()


def test_a_step_with_nothing_to_do_is_explained(demo):
    view = demo.view("ash")
    guide = Guide([Step("Roll.", lambda *_: True), *PLAYER[3:]], view)
    guide.follow(view)
    assert "step 4 is skipped" in guide.line({}).plain


async def test_the_gm_is_led_through_a_fight_however_each_step_is_done(demo):
    async with terminal(demo, "home", demo=True) as user:
        await user.press("down enter")
        for number, keys in enumerate(["1 h 3", "a enter", "u", "f 'brute' enter enter"], 1):
            assert f"{number} of 5" in await user.text()
            await user.press(keys)
        assert "5 of 5" in await user.text()
        await user.finish(": 'end' enter")
        assert "That is the heart of it" in await user.text()


async def test_the_guide_can_be_declined_taken_up_later_and_skipped(demo):
    moved = Preferences(keys={"harm": "z"})
    async with terminal(demo, "home", demo=True, preferences=moved) as user:
        await user.press("escape")
        assert "Cleaners" in await user.text()
        await user.press("t enter")
        assert "Press z and then 4" in await user.text()
        await user.press("escape left enter")
        assert "1 of 5" not in await user.text()


async def test_a_real_table_has_no_guide(fight):
    async with terminal(fight.table, "home") as user:
        await user.press("t")
        assert "guide" not in (await user.text()).lower()
