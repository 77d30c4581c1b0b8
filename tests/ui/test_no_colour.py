"""With NO_COLOR, marks and type styles say all that the colours did."""

import pytest

from tests.ui.driver import terminal


@pytest.fixture
def no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")


async def reversed_text(user):
    await user.lines()
    parts = [part for strip in user.app.screen._compositor.render_strips() for part in strip]
    styles = [part.style for part in parts if part.style]
    assert not any(style.color or style.bgcolor for style in styles)
    return " ".join("".join(p.text for p in parts if p.style and p.style.reverse).split())


@pytest.mark.usefixtures("no_colour")
async def test_the_cursor_the_focus_and_the_selection_show(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("2")
        lit = await reversed_text(user)
        assert lit.startswith("2 Brute")
        assert lit.endswith("[2] Brute")
        assert "┏━ Foes" in await user.text()
        await user.press("enter down")
        assert await reversed_text(user) == "2 It Shifts characters (key S)"
        await user.press("escape C 'Dawn' left")
        assert await reversed_text(user) == "n"
