"""A campaign with a death, an absence, a retirement and a late correction, from the screens."""

from fallen_tui.rules.roster import status
from tests.ui.campaign.test_whole_campaign import go_to, open_topic, pick
from tests.ui.driver import LARGE, terminal


async def first_evening(box):
    """A blow meant for Bo lands on Ash, and is mended ten actions later. Then Orla dies."""
    async with terminal(box.table, "gm", LARGE) as gm:
        await gm.press("J")
        await open_topic(gm, "New mission")
        await gm.press("'night' enter")
        await pick(gm, "Begin it now")
        await open_topic(gm, "Night Tram", "Run one of its encounters", "Lamp Street", "Run it now")
        await gm.press("p home h 2 1" + " h 1" * 10 + " l" + " up" * 10 + " enter 1 1 enter")
        assert [box.track(key)["top"][:2] for key in ("ash", "bo")] == ["..", "XX"]
        await gm.press("p end h 9 h 9")
    async with terminal(box.table, "sheet orla", LARGE) as player:
        await player.press("enter 1")
        await pick(player, "Last words")
        await player.press("'Keep_the_lamp_lit' enter")
        await pick(player, "Who takes the gear", "Ash takes it all", "Make a new character")
        await player.press("pagedown pagedown 'Cy' ctrl+r enter")
        assert "CY" in await player.text()
    async with terminal(box.table, "gm", LARGE) as gm:
        assert "sat out" not in await gm.text()
        await gm.press("J")
        await open_topic(gm, "Night Tram", "Review", "End the fight", "Success", "Declare it")
        await pick(gm, "Dismiss the team", "moves on to 1")
        await gm.press("right")
        await open_topic(gm, "now", "Close the session")


async def second_evening(box):
    """The GM forgets to begin the session. Bo misses it, and Ash retires."""
    async with terminal(box.table, "gm", LARGE) as gm:
        await gm.press("J")
        await open_topic(gm, "New mission")
        await gm.press("'pumps' enter")
        await pick(gm, "Begin it now", "Bo as away", "Begin session 2, without Bo")
        await gm.finish()
        await open_topic(gm, "Hold the Pumps", "Review", "Success", "Declare it", "Dismiss")
        await gm.finish()
        await open_topic(gm, "Who is here", "Ash", "Retire", "Retire them")
        await go_to(gm, "Memorial")
        assert "Keep the lamp lit" in await gm.text()
        await gm.press("right")
        await open_topic(gm, "now", "Begin session 3", "Bo as back", "with everyone")
        await gm.finish()
        await open_topic(gm, "Not yet begun", "Call the Endgame", "Begin it")


async def endgame(box):
    async with terminal(box.table, "sheet bo", LARGE) as bo:
        await bo.press("enter")
        await pick(bo, "what you missed")
        assert "Hold the Pumps" in await bo.text()
        await pick(bo, "caught up")
    async with terminal(box.table, "gm", LARGE) as gm:
        await gm.press("J right")
        await open_topic(gm, "What came of it all", "Orla's death")
        await gm.press("'The_lamps_stayed_on' ctrl+s")
        await open_topic(gm, "Epilogues", "Ash's epilogue", "Who remembers you")
        await gm.press("'The_baker' ctrl+s")
        await open_topic(gm, "Epilogues", "Save the chronicle", "Markdown")


async def test_the_chronicle_is_right(pair):
    pair.sheet("Orla", "sapper", "credits = 30")
    for part in (first_evening, second_evening, endgame):
        await part(pair)
    team = pair.view().game.characters
    assert {key: (status(who), who.credits) for key, who in team.items()} == {
        "ash": ("retired", 230),
        "bo": ("active", 100),
        "cy": ("active", 200),
        "orla": ("fallen", 0),
    }
    (file,) = (pair.root / "exports").glob("*.md")
    text = file.read_text("utf-8")
    head, first, second, *_, end = text.split("\n## ")
    assert "Bo, Cy, Ash (retired) and Orla (fallen)" in head.replace("\\", "")
    assert all(x in first for x in ("Orla died at", "Keep the lamp lit", "in Orla's place"))
    assert ("Bo came out of" in first, "Ash came out of" in first) == (True, False)
    assert "Hold the Pumps" not in first
    assert all(x in second for x in ("briefed for Hold the Pumps", "Bo was away", "Ash retired"))
    assert all(x in end for x in ("The lamps stayed on", "Epilogue: Ash", "The baker"))
