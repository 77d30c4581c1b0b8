from tests.ambush import ambush
from tests.ui.driver import terminal


async def test_a_dice_pool_takes_three_real_dice(box):
    fight = ambush(box)
    fight.do("rule dice-pool on", "set ash body 1")
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press("4")
        assert "3d6, best two" in await ash.text()
        await ash.press("1 4 6 enter")
    assert "a success. 10 =" in fight.view().log[-1].text
