"""Links and keys are known from their spans and bindings, whatever is painted."""

from fallen_tui.ui.base_app import Preferences
from tests.ui.driver import terminal


async def test_a_name_that_reads_like_a_link_is_none(fight):
    fight.do(f'edit-encounter {fight.view().encounter.id} name="no encounter"')
    async with terminal(fight.table, "gm") as user:
        await user.click_at((await user.lines())[0].index("no encounter"), 0)
        assert not user.in_dialog


async def test_advice_names_the_key_that_the_user_has_chosen(box):
    moved = Preferences(keys={"encounter": "w"})
    async with terminal(box.table, "gm", preferences=moved) as user:
        assert "Press w to start one" in await user.text()
        await user.press("f")
        await user.settle()
        assert any("Press w to start one" in one.message for one in user.app._notifications)
