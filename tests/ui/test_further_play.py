"""The rarer things that a table does, each from the screens."""

import pytest

from tests.ui.driver import terminal


@pytest.fixture
def fight(box):
    box.sheet("Ash")
    box.sheet("Bo")
    box.do("encounter Ambush", "foe Thing w=9 count=2 tags=swallow", "move bo hand")
    return box


async def test_a_player_who_goes_home_learns_and_undoes_nothing_of_the_gms(fight):
    fight.do("foe Canary w=1 hidden")
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press("escape l")
        assert "Thing" in await ash.text()
        assert "Canary" not in await ash.text()
        await ash.press("escape u")
    assert "canary" in fight.view().encounter.foes


async def test_the_gm_lays_a_players_grenade(fight):
    fight.do(
        "gear ash Bomb harm=3 tags=thrown,aoe", "roll ash inflict-violence at=thing-1 dice=6,6"
    )
    fight.do("choose ash 1")
    async with terminal(fight.table, "gm") as gm:
        assert "b: Ash's blast" in await gm.text()
        await gm.press("b enter")
        assert "[ ] Thing 1" in await gm.text()
        await gm.press("enter")
        assert "b: Ash's blast" not in await gm.text()
    assert [fight.foe(key).damage for key in ("thing-1", "thing-2")] == [3, 3]
    assert fight.track("bo")["top"] == "XX|X.|.."


async def test_a_device_shows_whom_it_catches_before_it_goes_off(fight):
    fight.do("gear ash mine", "device ash mine place=target")
    async with terminal(fight.table, "gm") as gm:
        await gm.press("o end enter 3")
        assert "[x] Bo→4" in await gm.text()
        await gm.press("5 1")
    assert (fight.foe("thing-1").damage, fight.track("bo")["wounds"]) == (4, [])


async def test_swallow(fight):
    async with terminal(fight.table, "gm") as gm:
        await gm.press("1 enter")
        await gm.click("Swallow a character")
        await gm.press("'bo' enter")
    assert fight.view().encounter.positions["bo"] == "target"


async def test_an_emotion_an_advance_and_a_breach(fight):
    fight.do("rule emotions on", "gain ash xp 5", "hx ash bo 1", "trust ash bo")
    async with terminal(fight.table, "sheet ash") as ash:
        for keys, choice, then in [
            ("c n", "An emotion", "'Dread' tab '2' enter"),
            ("y n", "An advance", "'calm' enter"),
            ("p enter", "Breach", ""),
        ]:
            await ash.press(keys)
            await ash.click(choice)
            await ash.press(then)
    who = fight.who("ash")
    assert (who.emotion, who.emotion_level) == ("Dread", 2)
    assert (who.xp, who.traits.calm, who.trust) == (0, 1, None)


async def test_a_dice_pool_takes_three_real_dice(fight):
    fight.do("rule dice-pool on", "set ash body 1")
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press("4")
        assert "3d6, best two" in await ash.text()
        await ash.press("1 4 6 enter")
    assert "10, success" in fight.view().log[-1].text


async def test_enter_counts_even_when_typed_before_the_screen_was_up(fight):
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press(": 'say_Ready' ctrl+j")
        assert ' Ash  "Ready"' in await ash.text()


async def test_enter_does_not_cancel_a_choice_by_number(fight):
    fight.do("harm ash 1", "stress ash 2")
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press("e enter 1 1")
    assert [wound["size"] for wound in fight.track("ash")["wounds"]] == [2]


async def test_rewards_take_a_reason_first_and_say_what_is_lacking(fight):
    async with terminal(fight.table, "gm") as gm:
        await gm.press("E 2 'Saved_her' enter 5 enter")
        assert 'Fill in "Who" first' in await gm.text()
        await gm.press("ctrl+t")
        assert gm.app.theme == "light"
        await gm.click("Bo")
        await gm.click("xp  ")
        await gm.press("enter")
    assert [deed.why for deed in fight.view().game.campaign.deeds.values()] == ["Saved her"]
    assert fight.who("bo").xp == 1


async def test_the_title_counts_the_files_that_cannot_be_read(fight):
    for name in ("cy.toml", "di.toml"):
        fight.write(name, "name = ")
    async with terminal(fight.table, "gm") as gm:
        assert "cy.toml and 1 more cannot be read" in await gm.text()
