import pytest

from tests.ambush import ambush
from tests.ui.driver import LARGE, terminal


@pytest.mark.parametrize("start", ["watch", "sheet ash", "home"])
async def test_a_hidden_foe_is_on_no_other_screen(fight, start):
    fight.do("harm fog-hound 1")
    async with terminal(fight.table, start, LARGE) as user:
        text = await user.text()
        assert "Brute" in text
        assert "Hound" not in text
        assert "[4" not in text


async def test_a_player_who_goes_home_learns_and_undoes_nothing_of_the_gms(box):
    fight = ambush(box)
    fight.do("foe Canary w=1 hidden")
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press("escape l")
        assert "Thing" in await ash.text()
        assert "Canary" not in await ash.text()
        await ash.press("escape u")
    assert "canary" in fight.view().encounter.foes
