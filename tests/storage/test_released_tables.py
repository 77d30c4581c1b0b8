"""Tables that releases have stored, each with what that release read in it. Never edit them.

Commit 43ca1d6 played `first-release`, and commit 92944c7 played `campaign-release`.
"""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from fallen_tui import Table
from fallen_tui.model.errors import Refusal
from fallen_tui.storage.parting import holds_secrets
from fallen_tui.storage.reader import decode
from fallen_tui.storage.toml_text import comments
from tests.harness import Sandbox, copy_of_stored

FIXTURES = Path(__file__).parents[1] / "fixtures"


def without_new_keys(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_keys, now, then))
    return now


@pytest.fixture
def saved(tmp_path):
    return copy_of_stored(FIXTURES / "first-release", tmp_path / "saved")


@pytest.mark.parametrize(("name", "own_keys"), [("first-release", 0), ("campaign-release", 4)])
def test_it_opens_whole_and_is_left_as_it_was(tmp_path, name, own_keys):
    box = copy_of_stored(FIXTURES / name, tmp_path / "saved")
    before, table = box.files(), Table(box.root)
    assert len(box.table.folder.scan.files) == len(before)
    assert [one.fatal for one in box.table.archive.check(box.view())] == [False] * own_keys
    readers = {"overview": table.overview, "log": table.log}
    readers["ash's log"] = lambda: table.log(seat="ash")
    for label, then in json.loads((box.root / "as-it-read.json").read_text("utf-8")).items():
        now = readers[label]() if label in readers else table.sheet(label, seat=label)
        assert without_new_keys(now, then) == then
    assert box.files() == before


def test_a_missions_objectives_keep_their_progress_steps_and_secrecy(tmp_path):
    box = copy_of_stored(FIXTURES / "campaign-release", tmp_path / "saved")
    objectives = box.view().game.missions["night-tram"].objectives
    assert (objectives["route"].filled, len(objectives["route"].steps)) == (1, 3)
    assert objectives["passengers"].hidden
    known = box.view("ash").game.missions["night-tram"].objectives.values()
    assert [one.name for one in known] == [
        one.name for key, one in objectives.items() if key != "passengers"
    ]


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


@pytest.mark.parametrize("name", ["format-1", "first-release", "campaign-release"])
def test_it_is_whole_in_format_2_and_its_log_is_still_undone_as_far(tmp_path, name):
    box, untouched = (copy_of_stored(FIXTURES / name, tmp_path / one) for one in "ab")
    folder, before = box.table.folder, box.files()
    models, notes = folder.scan.models(), len(folder.scan.problems())
    with folder.locked():
        folder.save(models, None, {})
    again = Sandbox(box.root).table.folder.scan
    assert (again.models(), len(again.problems())) == (models, notes)
    texts = [raw.decode() for raw in box.files().values()]
    assert all("format = 2" in text for text in texts)
    for path, raw in before.items():
        file = path.relative_to(box.root).as_posix()
        assert folder.backups.of(file)[0].path.read_bytes() == raw
        assert all(remark in "".join(texts) for remark in comments(decode(raw)))
        assert not holds_secrets(again.files[file].document)
    assert undone(box) == undone(untouched) > 3


def undone(box):
    count = 0
    with suppress(Refusal):
        while count < 12:
            box.do("undo any")
            count += 1
    return count
