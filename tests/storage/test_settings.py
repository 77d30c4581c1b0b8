"""A user's theme and keys, and what a crash leaves behind."""

import pytest

from fallen_tui.storage import settings
from fallen_tui.ui.base_app import Preferences
from tests.ui.driver import terminal


def write(text):
    path = settings.home() / "settings.toml"
    path.write_text(text)
    return path


def preferences():
    own, notes = settings.load()
    return Preferences(own.theme, own.keys, notes, settings.remember_theme, settings.log_crash)


async def test_the_theme_is_remembered_and_comments_are_kept(box):
    path = write("# mine\n[keys]\nharm = 'x'\n")
    async with terminal(box.table, "home", preferences=preferences()) as user:
        await user.press("ctrl+t")
    async with terminal(box.table, "home", preferences=preferences()) as user:
        assert user.app.theme == "light"
    assert "# mine" in path.read_text()
    assert settings.load()[0].keys == {"harm": "x"}


async def test_a_key_is_moved_by_its_label(box):
    box.sheet("Ash")
    write("[keys]\nHarm = 'x'\n")
    async with terminal(box.table, "sheet ash", preferences=preferences()) as user:
        assert "x Harm" in await user.text()
        await user.press("h x 2")
    assert box.track("ash")["top"] == "XX|..|.."


async def test_a_bad_settings_file_is_named_and_left_alone(box):
    path = write("theme = 'mauve'")
    async with terminal(box.table, "home", preferences=preferences()) as user:
        assert 'theme: needs "dark" or "light"' in user.toasts[0]
        await user.press("ctrl+t")
    assert path.read_text() == "theme = 'mauve'"


async def test_a_crash_report_holds_no_values(box, monkeypatch, capsys):
    box.sheet("Ash", extra='[private]\nsecrets = ["CANARY"]')

    def broken(command, seat):
        raise KeyError(box.who("ash").private.secrets[0])

    monkeypatch.setattr(box.table, "submit", broken)
    with pytest.raises(KeyError):
        async with terminal(box.table, "sheet ash", preferences=preferences()) as user:
            await user.pilot.press("u")
    report, shown = (settings.home() / "crash.log").read_text(), capsys.readouterr().err
    assert "KeyError" in report
    assert "internal error" in shown
    assert "CANARY" not in report + shown
