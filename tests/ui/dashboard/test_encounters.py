from tests.ambush import ambush
from tests.ui.driver import terminal


async def test_encounters_are_prepared_paused_and_resumed(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("n 'Sewer' enter 2 1 f 'gulp' enter enter")
        assert "PREPARING" in await user.text()
        assert fight.view("ash").encounter.name == "Tram Depot"
        await user.press("n 'sew' enter 2")
        assert list(fight.view("ash").encounter.foes) == ["gulper"]
        await user.press("n 'sew' enter 2")
        assert "n Encounter" in (await user.lines())[-1]
        await user.press("n 'tram' enter 2")
    assert fight.foe("lamplighter").eyes_lost == 2


async def test_rewards_take_a_reason_first_and_say_what_is_lacking(box):
    fight = ambush(box)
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


async def test_an_encounter_is_renamed(box):
    fight = ambush(box)
    async with terminal(fight.table, "gm") as gm:
        await gm.press("n down enter 4 ctrl+u 'Last_Stand' enter")
    assert fight.view("ash").encounter.name == "Last Stand"


async def test_the_fight_on_show_is_tuned_with_two_keys(fight):
    async with terminal(fight.table, "gm") as gm:
        await gm.press("D")
        assert "Tune Tram Depot" in await gm.text()
        await gm.press("4")
    assert fight.do("gauge depot").facts["verdict"] == "deadly"
