"""Arrows, Enter and Esc reach the battlefield, every switch of an aimed question, and hosting."""

import pytest

from fallen_tui.ui.base_app import Preferences
from tests.ui.driver import LARGE, SMALL, terminal


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("start", ["sheet ash", "gm"])
@pytest.mark.parametrize("arrow", ["left", "right"])
async def test_the_arrows_visit_every_panel_and_move_nobody(fight, start, arrow, size):
    before = fight.files()
    async with terminal(fight.table, start, size) as user:
        wanted = {panel for panel in user.app.screen.panels() if panel.can_focus}
        visited = set()
        for _ in range(len(wanted) + 10):  # in Wounds they visit each box too
            await user.press(arrow)
            visited.add(user.app.focused)
    assert (visited, fight.files()) == (wanted, before)


@pytest.mark.parametrize("start", ["sheet ash bo", "gm"])
@pytest.mark.parametrize("lines", [["say Ready"], ["end"]])
async def test_the_battlefields_list_leads_to_other_panels(fight, start, lines):
    fight.do(*lines)
    async with terminal(fight.table, start) as user:
        user.app.screen.action_page("battlefield")
        await user.press("enter end up enter enter")
        assert user.app.focused.TITLE in ("Moves", "Party")


async def test_what_waits_leads_the_battlefields_list_too(fight):
    fight.do("tag cleo reload")
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("b enter enter")
    assert fight.who("cleo").ammo == 3


async def test_a_blasts_switches_are_listed(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("b 2 right enter")
        text = await user.text()
        assert all(row in text for row in ("Set it off", "Spare Cleo", "Raise the damage", "Kind"))
        await user.press("down enter enter down down down enter")
        assert "[ ] Cleo (team): 3 Harm  [x] Dov (team): 4 Harm" in await user.text()
        await user.press("enter escape")
        assert "[ ] Cleo" in await user.text()
        await user.press("enter enter")
    assert (fight.view().log[-1].verb, fight.track("cleo")["wounds"]) == ("blast", [])


async def test_a_shifts_switch_is_listed(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("2 S right enter down enter")
        assert "whole Move ✓" in await user.text()


@pytest.mark.parametrize("keys", ["enter end enter end enter", "escape right right right enter"])
async def test_hosting_is_in_the_tables_menu_and_in_escs(fight, keys):
    async with terminal(fight.table, "gm") as user:
        await user.press(keys)
        assert "Host this table" in await user.text()


async def test_the_key_for_fleeing_keeps_its_name_in_the_settings(fight):
    async with terminal(
        fight.table, "gm", LARGE, preferences=Preferences(keys={"escape": "y"})
    ) as user:
        await user.press("2")
        assert "y It flees" in await user.text()
        await user.press("y")
    assert fight.foe("brute").escape == 1


async def test_the_arrows_move_a_token_only_once_the_battlefield_is_opened_on_purpose(fight):
    async with terminal(fight.table, "sheet ash") as user:
        await user.press("o left enter escape right")
        assert user.app.focused.TITLE == "Foes"
        await user.press("left b right")
    assert fight.view().encounter.positions["ash"] == "close"
