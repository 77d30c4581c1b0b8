"""Hosting, joining and merging, from the screens."""

import asyncio

from fallen_tui.network.server.access import AccessFile
from fallen_tui.network.shared.invitation import Invitation
from fallen_tui.network.shared.presence import presence_at
from tests.harness import Sandbox
from tests.network.helpers import do, wait_until
from tests.ui.driver import terminal


async def test_the_gm_hosts_sees_who_is_seated_renews_and_removes(box, join):
    async with terminal(box.table, "gm") as gm:
        await gm.press("H enter")
        invitation = Invitation.read(presence_at(box.root).invitation)
        assert f"fallen://{invitation.place}/" in await gm.text()
        await gm.press("1")
        assert gm.app.clipboard == str(invitation)
        ash = await asyncio.to_thread(join, invitation, "Ash")
        assert await gm.sees("Ash  seated")
        await gm.press("2 1")
        assert AccessFile(box.root).read().secret != invitation.secret
        await gm.press("5 1")
        await asyncio.to_thread(wait_until, lambda: ash.status == "OFFLINE")
    assert presence_at(box.root) is None


async def test_a_player_joins_from_home_plays_and_leaves(box, invitation, tmp_path):
    home = Sandbox(tmp_path / "laptop")
    home.sheet("Ash")
    box.do("encounter Ambush")
    async with terminal(home.table, "home") as ash:
        await ash.press("j")
        await ash.paste(str(invitation))
        await ash.press("enter 1")
        assert await ash.sees("linked")
        await ash.press("h 2 ,")
        assert box.track("ash")["top"] == home.track("ash")["top"] == "XX|..|.."
        assert box.view().encounter.positions["ash"] == "detached"
        box.do("ask ash calm")
        assert await ash.sees("asks for Calm")
        await ash.press("u Q 1")
        assert box.view().encounter.positions["ash"] == "removed"
        assert "Cleaners" in await ash.text()


async def test_someone_with_no_character_creates_one_on_joining(box, invitation, tmp_path):
    home = Sandbox(tmp_path / "laptop")
    box.sheet("Bo", "grenadier")
    async with terminal(home.table, "home") as player:
        await player.paste(str(invitation))
        await player.press("1")
        assert await player.sees("taken by Bo")
        await player.press("ctrl+r enter")
        assert await player.sees("linked")
        await player.press("s 1")
    (own,) = home.view().game.characters.values()
    assert own.id == own.name.lower()
    assert box.track(own.id) == home.track(own.id)
    assert box.track(own.id)["wounds"]


async def test_the_sheet_shows_the_link_and_asks_about_a_merge(box, proxy, join):
    table = join(proxy.invitation, "Ash")
    async with terminal(table, "sheet ash") as ash:
        proxy.cut()
        assert await ash.sees("RECONNECTING")
        await ash.press("h 1")
        await asyncio.to_thread(do, table, "set eyes grey")
        box.do("harm ash 1", "set ash eyes green")
        proxy.down = False
        assert await ash.sees("Two versions of looks eyes")
        await ash.press("escape")
        assert await ash.sees("merge needed")
        await ash.press("a")
        assert await ash.sees("Two versions")
        assert "Yours: grey" in await ash.text()
        await ash.press("1")
        assert await ash.sees("linked")
        await asyncio.to_thread(wait_until, lambda: table.in_step)
        assert await ash.sees("both changes")
    assert (box.track("ash")["top"], box.track("ash")["bottom"]) == ("X.|..|..", ".X|..|..")
