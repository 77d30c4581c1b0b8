"""The examples in docs/files.md are one table, which opens and plays."""

import re
from pathlib import Path

import pytest
from attrs import fields

from fallen_tui.model.campaign import MOST_SEGMENTS
from fallen_tui.model.front import Front, Npc, Stake, Threat
from fallen_tui.model.limits import LONGEST_NAME, LONGEST_TEXT, MOST, MOST_CREDITS
from fallen_tui.model.mission import Mission
from fallen_tui.model.session import Memory, Session
from fallen_tui.rules.review import MOST_PAY
from fallen_tui.storage import reader
from fallen_tui.storage.codec import MOST_ENTRIES

MANUAL = Path(__file__).parents[2] / "docs" / "files.md"
FILES = [
    "ash.toml",
    "private/ash.toml",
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


@pytest.mark.parametrize(
    ("file", "key", "name"),
    [
        ("table.toml", "encounter", "Toll Gate"),
        ("missions/the-toll.toml", "front", "The Toll Men"),
        ("ash.toml", "trust", "Cleo Brandt"),
    ],
)
def test_the_check_reports_a_name_that_stands_where_an_id_belongs(toll, file, key, name):
    toll.sheet("Cleo")
    text = (toll.root / file).read_text("utf-8")
    toll.write(file, re.sub(rf"(?m)^{key} = .*", f'{key} = "{name}"', text))
    (warning,) = toll.fallen("check").stderr.splitlines()
    assert re.fullmatch(rf"warning: {file}: {key}: there is no \w+ {name.lower()}", warning)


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


def test_the_manuals_limits_are_the_programs():
    limits = MANUAL.read_text("utf-8").partition("## Limits")[2].partition("\n## ")[0]
    stated = [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", limits)]
    assert stated == [
        *(reader.LARGEST_FILE, reader.MOST_LINES, reader.DEEPEST, reader.LONGEST_KEY),
        *(MOST_ENTRIES, LONGEST_NAME, LONGEST_TEXT, MOST, MOST_CREDITS, MOST_PAY, MOST_SEGMENTS),
        *(9, 9),
    ]


@pytest.mark.parametrize("model", [Mission, Front, Threat, Stake, Npc, Session, Memory])
def test_the_manual_names_every_key_of_the_campaigns_files(model):
    keys, page = {one.name for one in fields(model)} - {"id", "origin"}, MANUAL.read_text("utf-8")
    assert [key for key in keys if not re.search(rf"[`[]{key}[]`.]|\b{key} = ", page)] == []
