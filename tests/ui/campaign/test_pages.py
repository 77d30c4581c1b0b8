"""Preparing on one page, and the Library, from the screens alone."""

from tests.harness import Sandbox
from tests.ui.campaign.test_whole_campaign import go_to, open_topic, pick
from tests.ui.driver import LARGE, terminal

# From the dashboard. Quoted words are the text that is typed.
A_WHOLE_MISSION = """
    J enter 'Low_Water' enter
    down enter 'Drain_the_lock' enter enter 'Find_the_barge' enter enter 'Come_home' enter
    down enter 'Weir' enter enter 'Dry_Dock' enter
    down enter 'Ulla' enter enter 'Wim' enter
"""


async def on_row(user, words):
    """Down the page, to the row with these words, and Enter."""
    await user.press("home")
    for _ in range(40):
        if words in user.app.screen.article.selected.content.plain:
            return await user.press("enter")
        await user.press("down")
    raise AssertionError(f"{words!r} is not a row:\n{await user.text()}")


async def test_three_objectives_two_encounters_and_two_people_take_twenty_keys(pair):
    assert sum(not key.startswith("'") for key in A_WHOLE_MISSION.split()) == 20
    async with terminal(pair.table, "gm") as gm:
        await gm.press(A_WHOLE_MISSION)
    mission = pair.view().game.missions["low-water"]
    assert len(mission.objectives) == 3
    assert (mission.encounters, mission.cast) == (["weir", "dry-dock"], ["ulla", "wim"])
    assert pair.view("ash").log == ()


async def test_a_refused_value_stays_to_be_mended_and_the_cursor_stays_on_its_row(pair):
    async with terminal(pair.table, "gm") as gm:
        await gm.press("J L enter 'Eel' enter enter '1x' enter")
        assert "not a whole number" in await gm.text()
        await gm.press("backspace '2' enter enter '7' escape down enter '3' enter")
        eel = pair.view().content.creatures["eel"]
        assert (eel.boxes, eel.armour) == (12, 3)
        await gm.press("delete")
        assert pair.view().content.creatures["eel"].armour == 0
        await gm.press("escape escape")
        assert "New mission" in await gm.text()


async def test_a_mission_of_the_gms_own_is_made_played_and_handed_on_whole(pair, tmp_path):
    async with terminal(pair.table, "gm", LARGE) as gm:
        await gm.press("J enter 'Low_Water' enter down down enter 'Weir' enter up enter")
        await pick(gm, "Add foes")
        await gm.press("'Eel' enter '4' enter enter enter 2")
        await on_row(gm, "an item")
        await gm.press("'Gaff' enter enter '2' enter escape down enter 'Dredge' enter")
        await on_row(gm, "Rolls")
        await pick(gm, "+Body")
        await gm.press("down enter 'Up_it_comes' enter escape down enter 'Flotsam' enter")
        await gm.paste("| d6 | Find |\n|---|---|\n| 1-4 | A boot |\n| 5-6 | Eel |")
        await gm.press("ctrl+s escape")
        await open_topic(gm, "Low Water", "Begin it now")
        await gm.press("T 1")
        assert "Tell the players" in await gm.text()
        await gm.finish()
        await open_topic(gm, "Low Water", "Run one of its", "Weir", "Run it now")
    async with terminal(pair.table, "sheet ash", LARGE) as ash:
        assert "Gaff" in await ash.text()
        await ash.press("r 'dredge' enter enter")
    assert any("Dredge" in line.text and line.roll for line in pair.view().log)
    async with terminal(pair.table, "gm", LARGE) as gm:
        await gm.press("J")
        await open_topic(gm, "Low Water", "Save it as one file")
    other = Sandbox(tmp_path / "other")
    async with terminal(other.table, "gm", LARGE) as gm:
        await gm.press("J I")
        await gm.paste(str(pair.root / "exports" / "low-water.toml"))
        await gm.press("enter")
        assert await gm.sees("Gaff")
        await gm.press("enter")
        await go_to(gm, "Low Water")
    ours, theirs = pair.view().game, other.view().game
    assert theirs.homebrew == ours.homebrew
    assert len(theirs.homebrew["table"].ids()) == 4
    assert [foe.boxes for foe in theirs.encounters["weir"].foes.values()] == [4, 4]
    assert other.table.archive.check(other.view()) == []
