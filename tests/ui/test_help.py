"""Help, and the keys that it lists."""

from collections import defaultdict

import pytest

from fallen_tui.ui.dialogs.dialog import WIDTH
from fallen_tui.ui.keys import keys_of
from fallen_tui.ui.panels.panel import Panel
from tests.ui.driver import terminal


def keys(screen):
    panels = [panel for panel in screen.panels() if isinstance(panel, Panel) and panel.can_focus]
    return [*screen.own_keys(), *(key for panel in panels for key in keys_of(panel, {}))]


@pytest.mark.parametrize("start", ["home", "new", "sheet ash", "gm", "watch"])
async def test_help_fits_at_80x24_and_has_every_key_whole(fight, start):
    async with terminal(fight.table, start) as user:
        wanted = [k for k in keys(user.app.screen) if not k.binding.id.startswith(("to-", "help"))]
        await user.press("?")
        pages = []
        while (page := await user.text()) not in pages:
            assert "Esc close" in page
            pages.append(page)
            await user.press("tab")
    assert all(f"{k.shown} {k.binding.description} " in "".join(pages) for k in wanted)
    assert all(len(f"{k.binding.description}  {k.binding.tooltip}") <= WIDTH for k in wanted)

    # A user's settings move a key by its label.
    named = defaultdict(set)
    for key in wanted:
        named[key.binding.id].add(key.name)
    assert all(len(names) == 1 for names in named.values())


async def test_help_explains_a_key_uses_it_and_leads_to_the_typed_commands(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("? right")
        assert "Stress  Then a digit" in await user.text()
        await user.press("enter 1 ? ?")
        assert "harm WHO N" in await user.text()
    assert fight.track("cleo")["top"] == "/.|..|.."
