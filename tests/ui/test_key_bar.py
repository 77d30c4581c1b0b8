"""Esc, questions on the key bar, and what neither they nor notices may cover."""

import pytest

from tests.ui.driver import LARGE, SMALL, terminal


@pytest.mark.parametrize("start", ["sheet cleo", "gm", "watch"])
async def test_esc_never_leaves_but_its_menu_leads_home(fight, start):
    async with terminal(fight.table, start) as user:
        screen = user.app.screen
        await user.press("escape escape escape down escape escape")
        assert user.app.screen is screen
        await user.finish()
        await user.press("escape left enter")
        assert "Cleaners" in await user.text()


async def test_keys_after_a_spare_esc_do_what_they_always_do(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("escape s 1")
    assert fight.track("cleo")["top"] == "/.|..|.."


async def test_the_menu_leads_to_any_panel(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("escape enter down enter")
        assert user.app.focused.TITLE == "Gear"


async def test_a_player_is_asked_before_taking_the_gms_seat(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("Q g enter")
        assert "Cleaners" in await user.text()
        await user.press("g down enter")
        assert "Fog Hound" in await user.text()
        await user.press("Q g")
        assert not user.in_dialog


async def test_arrows_and_enter_answer_a_question(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("s enter")
        assert user.in_dialog  # the question's own use for Enter
        await user.press("escape s right right enter")
    assert fight.track("cleo")["top"] == "//|..|.."


async def test_enter_takes_the_answer_at_the_cursor(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("2 a right right enter")
    assert fight.view().log[-1].verb == "attack"
    assert "Cleo" in fight.view().log[-1].text


@pytest.mark.parametrize("size", [SMALL, LARGE, (60, 20)])
@pytest.mark.parametrize("keys", ["1 a", "b 3", ":"])
async def test_the_newest_line_of_the_log_stays_in_sight(fight, keys, size):
    fight.do("say The bell tolls")
    async with terminal(fight.table, "gm", size) as user:
        before = await user.find("The bell tolls")
        await user.press(keys)
        assert await user.sees("The bell tolls")
        await user.finish()
        assert await user.find("The bell tolls") == before


@pytest.mark.parametrize("notice_first", [True, False])
async def test_a_notice_keeps_clear_of_what_is_being_typed(fight, notice_first):
    async with terminal(fight.table, "gm") as user:
        await user.press("" if notice_first else "l")
        user.app.controller.tell("Mind the gap. " * 10, "warning")
        await user.press("l" if notice_first else "")
        await user.press("'a_long_search_that_runs_well_across_the_line'")
        assert await user.sees("Mind the gap.")
        assert await user.sees("a long search that runs well across the line")
