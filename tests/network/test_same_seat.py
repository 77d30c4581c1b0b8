"""A player at another terminal goes on after a death."""

import asyncio

from tests.ui.campaign.test_whole_campaign import pick
from tests.ui.driver import terminal


async def test_a_joined_player_makes_a_replacement_and_can_go_back(box, invitation, join):
    table = await asyncio.to_thread(join, invitation, "Ash")
    async with terminal(table, "sheet ash") as player:
        box.do("encounter Yard", "harm ash 30 raw")
        assert await player.sees("say farewell")
        await player.press("enter 1")
        await pick(player, "Make a new character")
        await player.press("ctrl+r enter")
        (heir,) = (who for who in box.view().game.characters.values() if who.replaces == "ash")
        assert await player.sees(heir.name.upper())
        assert "in Ash's place" in box.view().log[-1].text
        await player.press(": 'gain_xp_2' enter")
        assert box.who(heir.id).xp == 2
        assert table.home.who(heir.id).replaces == "ash"
        await player.press("X")
        assert await player.sees(f"go on as {heir.name}")


async def test_a_joined_player_takes_up_the_replacement_that_the_gm_made(box, invitation, join):
    table = await asyncio.to_thread(join, invitation, "Ash")
    async with terminal(table, "sheet ash") as player:
        box.do("retire ash", "new Cy playbook=scout replaces=ash")
        assert await player.sees("go on as Cy")
        await player.press("enter")
        assert await player.sees("CY")
        assert await player.sees("linked")
        await player.press(": 'gain_xp_2' enter")
    assert (box.who("cy").xp, table.home.who("cy").xp) == (2, 2)
