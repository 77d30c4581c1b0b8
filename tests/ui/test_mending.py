"""Mending the past from the log."""

from tests.ui.driver import terminal


async def test_a_wrong_target_is_mended_in_four_keys_from_its_line(pair):
    pair.do("harm ash 2", *["gain bo xp"] * 7)
    async with terminal(pair.table, "gm") as gm:
        await gm.press("l" + " up" * 7)
        await gm.press("enter 1 1 enter")
        assert [pair.track(key)["top"] for key in ("ash", "bo")] == ["..|..|..", "XX|..|.."]
        assert pair.who("bo").xp == 7
        await gm.press("u")
    assert [pair.track(key)["top"] for key in ("ash", "bo")] == ["XX|..|..", "..|..|.."]


async def test_a_player_does_it_differently_in_its_form(pair):
    pair.do("gain ash xp 3", seat="ash")
    pair.do("gain ash xp")
    async with terminal(pair.table, "sheet ash") as ash:
        await ash.press("l up enter 1 tab tab ctrl+u 1 enter")
        assert "XP from 4 to 2" in await ash.text()
        await ash.press("enter")
    assert pair.who("ash").xp == 2


async def test_the_menu_of_the_whole_table_leads_to_mending(pair):
    pair.do("harm ash 2")
    async with terminal(pair.table, "gm") as gm:
        await gm.press("space end up up enter")
        await gm.press("enter 3 enter")
    assert pair.track("ash")["top"] == "..|..|.."
