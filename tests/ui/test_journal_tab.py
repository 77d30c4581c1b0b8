from tests.ui.driver import terminal


async def test_a_player_writes_an_entry_declares_and_saves_the_chronicle(pair):
    pair.do("endgame")
    async with terminal(pair.table, "sheet ash") as user:
        assert await user.sees("declare your Loyalty")
        await user.press("enter enter down enter")
        await user.press("J right down n 2")
        await user.press("'We_ran' escape")
        assert await user.sees("Ash: We ran")
        await user.press("end enter")
        await user.press("4 1")
        assert await user.sees("Wrote")
    text = (pair.root / "exports" / "chronicle.md").read_text("utf-8")
    assert all(part in text for part in ("We ran", "Loyalty 9"))
