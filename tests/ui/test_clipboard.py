"""The hint after a copy is true of the terminal in use."""

from types import SimpleNamespace

import pytest

from fallen_tui.ui import clipboard


@pytest.mark.parametrize(
    ("platform", "environment", "sent", "keys"),
    [
        ("linux", {}, True, ["Shift"]),
        ("win32", {}, True, ["Shift"]),
        ("darwin", {"TERM_PROGRAM": "Apple_Terminal"}, False, ["Fn"]),
        ("darwin", {"TERM_PROGRAM": "iTerm.app"}, True, ["Option"]),
        ("linux", {"LC_TERMINAL": "iTerm2", "SSH_CONNECTION": "x"}, True, ["Option"]),
        ("darwin", {"TERM_PROGRAM": "tmux"}, True, ["Fn", "Option", "Shift"]),
        ("linux", {"SSH_CONNECTION": "x"}, True, ["Fn", "Option", "Shift"]),
    ],
)
def test_the_hint_names_the_terminals_own_key(monkeypatch, platform, environment, sent, keys):
    monkeypatch.setattr(clipboard, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(clipboard, "os", SimpleNamespace(environ=environment))
    hint = clipboard.copy_hint()
    assert hint.startswith("Sent to the clipboard") == sent
    assert [key for key in ("Fn", "Option", "Shift") if key in hint] == keys
    assert clipboard.copy_hint("share it as a file").endswith(" share it as a file.")
