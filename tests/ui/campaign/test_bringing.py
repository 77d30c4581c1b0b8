"""Bringing in a file or pasted text, from the screens alone."""

import pytest

from tests.ui.driver import terminal


async def test_a_table_in_a_file_is_mended_in_its_preview_and_kept(pair, tmp_path):
    (tmp_path / "sky.csv").write_text("d6;Sky\n1-5;Fog\n5-6;Sun", encoding="utf-8")
    async with terminal(pair.table, "home") as gm:
        await gm.press("I")
        gm.app.screen.input.value = str(tmp_path / "sky.csv")
        await gm.press("enter enter enter")
        assert await gm.sees("Two results are on 5")
        await gm.press("down down home delete delete")
        assert await gm.sees("83%  Fog")
        await gm.press("escape")
        assert await gm.sees("not saved")
        await gm.press("ctrl+s")
    assert [one.roll for one in pair.view().content.tables["sky"].results] == ["1-5", "6"]


async def test_pasted_notes_are_shown_with_their_nesting(pair):
    async with terminal(pair.table, "gm") as gm:
        await gm.press("J")
        await gm.paste("# Nave\n- Doors\n\t- Barred")
        await gm.press("enter enter ctrl+s")
        assert await gm.sees("Only you")
        assert await gm.sees("│   • Barred")
        await gm.press("enter end enter")
        assert await gm.sees("Import a file")


@pytest.mark.parametrize(("start", "keys"), [("home", ""), ("gm", "J")])
async def test_a_mission_says_what_it_holds_before_it_is_added(pair, start, keys):
    file = '[missions.raid]\nname = "Raid"\nissued = ["oar"]\n[items.oar]\nname = "Long Oar"'
    async with terminal(pair.table, start) as gm:
        await gm.press(keys)
        await gm.paste(file)
        assert await gm.sees("Long Oar")
        await gm.press("escape")
        assert not pair.view().game.missions
        await gm.paste(file)
        await gm.press("enter")
        assert await gm.sees("Raid")
    assert "Raid" not in repr(pair.view("ash").log)
    assert [one.name for one in pair.view().game.missions.values()] == ["Raid"]
