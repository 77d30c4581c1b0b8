"""A damaged journal costs history only."""

import json

import pytest

from fallen_tui.model.errors import Refusal
from tests.harness import Sandbox


@pytest.fixture
def journal(box):
    box.sheet("Ash")
    box.do("gain ash xp 1", "gain ash xp 1")
    return box.root / ".fallen" / "journal.jsonl"


@pytest.mark.parametrize(
    ("damage", "surviving"),
    [
        (lambda raw: b"", 0),
        (lambda raw: raw[:-20], 1),
        (lambda raw: raw[20:], 1),
        (lambda raw: bytes(range(256)) * 600, 0),
        (lambda raw: raw + b"\0" * 4096, 2),
        (lambda raw: raw + b'[]\n3\n"x"\n{"format":1}\n' + b"[" * 100_000, 2),
        (lambda raw: raw.replace(b'"format":1', b'"format":2'), 0),
        (lambda raw: raw.replace(b'"changes":[', b'"changes":[7,'), 0),
        (lambda raw: raw.replace(b'"index":', b'"index":"x","later":'), 0),
        (lambda raw: raw.replace(b'"path":', b'"later":1,"path":'), 2),
    ],
)
def test_play_goes_on_with_whatever_history_is_left(box, journal, damage, surviving):
    journal.write_bytes(damage(journal.read_bytes()))
    for table in (box, Sandbox(box.root)):
        assert table.who("ash").xp == 2
    fresh = Sandbox(box.root)
    fresh.do("gain ash xp 5")
    assert len(fresh.view().log) == surviving + 1
    fresh.do("undo")
    assert fresh.who("ash").xp == 2


def test_a_journal_that_cannot_be_written_is_a_warning(box, journal):
    journal.unlink()
    journal.mkdir()
    assert "journal cannot be written" in box.do("gain ash xp 1").warnings[0]
    assert box.who("ash").xp == 3


@pytest.mark.parametrize(
    "change",
    [
        {"document": "../outside.toml", "after": None, "before": {"name": "X"}},
        {"document": "ash.toml", "path": ["xp"], "before": "junk", "after": 2},
        {"document": "ash.toml", "path": ["xp", "deeper"], "before": 1, "after": 2},
        {"document": "new.toml", "before": 7},
    ],
)
def test_a_nonsensical_record_is_not_played(box, journal, change):
    record = {"format": 1, "id": "x", "seat": "/gm", "text": "X.", "changes": [change]}
    journal.write_text(json.dumps(record) + "\n")
    before = box.files()
    with pytest.raises(Refusal):
        box.do("undo")
    assert box.files() == before
    assert not (box.root.parent / "outside.toml").exists()


@pytest.mark.parametrize("plan", ["", "{", "[]", '{"writes":[],"deletes":["../kept"],"line":""}'])
def test_a_damaged_plan_is_dropped(box, journal, plan):
    kept = box.root.parent / "kept"
    kept.touch()
    journal.with_name("pending.json").write_text(plan)
    box.do("gain ash xp 1")
    assert (box.who("ash").xp, kept.exists()) == (3, True)


def test_the_journal_grows_with_what_changed(box):
    box.sheet("Ash")
    box.do(*(f"note ash Line {number} of a long story" for number in range(60)))
    box.do(*(f"secret Secret number {number}" for number in range(60)), seat="ash")
    for record in map(json.loads, box.table.folder.journal.path.read_bytes().splitlines()):
        typed = record.pop("arguments", {})
        assert len(json.dumps(typed)) < 60
        assert len(json.dumps(record, separators=(",", ":"))) < 520


def test_part_of_a_long_text_or_list_is_undone_and_redone(box):
    box.sheet("Ash")
    long = "word " * 60
    lines = [f"notes {long}middle {long}", f"notes {long}centre {long}", "note The end"]
    lines += [f"secret {long}", "secret Two", "secret Three", "unsecret 2"]
    states = [box.who("ash")]
    for line in lines:
        box.do(line, seat="ash")
        states.append(box.who("ash"))
    for verb, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in expected:
            box.do(verb, seat="ash")
            assert box.who("ash") == state


def test_a_note_that_has_been_built_on_is_not_undone(box):
    box.sheet("Ash", extra=f'notes = "{"word " * 60}"')
    box.do("note ash First")
    box.do("note Second", seat="ash")
    with pytest.raises(Refusal, match="has changed the same thing"):
        box.do("undo")
