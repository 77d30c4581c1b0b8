"""Refusals, exit statuses and the text that reaches a terminal."""

import sys

import pytest


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["do", "harm nobody 1"], 1, '"nobody"'),
        (["do", "--json", "harm ash lots"], 1, '"lots"'),
        (["do", "frobnicate"], 1, "frobnicate"),
        (["do", ""], 1, "empty"),
        (["do", "--as", "bo", "loyalty ash 1"], 1, "Ash's player"),
        (["do", "--as", "nobody", "undo"], 1, '"nobody"'),
        (["do", "harm lost.toml 1"], 1, "lost.toml"),
        (["do", "--table", "typo", "harm ash 1"], 1, "no table at typo"),
        (["show", "nobody"], 1, '"nobody"'),
        (["show", "~nobody-at-all/ash.toml"], 1, "no file"),
        (["show", "--table", "typo"], 1, "no table at typo"),
        (["log", "--table", "table/ash.toml"], 1, "is a file"),
        (["show", "--jsno"], 2, "--jsno"),
        (["do"], 2, "COMMAND"),
        (["log", "--json", "--markdown"], 2, "not allowed with"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(pair, fallen, arguments, status, cause):
    before = sorted(pair.root.parent.rglob("*.toml")), pair.files()
    done = fallen(*arguments)
    assert (done.status, done.out) == (status, "")
    assert cause in done.err
    assert (sorted(pair.root.parent.rglob("*.toml")), pair.files()) == before


@pytest.mark.parametrize("colour", [False, True])
def test_text_stays_text_in_the_shell(box, fallen, monkeypatch, colour):
    shown = "[red]x[/] :fire: 灰🙂 ]0;t"
    typed = r"[red]x[/] :fire: 灰🙂 \u001b]0;t\u0007"
    box.write("ash.toml", f'name = "{typed}"\nplaybook = "scout"\nnotes = "{typed}"\n"{typed}" = 1')
    monkeypatch.setattr(sys.stdout, "isatty", lambda: colour)
    monkeypatch.setenv("TERM", "xterm")
    lines = ["do harm ash 1", "show ash", "show", "log", "check", "restore ash", "share ash"]
    for line in lines:
        done = fallen(*line.split())
        assert shown in done.out + done.err, line
        assert "\x07" not in done.out + done.err
    assert ("X.|..|.." in fallen("show", "ash").out) == colour
    assert fallen("show", "ash", "--json").json()["name"] == shown
    assert "\x1b" not in fallen("show", "\x1b[2J").err


def test_the_real_program_writes_utf8_whatever_the_locale(box, monkeypatch):
    box.write("zoe.toml", 'name = "Zoé 灰"\nplaybook = "scout"')
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    done = box.fallen("do", "harm zoe 1")
    assert (done.returncode, done.stdout[:5]) == (0, "Zoé 灰")
