"""The examples in docs/files.md are one table, which opens and plays."""

import re
from pathlib import Path

import pytest

MANUAL = Path(__file__).parents[2] / "docs" / "files.md"
FILES = [
    "ash.toml",
    "encounters/toll-gate.toml",
    "missions/the-toll.toml",
    "fronts/the-toll-men.toml",
    "npcs/widow-kay.toml",
    "sessions/session-1.toml",
    "table.toml",
]


@pytest.fixture
def toll(box):
    examples = re.findall(r"(?s)```toml\n(.*?)```", MANUAL.read_text("utf-8"))
    for name, text in zip(FILES, examples, strict=True):
        box.write(name, text)
    return box


def test_the_manuals_examples_pass_the_check(toll):
    checked = toll.fallen("check")
    assert (checked.returncode, checked.stderr) == (0, "")


def test_players_know_of_the_examples_what_the_manual_says(toll):
    assert not toll.view("ash").game.missions
    toll.do("mission The Toll")
    game = toll.view("ash").game
    front, kay = game.fronts["the-toll-men"], game.npcs["widow-kay"]
    assert (front.drive, front.notes, front.threats, front.cast, front.clocks) == (
        "",
        "",
        {},
        {},
        {},
    )
    assert (kay.met, kay.secret, kay.stats) == ("The Markets", "", None)
    assert [one.segments for one in game.missions["the-toll"].objectives.values()] == [2]
    assert [one.kind for one in game.sessions["session-1"].memories.values()] == ["won"]
