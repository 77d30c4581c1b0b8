"""A campaign from its first briefing to its Endgame, from the screens alone."""

import re

from fallen_tui.model.terms import Rank
from tests.ui.driver import LARGE, terminal


async def pick(user, *labels):
    """From each menu in turn, by its number."""
    for label in labels:
        text = await user.text()
        found = re.search(rf"│ (\w)  .*{re.escape(label)}", text)
        assert found, f"{label!r} is not offered:\n{text}"
        await user.press(found[1])


async def go_to(user, name):
    """Down the contents, to the topic with this in its name."""
    await user.press("home")
    for _ in range(40):
        if name in user.app.screen.contents.selected.content.plain:
            return
        await user.press("down")
    raise AssertionError(f"{name!r} is not listed:\n{await user.text()}")


async def open_topic(user, name, *labels):
    await go_to(user, name)
    await user.press("enter")
    await pick(user, *labels)


async def first_mission(box):
    async with terminal(box.table, "gm", LARGE) as gm:
        await gm.press("J")
        await open_topic(gm, "New mission")
        await gm.press("'night' enter")
        await pick(gm, "Begin it now")
        await open_topic(gm, "Night Tram", "Run one of its encounters", "Lamp Street", "Run it now")
        await gm.press("1 h 9")
        assert "Lamplighter" in await gm.text()
        await gm.press("J")
        await open_topic(gm, "New mission")
        await gm.press("'pumps' enter")
        await pick(gm, "Prepare it")
        await open_topic(gm, "Night Tram", "Review", "End the fight", "Success", "Declare it")
        await pick(gm, "Promote someone", "Bo", "Commander's Move")
        await gm.press("'profile' enter")
        await pick(gm, "Ash", "Dismiss the team", "moves on to 1")
        await gm.finish()
        await gm.press("right")
        await open_topic(gm, "now", "Close the session")


async def downtime(box):
    async with terminal(box.table, "sheet ash", LARGE) as ash:
        await ash.press("h r 2 enter")
        await pick(ash, "the Commander's demand", "Tell the truth", "Use real dice")
        await ash.press("'6_6' enter")
        await pick(ash, "Record it")
        await ash.finish()
        await ash.press("enter")
        await pick(ash, "closing questions")
        while "closing question" in await ash.text():
            await ash.press("2")
        await ash.finish()
        await ash.press("d")
        await pick(ash, "Hospital")
        await pick(ash, "Quartermaster", "Buy")
        await ash.press("enter")
        await pick(ash, "Buy it for")
        await ash.finish()
        await ash.press("J")
        assert "Hold the Pumps" not in await ash.text()


async def second_mission(box):
    async with terminal(box.table, "gm", LARGE) as gm:
        await gm.press("J right")
        await open_topic(gm, "1", "Begin session 2")
        await gm.press("enter")
        assert "The Review of Night Tram" in await gm.text()
        await gm.finish()
        await gm.press("left")
        await open_topic(gm, "Hold the Pumps", "Begin it now")
        await gm.finish()
        await open_topic(gm, "Hold the Pumps", "Review", "Failure", "Declare it", "Dismiss")
        await gm.finish()
        await gm.press("right")
        await open_topic(gm, "Not yet begun", "Call the Endgame", "Begin it")


async def test_two_missions_lead_through_review_and_downtime_to_the_endgame(pair):
    await first_mission(pair)
    assert (pair.who("ash").credits, pair.who("bo").rank) == (100, Rank.CAPORAL)

    await downtime(pair)
    ash = pair.who("ash")
    assert ash.credits < 100
    assert ash.gear
    assert ash.xp > pair.who("bo").xp
    assert not (ash.profiled)
    assert not (ash.questions_due)
    assert "X" not in "".join(pair.track("ash"))

    await second_mission(pair)
    game = pair.view().game
    assert (game.campaign.session, game.campaign.rating) == (2, 0)
    assert [one.review.result for one in game.missions.values()].count("failure") == 1

    for name in ("ash", "bo"):
        async with terminal(pair.table, f"sheet {name}", LARGE) as player:
            await player.press("enter")
            await pick(player, "Loyalty", "Show my Loyalty")
    async with terminal(pair.table, "gm", LARGE) as gm:
        await gm.press("J right")
        await open_topic(gm, "Loyalties", "Save the chronicle", "Markdown")
    (chronicle,) = (pair.root / "exports").glob("*.md")
    assert all(
        part in chronicle.read_text("utf-8") for part in ("Night Tram", "Hold the Pumps", "Loyalty")
    )
