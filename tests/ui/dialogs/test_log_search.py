from tests.ui.driver import terminal


async def test_the_log_is_searched_and_filtered(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("l tab 'cover'")
        text = await user.text()
        assert "rolls · 1 of 4" in text
        assert "Exchange Violence" not in text
