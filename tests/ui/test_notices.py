"""Notices and forms say and do what they seem to."""

from textual.app import App

from fallen_tui.engine.forms import Field
from fallen_tui.table.demo import demo_table
from fallen_tui.ui.widgets.fields import FieldLine
from tests.ui.driver import terminal


async def test_a_refusal_says_that_nothing_changed(tmp_path):
    async with terminal(demo_table(tmp_path / "demo"), "sheet ash") as user:
        await user.press("U")
        assert "Nothing changed." in await user.text()


async def test_the_palette_fills_in_a_players_own_character(tmp_path):
    async with terminal(demo_table(tmp_path / "demo"), "sheet ash") as user:
        await user.press("ctrl+p 'reload' enter")
        text = await user.text()
        assert "Who *" not in text, text


async def test_arrows_count_in_a_number_field():
    async with App().run_test() as pilot:
        line = FieldLine(Field("count", "Count", start="4", counts_from=0))
        await pilot.app.mount(line)
        pilot.app.screen.set_focus(line.box)
        await pilot.press("right", "right", "left")
        assert line.value == "5"
