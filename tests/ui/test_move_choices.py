"""The choices that need a further answer, each from the screens."""

import pytest

from tests.readings import tags
from tests.ui.driver import terminal


@pytest.fixture
def fight(box):
    box.sheet("Ash")
    box.sheet("Bo")
    box.do("encounter Ambush", "foe Dog w=9 count=3")
    return box


async def test_a_pursuer_says_which_foe_gets_away(fight):
    fight.do("escape dog-1", "escape dog-2", "escape dog-3")
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press("r 'pursuit' enter 3 4 enter 2")
        assert "Which foe gets away?" in await ash.text()
        await ash.press("2")
    assert [foe.escape for foe in fight.view().encounter.foes.values()] == [0, 1, 3]


async def test_a_sapper_says_which_charge_and_which_way(fight):
    fight.do("learn ash demolitions", "gear ash Mine", "gear ash Satchel Charge")
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press("r 'demol' enter 3 4 enter 2")
        assert "Which charge?" in await ash.text()
        await ash.press("2 1")
    assert "shaped to AOE" in fight.who("ash").gear["mine"].tags


async def test_an_item_is_used_from_the_gear_panel(fight):
    fight.do("gear ash Smoke Grenades", "move bo far")
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press("g v 1 1")
    assert (tags(fight), tags(fight, "bo")) == ([], ["cover"])


async def test_vulnerable_asks_to_what(fight):
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press("t 'vulnerable' enter 'fire' enter")
    assert tags(fight) == ["Vulnerable to fire"]
