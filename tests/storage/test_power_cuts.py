"""A save is whole and logged, or neither, wherever the power is cut or the disk fails."""

import errno
import itertools
import os
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.storage import disk
from tests.harness import Sandbox

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows cannot sync a folder")
# One sheet, two sheets, a deletion, and a file in a new folder.
LINES = ["gain ash xp 1", "discard ash knife to=bo", "delete-character bo", "encounter Gate"]


@pytest.fixture
def table(pair):
    pair.do("gear ash knife", "gain bo xp 1")
    return pair


def state(box):
    game = box.view().game
    assert box.view().problems == ()
    return game, [line.verb for line in box.view().log]


class Disk:
    """Keeps what has been synced. Of everything else, a cut may keep any part."""

    def __init__(self, root, monkeypatch):
        self.root, self.moments, self._open = root, [], {}
        self._synced = self._present()
        monkeypatch.setattr(os, "fsync", self._sync)

    def _present(self):
        """By inode: a file's bytes, or a folder's names with their inodes."""
        found = {}
        for path in [self.root, *self.root.rglob("*")]:
            if (inode := path.stat().st_ino) not in self._open:
                self._open[inode] = os.open(path, os.O_RDONLY)  # so that it is not used again
            found[inode] = (
                {one.name: one.stat().st_ino for one in path.iterdir()}
                if path.is_dir()
                else path.read_bytes()
            )
        return found

    def _sync(self, descriptor):
        inode = os.fstat(descriptor).st_ino
        self._synced[inode] = self.note()[inode]

    def note(self):
        present = self._present()
        earlier = self.moments[-1][1] if self.moments else {}
        self.moments.append((dict(self._synced), self._synced | earlier | present))
        return present

    def close(self):
        for descriptor in self._open.values():
            os.close(descriptor)

    def after_cut(self, moment, target, kept, inode=None):
        synced, present = moment
        inode = inode or self.root.stat().st_ino
        now = present[inode]
        sure = synced.get(inode, type(now)())
        if isinstance(now, bytes):
            target.write_bytes(now if kept() else sure)
            return
        target.mkdir()
        names = now if kept() else sure  # a rename within a folder is kept whole or lost whole
        for name, child in names.items():
            self.after_cut(moment, target / name, kept, child)


def cuts(model, moment, scratch):
    """The worst case, in which only what was synced is left, and some mixed ones."""
    chance = Random(1)
    for odds in (0, 0.3, 0.5, 0.5, 0.5, 0.7, 0.7, 1):
        shutil.rmtree(scratch, ignore_errors=True)
        model.after_cut(moment, scratch, lambda odds=odds: chance.random() < odds)
        yield Sandbox(scratch)


@pytest.mark.parametrize("line", LINES)
def test_a_power_cut_at_any_step_leaves_all_or_nothing(table, tmp_path, monkeypatch, line):
    with monkeypatch.context() as patch:
        model = Disk(table.root, patch)
        table.do("gain ash rift 1")  # whose plan a cut can bring back
        before, first = state(table), len(model.moments)
        table.do(line)
        model.note()
        model.close()
    after = state(table)
    *during, done = model.moments[first:]
    found = [state(box) for moment in during for box in cuts(model, moment, tmp_path / "cut")]
    assert [one for one in found if one not in (before, after)] == []
    assert before in found
    for box in cuts(model, done, tmp_path / "cut"):
        assert state(box) == after
        if line == "delete-character bo":
            assert b"Bo" in box.table.archive.backups()["bo.toml"][0].path.read_bytes()


def test_a_change_to_one_sheet_waits_for_five_syncs(table, monkeypatch):
    syncs = []
    monkeypatch.setattr(os, "fsync", syncs.append)
    table.do("gain ash xp 1")
    assert len(syncs) == 5


@pytest.mark.parametrize("lasting", [False, True])
@pytest.mark.parametrize("line", LINES)
def test_whichever_sync_fails_undo_takes_back_the_last_change(
    table, tmp_path, monkeypatch, line, lasting
):
    before = state(table)
    for step in itertools.count():
        box, calls = Sandbox(shutil.copytree(table.root, tmp_path / str(step))), itertools.count()

        def fail(_, step=step, calls=calls):
            if (call := next(calls)) == step or (lasting and call > step):
                raise OSError(errno.EIO, "Input/output error")

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fail)
            try:
                done = bool(box.do(line))
            except Refusal as error:
                done = "Nothing was changed" not in str(error)
        if next(calls) <= step:
            break
        assert state(box)[1] == before[1] + [line.split()[0]] * done
        if done:
            box.do("undo")
        assert state(box)[0] == before[0]
    assert step >= 5


@pytest.fixture
def deny(monkeypatch):
    """Deny writing to the files that match, so many times."""
    monkeypatch.setattr("fallen_tui.storage.disk.PAUSE_SECONDS", 0)
    write = disk.write

    def start(pattern, times):
        left = iter(range(times))

        def guarded(file, raw):
            if Path(file.name).match(pattern) and next(left, None) is not None:
                raise PermissionError(errno.EACCES, "The file is in use")
            write(file, raw)

        monkeypatch.setattr(disk, "write", guarded)

    return start


def test_a_moments_hold_on_the_journal_is_waited_out(table, deny):
    deny("journal.jsonl", 3)
    assert not table.do("gain ash xp 1").warnings


def test_play_and_undo_go_on_while_the_journal_cannot_be_written(table, deny):
    deny("journal.jsonl", 10_000)
    assert table.do("gain ash xp 1", "gain ash rift 1", "gain ash ammo 1").warnings
    Sandbox(table.root).do("undo")
    deny("journal.jsonl", 0)
    table.do("undo")
    ash = table.who("ash")
    assert (ash.xp, ash.rift, ash.ammo, table.who("bo").xp) == (1, 0, 0, 1)
    assert len(table.table.folder.journal.path.read_bytes().splitlines()) == 7


def test_nothing_is_undone_past_a_line_that_could_be_kept_nowhere(table, deny):
    deny("journal*", 10_000)
    assert table.do("gain ash xp 1").warnings
    with suppress(Refusal):
        table.do("undo")
    deny("journal*", 0)
    assert (table.who("ash").xp, table.who("bo").xp) == (1, 1)
    table.do("undo")
    assert (table.who("ash").xp, table.who("bo").xp) == (0, 1)
