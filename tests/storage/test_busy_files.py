"""Files that another program has open, which Windows will neither replace nor delete."""

import os
import sys
from collections import Counter
from pathlib import Path

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.storage import backups
from fallen_tui.storage import disk as busy


@pytest.fixture
def pair(box):
    box.sheet("Ash")
    box.sheet("Bo")
    box.do("gear ash knife")
    return box


@pytest.fixture
def hold(monkeypatch):
    """Deny replacing or deleting the files that match, so many times each."""
    monkeypatch.setattr(busy, "PAUSE_SECONDS", 0)
    real = {"replace": os.replace, "unlink": os.unlink}

    def start(pattern, times):
        denied = Counter()

        def guarded(name):
            def act(*paths):
                path = Path(paths[-1])
                if path.match(pattern) and path.exists() and denied[name, path] < times:
                    denied[name, path] += 1
                    raise PermissionError(13, "The file is in use")
                real[name](*paths)

            return act

        for name in real:
            monkeypatch.setattr(os, name, guarded(name))
        return denied

    return start


def test_a_moments_hold_on_any_file_is_waited_out(pair, hold):
    denied = hold("*", 3)
    assert not pair.do("discard ash knife to=bo").warnings
    saved = pair.table.folder.backups.last_saved("ash.toml").path
    assert saved.read_bytes() == (pair.root / "ash.toml").read_bytes()
    assert not pair.do("delete-character ash").warnings
    assert [path.name for path in pair.files()] == ["bo.toml"]
    assert {path.name for _, path in denied} >= {"ash.toml", "pending.json", "last-saved.bak"}


@pytest.mark.parametrize("line", ["harm ash 1", "delete-character ash"])
def test_a_lasting_hold_is_a_refusal_that_changes_nothing(pair, hold, line):
    before = pair.files()
    hold("ash.toml", 1000)
    with pytest.raises(Refusal, match=r"in use\. Nothing was changed"):
        pair.do(line)
    assert pair.files() == before
    assert not pair.do("harm bo 1").warnings


def test_a_held_second_file_is_saved_once_it_is_let_go(pair, hold):
    hold("bo.toml", 1000)
    with pytest.raises(Refusal, match="finished later"):
        pair.do("discard ash knife to=bo")
    hold("bo.toml", 0)
    assert ("knife" in pair.who("ash").gear, "knife" in pair.who("bo").gear) == (False, True)


def test_a_held_old_backup_stops_no_save(tmp_path, hold):
    kept = backups.Backups(tmp_path)
    denied = hold("*.bak", 1000)
    for number in range(backups.NEWEST_KEPT + 3):
        kept.keep("ash.toml", str(number).encode())
    assert denied
    assert kept.of("ash.toml")[0].path.read_bytes() == str(number).encode()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows minds an open file")
@pytest.mark.parametrize("line", ["harm ash 1", "delete-character ash"])
def test_a_file_that_is_really_open(pair, monkeypatch, line):
    before = pair.files()
    with (pair.root / "ash.toml").open("rb") as file:
        with pytest.raises(Refusal, match="Nothing was changed"):
            pair.do(line)
        assert pair.files() == before
        monkeypatch.setattr(busy.time, "sleep", lambda _: file.close())
        pair.do(line)
    assert pair.files() != before
