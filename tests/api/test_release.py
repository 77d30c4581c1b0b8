"""A script and a table from the first release, commit 43ca1d6. Never edit fixtures/release/.

That commit's code printed output.jsonl when it ran script.py, and saved table/ from commands.txt.
The other files list its commands' usage, its stored keys and its built-in ids.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fallen_tui import Table
from fallen_tui.catalogue import VERBS
from fallen_tui.commands.arguments import matches
from fallen_tui.commands.content_lists import all_encounters, bestiary, catalogue
from fallen_tui.commands.subjects import learnable, rollables
from tests.harness import copy_of_stored

ROOT = Path(__file__).parents[2]
RELEASE = ROOT / "tests" / "fixtures" / "release"


def lines(name):
    return (RELEASE / name).read_text("utf-8").splitlines()


# A player knows a renamed foe by an id that follows its new name.
RECORDED = [
    json.loads(line.replace('"debt"', '"clerk"') if "Bo's overview" in line else line)
    for line in lines("output.jsonl")
]


def without_new_keys(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_keys, now, then))
    return now


def test_the_script_gets_what_it_got(tmp_path):
    done = subprocess.run(
        [sys.executable, RELEASE / "script.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert (done.returncode, done.stderr) == (0, "")
    for line, then in zip(done.stdout.splitlines(), RECORDED, strict=True):
        # Unquoted text that ends in a switch is refused as ambiguous.
        if not then[0].endswith("lies table"):
            assert without_new_keys(json.loads(line), then) == then


def test_the_script_used_every_command_and_option():
    used = {}
    for line, result in RECORDED:
        if isinstance(result, dict) and "message" in result:
            name, *words = line.rpartition("> ")[2].split()
            used.setdefault(name, set()).update(word.partition("=")[0] for word in words)
    unused = {
        name: set(re.findall(r"\[([a-z-]+)[]=]", usage)) - used[name]
        for name, _, usage in (line.partition(" ") for line in lines("usage.txt"))
    }
    assert {name: options for name, options in unused.items() if options} == {}


def glossary(view, given):
    return VERBS.find("explain").parameters[0].kind.picks(view, given)


@pytest.mark.parametrize(
    ("section", "options"),
    [
        ("moves", rollables),
        ("moves", learnable),
        ("tags", glossary),
        ("creatures", bestiary),
        ("items", catalogue),
        ("encounters", all_encounters),
    ],
)
def test_newer_content_takes_over_no_short_form(box, section, options):
    view, released = box.view(), dict(line.split(" ", 1) for line in lines("ids.txt"))
    added = getattr(view.content, section).keys() - set(released[section].split())
    picks = list(options(view, {}))
    older = [pick for pick in picks if pick.id not in added]
    newer = [pick for pick in picks if pick.id in added]
    words = {word for pick in newer for word in pick.name.lower().split()}
    for short in {word[:size] for word in words for size in range(1, len(word) + 1)}:
        if len(meant := matches(short, older)) == 1 and short not in added:
            assert matches(short, picks) == meant, f"{short}: add the newer one to later_names.py"
    assert all(matches(pick.name, picks) == [pick] for pick in newer)


def test_a_short_form_that_picks_nothing_older_picks_the_newer(pair):
    assert "Read the Field" in pair.do("odds ash read").message
    assert "Read the Timetable" in pair.do("odds ash read the t").message


@pytest.fixture
def saved(tmp_path):
    return copy_of_stored(RELEASE / "table", tmp_path / "saved")


def test_the_table_opens_whole_and_is_left_as_it_was(saved):
    before, table, then = saved.files(), Table(saved.root), dict(RECORDED)
    assert len(saved.table.folder.scan.files) == len(before)
    assert saved.table.archive.check(saved.view()) == []
    for label, now in [
        ("overview", table.overview()),
        ("Bo's overview", table.overview(seat="bo")),
        ("Ash's own sheet", table.sheet("ash", seat="ash")),
    ]:
        assert without_new_keys(now, then[label]) == then[label]
    assert table.log()[0]["text"] == "Ash the Grenadier joins the team."
    assert "Out of bandages" in saved.who("bo").notes
    assert saved.files() == before


def test_its_last_changes_can_be_undone(saved):
    saved.do("undo bo", "undo")
    assert (saved.who("bo").notes, saved.view().game.campaign.mission) == ("A second page", 1)


def test_each_of_its_encounters_can_be_taken_up(saved):
    for key, before in saved.view().game.encounters.items():
        saved.do(f"encounter @{key}")
        now = saved.view().encounter
        assert (now.id, now.field, now.foes.keys()) == (key, before.field, before.foes.keys())


def test_it_goes_on_to_a_mission_and_its_review(saved):
    table = Table(saved.root)
    assert table.overview()["campaign"]["mission"] == {"number": 2, "name": None, "result": None}
    playbook = next(iter(saved.view().content.missions))
    saved.do("end", "session", f"mission Night Run playbook={playbook}", "review success")
    mission = table.overview(seat="bo")["campaign"]["mission"]
    assert mission == {"number": 3, "name": "Night Run", "result": "success"}
    assert table.sheet("ash", seat="ash")["private"]["secrets"] == ["My sister is alive"]
    assert saved.table.archive.check(saved.view()) == []
