"""An open table follows its files, and other terminals."""

import os
import shutil

import pytest

from fallen_tui.engine.command import command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from tests.harness import Sandbox


def polled(box):
    """The view as a screen gets it, without the harness's thorough re-reading."""
    box.table.refresh()
    return box.table.view(GM)


def test_a_hand_edit_appears_and_is_built_on(box):
    path = box.sheet("Ash", extra="xp = 1")
    assert not box.table.refresh()
    path.write_text(path.read_text().replace("xp = 1", "xp = 20"))
    assert polled(box).game.characters["ash"].xp == 20
    box.do("gain ash xp 1")
    assert box.who("ash").xp == 21


def test_a_command_sees_an_edit_that_kept_the_size_and_the_date(box):
    path = box.sheet("Ash", extra="xp = 1")
    stat = path.stat()
    path.write_text(path.read_text().replace("xp = 1", "xp = 7"))
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    box.table.submit(command("gain", who="ash", what="xp"), GM)
    assert box.who("ash").xp == 8


@pytest.mark.parametrize("state", ['name = "Ash', "", "[project]\nx = 1", None])
def test_a_broken_or_missing_sheet_stays_in_view_and_is_not_overwritten(box, state):
    path = box.sheet("Ash", extra="xp = 3")
    good = path.read_text()
    box.sheet("Bo")
    path.unlink() if state is None else path.write_text(state)
    view = polled(box)
    assert view.game.characters["ash"].xp == 3
    assert [problem.file for problem in view.problems] == ["ash.toml"]
    with pytest.raises(Refusal, match=r"ash\.toml"):
        box.do("harm ash 1")
    box.do("harm bo 1", "encounter Gate", "roll bo body", "rule rounds on", "round", "end")
    assert (path.read_text() if path.exists() else None) == state
    path.write_text(good)
    assert polled(box).problems == ()


def test_a_sheet_broken_from_the_start_stops_only_itself(box):
    box.write("ash.toml", "name = ")
    box.sheet("Asher")
    with pytest.raises(Refusal, match=r"ash\.toml: line 1"):
        box.do("harm ash 1")
    box.do("encounter Gate", "harm asher 2")
    assert box.track("asher")["top"] == "XX|..|.."


@pytest.mark.parametrize(
    ("name", "line"), [("table.toml", "hope 1"), ("homebrew/table.toml", "invent ash Kick")]
)
def test_no_other_broken_file_is_overwritten_either(box, name, line):
    box.sheet("Ash")
    path = box.write(name, "oops")
    with pytest.raises(Refusal, match=name):
        box.do(line)
    box.do("harm ash 1")
    assert path.read_text() == "oops"


def test_an_older_copy_put_back_stays(box, tmp_path):
    path = box.sheet("Ash")
    older = shutil.copy2(path, tmp_path / "older.toml")
    box.sheet("Bo")
    box.do("harm ash 3")
    shutil.copy2(older, path)
    assert polled(box).game.characters["ash"].track.marks == {}
    Sandbox(box.root).do("harm bo 1")
    assert path.read_bytes() == older.read_bytes()


def test_terminals_stay_in_step(box):
    other = Sandbox(box.root)
    box.do("new Ash playbook=scout")
    assert list(polled(other).game.characters) == ["ash"]
    for table in (box, other) * 3:
        table.table.submit(command("gain", who="ash", what="xp"), GM)
    assert polled(box) == polled(other)
    assert box.who("ash").xp == 6
    box.do("delete-character ash")
    assert (polled(other).game.characters, polled(other).problems) == ({}, ())


@pytest.mark.parametrize("was", ["", "First."])
@pytest.mark.parametrize("theirs", ["First. Then theirs.", "All theirs."])
def test_two_people_editing_one_note_lose_neither_text(box, was, theirs):
    box.sheet("Ash", extra=f'notes = "{was}"')
    box.do("encounter Gate", f"gm-notes {was}")
    for verb, who in (("notes", {"who": "ash"}), ("gm-notes", {})):
        Sandbox(box.root).table.submit(command(verb, text=theirs, was=was, **who), GM)
        result = box.table.submit(command(verb, text="First. Mine.", was=was, **who), GM)
        assert "both versions" in result.warnings[0]
    for notes in (box.who("ash").notes, box.view().encounter.notes):
        assert "Mine." in notes
        assert "theirs." in notes


def test_a_file_that_was_busy_is_read_as_soon_as_it_is_free(box, monkeypatch):
    def busy(_):
        raise Refusal("cannot be read (in use)")

    path = box.sheet("Ash")
    path.write_text(path.read_text("utf-8").replace("Ash", "Ashling"), "utf-8")
    with monkeypatch.context() as patch:
        patch.setattr("fallen_tui.storage.file.read_bytes", busy)
        box.table.refresh()
    assert box.table.view("ash").problems
    assert box.table.refresh()
    assert box.table.view("ash").game.characters["ash"].name == "Ashling"


def test_an_older_copy_is_noticed_even_with_the_stamp_that_it_had(box, monkeypatch):
    """Windows lists no inode or time of change, so a copy put back looks as it did."""
    path = box.sheet("Ash")
    older, stamps = path.read_bytes(), box.table.folder.scan._list(glance=False)
    monkeypatch.setattr(box.table.folder.scan, "_list", lambda glance: dict(stamps))
    box.do("gain ash xp 1")
    path.write_bytes(older)
    assert box.table.refresh()
    assert box.table.view("ash").game.characters["ash"].xp == 0
