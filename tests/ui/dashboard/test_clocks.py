from tests.ui.driver import terminal


async def test_moves_owed_clocks_tallies_notes_and_options(fight):
    fight.do("roll cleo mind dice=1,1", seat="cleo")
    async with terminal(fight.table, "gm") as user:
        assert "g: 1 Move owed" in await user.text()
        await user.press("g down enter C 'Roof' enter home + end up up + 'Left_him' enter")
        await user.press("N down enter 'The_Commander_lies' escape O 4 escape R")
        assert "Round 2" in (await user.lines())[0]
    campaign = fight.view().game.campaign
    assert not campaign.owed
    assert [clock.filled for clock in campaign.clocks.values()] == [3, 0, 0]
    assert [deed.tally for deed in campaign.deeds.values()] == ["hope", "despair"]
    assert campaign.notes == "The Commander lies"
