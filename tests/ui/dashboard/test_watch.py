from tests.ui.driver import LARGE, terminal


async def test_watching_changes_nothing(fight):
    before = fight.files()
    async with terminal(fight.table, "watch", LARGE) as user:
        await user.press("u h 3 : , left enter")
        await user.click("(A) Ash", "FAR")
    assert fight.files() == before
