"""When a command asks which table, and what it then opens."""

import sys
from pathlib import Path

import pytest

from fallen_tui.cli import screens
from fallen_tui.ui.home.tables import Chosen


@pytest.fixture
def run(pair, fallen, monkeypatch):
    """Return whether it asked, and the folder and screen that it opened."""
    monkeypatch.delenv("FALLEN_TABLE")

    def running(line):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        asked, launched = [], []
        monkeypatch.setattr(
            screens, "ask_for_a_table", lambda *_: asked.append(1) or Chosen(pair.root)
        )
        monkeypatch.setattr(
            screens,
            "launch",
            lambda table, start="home", *_, **__: launched.extend([Path(table.title).name, start]),
        )
        fallen(*line.split(), terminal=True)
        return bool(asked), *launched

    return running


@pytest.mark.parametrize(
    ("line", "screen"),
    [
        ("", "home"),
        ("gm", "gm"),
        ("new", "new"),
        ("watch", "watch"),
        ("sheet ash", "sheet"),
        ("sheet ash.toml", "sheet"),
        ("sheet nobody", "home"),
    ],
)
def test_every_screen_asks_where_there_is_no_table(run, line, screen):
    assert run(line) == (True, "table", screen)
    assert not Path("sheets").exists()


def test_nothing_asks_where_a_table_is_named_or_the_usual_one_is_here(run, monkeypatch):
    assert run("gm --table ours") == (False, "ours", "gm")
    assert run("sheet table/ash.toml") == (False, "table", "sheet")
    with monkeypatch.context() as patch:
        patch.setenv("FALLEN_TABLE", "ours")
        assert run("gm") == (False, "ours", "gm")
    assert run("new --name Cy --playbook scout") == (False,)
    assert Path("sheets/cy.toml").exists()
    assert run("gm") == (False, "sheets", "gm")
