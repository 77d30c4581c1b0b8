"""Arrows, Enter and Esc alone."""

import pytest

from tests.ui.driver import terminal


@pytest.mark.parametrize(
    ("keys", "action"),
    [
        ("", "Read it in full  (key v)"),
        ("left", "Raise Alert by 1  (key +)"),
        ("left left", "Heal this wound  (key e)"),
        ("right", "Drop it  (key Del)"),
        ("right right", "End it now  (key Del)"),
        ("right right right", "Raise your Hx with them  (key +)"),
        ("right right right right", "Write in your notes  (key Space)"),
        ("right right right right right", "Go to another panel…"),
        ("right right right right right right", "Exchange Violence: fight"),
    ],
)
async def test_the_arrows_reach_each_panel_and_enter_lists_its_actions(fight, keys, action):
    fight.do("tag ash winded")
    async with terminal(fight.table, "sheet ash") as user:
        await user.press(f"{keys} enter")
        assert action in await user.text()


async def test_damage_a_step_and_undo_need_no_letters(fight):
    before = fight.view().encounter.positions["cleo"]
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("enter end enter enter down down enter")
        assert fight.track("cleo")["top"] == "XX|..|.."
        await user.press("enter end enter end up enter enter")
        assert fight.view().encounter.positions["cleo"] != before
        await user.press("enter end enter end up up enter")
    assert fight.view().encounter.positions["cleo"] == before


async def test_downtime_and_reload_are_listed_in_a_fight(fight):
    async with terminal(fight.table, "sheet ash") as user:
        await user.press("g")
        assert "Two-handed" in await user.text()
        await user.press("enter end enter")
        text = await user.text()
    assert ("Downtime: rest" in text, "Reload, for 1 Ammo" in text) == (True, True)


async def test_a_foe_is_attacked_from_its_row_whoever_was_attacked_last(fight):
    async with terminal(fight.table, "sheet ash") as user:
        await user.press("o enter enter 1 2 enter down enter enter 1 2 enter")
    first, second = [line.text for line in fight.view().log if line.verb == "roll"][-2:]
    assert ("Lamplighter" in first, "Brute" in second) == (True, True)


async def test_a_weapon_is_used_from_its_row(fight):
    async with terminal(fight.table, "sheet ash") as user:
        await user.press("g down down enter enter 1 2 enter")
    assert "Pistol" in fight.view().log[-1].text


async def test_what_waits_is_on_the_line_and_leads_the_list(fight):
    fight.do("tag cleo reload")
    async with terminal(fight.table, "sheet cleo") as user:
        assert "Next: reload, for 1 Ammo (Enter)" in (await user.lines())[10]
        await user.press("enter enter")
        assert "Next:" not in await user.text()
    assert fight.who("cleo").ammo == 3


async def test_the_list_shows_no_loyalty_until_it_is_unmasked(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("y down down down enter")
        assert "Loyalty 9" not in await user.text()
        await user.press("enter")
        assert await user.sees("Loyalty 9")


async def test_a_small_window_shows_teammates_wounds_and_no_codes(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("p")
        assert fight.track("ash")["top"] in await user.text()
    async with terminal(fight.table, "sheet ash") as user:
        text = await user.text()
    assert all(words in text for words in ("Resolve Body", "wound 1", "Resources 2"))
    assert "house" not in text


async def test_the_line_counts_all_that_waits_and_names_a_request_first(fight):
    fight.do("tag cleo reload", "ask cleo calm")
    async with terminal(fight.table, "sheet cleo") as user:
        assert "2 waiting: roll Calm, reload" in await user.text()
        await user.press("enter")
        assert "Reload, for 1 Ammo" in await user.text()
