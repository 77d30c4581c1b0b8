from tests.ui.driver import terminal


def places(box):
    return box.view().encounter.positions


async def test_a_shift_keeps_its_budget_in_view(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("2 S right right")
        assert "3 of 4 spent" in await user.text()
        await user.press("b left")
        assert "over budget" in await user.text()
        await user.press("w")
        assert "over budget" not in await user.text()
        await user.press("enter enter")
    assert (places(fight)["ash"], places(fight)["bo"]) == ("detached", "detached")


async def test_a_reinforcement_arrives_with_its_shift(fight):
    fight.do("foe gulper waiting")
    async with terminal(fight.table, "gm") as user:
        await user.press(f"{fight.foe('gulper').number} enter 1 right enter enter")
    assert (places(fight)["gulper"], places(fight)["ash"]) == ("target", "close")
