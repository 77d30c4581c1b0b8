"""Bringing in a file or pasted text, from the screens alone."""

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
