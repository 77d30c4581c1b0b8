"""Help, and the keys that it lists."""

from collections import defaultdict

import pytest

from fallen_tui.ui.keys import keys_of
from fallen_tui.ui.panels.panel import Panel
from tests.ui.driver import LARGE, terminal


def keys(screen):
    panels = [panel for panel in screen.panels() if isinstance(panel, Panel) and panel.can_focus]
    return [*screen.own_keys(), *(key for panel in panels for key in keys_of(panel, {}))]


@pytest.mark.parametrize("start", ["home", "new", "sheet ash", "gm", "watch"])
async def test_help_fits_at_80x24_and_has_every_key_whole(fight, start):
    async with terminal(fight.table, start) as user:
        wanted = [k for k in keys(user.app.screen) if not k.binding.id.startswith(("to-", "help"))]
        await user.press("?")
        pages = [await user.text()]
        for _ in range(len(wanted) // 8 + 1):
            await user.press("down " * 8)
            pages.append(await user.text())
    assert all("Esc close" in page for page in pages)
    words = " ".join("".join(pages).replace("│", " ").replace("▲", " ").replace("▼", " ").split())
    for key in wanted:
        assert f"{key.shown} {key.binding.description} {key.binding.tooltip}" in words

    # A user's settings move a key by its label.
    named = defaultdict(set)
    for key in wanted:
        named[key.binding.id].add(key.name)
    assert all(len(names) == 1 for names in named.values())


async def test_help_explains_a_key_uses_it_and_leads_to_the_typed_commands(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("? tab")
        assert "In Moves" in await user.text()
        await user.press("home down")
        await user.press("enter 1 ? ?")
        assert "harm WHO N" in await user.text()
    assert fight.track("cleo")["top"] == "/.|..|.."


async def test_the_palette_speaks_in_words_and_uses_a_wide_window(fight):
    async with terminal(fight.table, "gm", LARGE) as user:
        await user.press("ctrl+p 'gm-notes'")
        assert "GM notes" in await user.text()
        assert user.app.screen.box.region.width > 80


async def test_home_tells_wounds_in_words_and_the_arrows_reach_both_lists(fight):
    async with terminal(fight.table, "home") as user:
        assert "Unhurt" in await user.text()
        assert "wounds, -1 to rolls" in await user.text()
        await user.press("down down down down up down down enter")
        assert "Fog Hound" in await user.text()
