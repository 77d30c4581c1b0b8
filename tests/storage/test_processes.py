"""Nothing is lost when real processes compete, die, or cannot write."""

import errno
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.storage import folder, lock
from tests.harness import Sandbox


def needs(what):
    return pytest.mark.skipif(os.name != "posix", reason=f"Windows has no {what}")


TWO_FILES = "discard ash knife to=bo"

# Forks a writer for each step of one command, and has it die, or find the disk full, at that step.
STEPS = """
import errno, os, shutil, signal, sys
import tomlkit
from fallen_tui.cli import shell
from fallen_tui.cli.main import main
from fallen_tui.storage.builtin import builtin_content

root, fate, line = sys.argv[1:]
builtin_content()

def fail_at(step, table):
    steps = []
    def hook(event, arguments):
        writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        changing = writing or event in ("os.rename", "os.mkdir")
        removing = event == "os.remove" and fate == "kill"
        if (changing or removing) and str(arguments[0]).startswith(table):
            steps.append(event)
            if len(steps) >= step and fate == "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            if len(steps) >= step:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    sys.addaudithook(hook)
    return steps

for step in range(1, 200):
    table = f"{root}-{step}"
    shutil.copytree(root, table)
    if os.fork() == 0:
        sys.stdout = sys.stderr = open(f"{table}.txt", "w", buffering=1)
        steps = fail_at(step, table + os.sep)
        status = main(["--table", table, "do", line])
        os._exit(status if len(steps) >= step else 9)
    status = os.waitstatus_to_exitcode(os.wait()[1])
    if status == 9:
        break
    print(table, status, sep="\\t", flush=True)
"""


def python(program, *arguments):
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@pytest.fixture
def pair(box):
    box.sheet("Ash")
    box.sheet("Bo")
    box.do("gear ash knife")
    return box


def outcomes(box, fate, line=TWO_FILES):
    """For each step: the table as the next process finds it, the exit status and the output."""
    done = python(STEPS, box.root.resolve(), fate, line)
    assert done.returncode == 0, done.stderr
    for row in done.stdout.splitlines():
        table, status = row.split("\t")
        yield Sandbox(Path(table)), int(status), Path(f"{table}.txt").read_text("utf-8")


def handed_over(box):
    """Fails unless the sheets and the log agree."""
    holders = [key for key in ("ash", "bo") if "knife" in box.who(key).gear]
    assert holders in (["ash"], ["bo"])
    assert box.view().problems == ()
    return holders == ["bo"]


def logged(box):
    return [line.verb for line in box.view().log].count("discard")


def test_eight_writers_lose_no_edit(pair):
    command = [sys.executable, "-m", "fallen_tui", "--table", pair.root, "do", "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [subprocess.Popen(command, **pipes) for _ in range(8)]
    for writer in writers:
        writer.stdin.write("gain bo xp 1\n")
        writer.stdin.flush()
    for writer in writers:
        writer.stdout.readline()  # so that all are running before the race
    for number, writer in enumerate(writers):
        writer.stdin.write("".join(f"gain ash xp 1\nnote ash {number}-{n}\n" for n in range(4)))
        writer.stdin.flush()
    for writer in writers:
        writer.communicate(timeout=120)
    assert [writer.returncode for writer in writers] == [0] * 8
    assert (pair.who("ash").xp, pair.who("bo").xp) == (32, 8)
    assert len(set(pair.who("ash").notes.split())) == 32
    assert len(pair.view().log) == 1 + 8 + 64


@needs("fork")
def test_a_writer_killed_at_any_step_did_all_or_nothing(pair):
    results = []
    for after, status, _ in outcomes(pair, "kill"):
        assert status == -9
        results.append(handed_over(after))
        assert logged(after) == results[-1]
        after.do("undo" if results[-1] else TWO_FILES)
        assert handed_over(after) != results[-1]
    assert results == sorted(results)
    assert min(results.count(True), results.count(False)) >= 4


@needs("fork")
def test_a_deletion_killed_at_any_step_did_all_or_nothing(pair):
    pair.do("encounter Gate")
    seen = set()
    for after, _, _ in outcomes(pair, "kill", "delete-character ash"):
        view = after.view()
        seen.add(("ash" in view.game.characters, "ash" in view.encounter.positions))
        assert "ash" in view.game.characters or "ash.toml" in after.table.archive.backups()
    assert seen == {(True, True), (False, False)}


@needs("fork")
def test_a_disk_that_fills_at_any_step_tells_the_truth(pair):
    told = set()
    for after, status, output in outcomes(pair, "full"):
        assert "Traceback" not in output
        if status:
            assert "No space left on device" in output
        refused = "Nothing was changed" in output
        assert handed_over(after) != refused
        assert list(after.root.glob(".*.new")) == []
        told.add((status, refused))
    assert told == {(1, True), (1, False), (0, False)}


@needs("limit on the size of a process's files")
def test_a_write_cut_short_keeps_the_old_file(pair):
    program = """
import resource, sys
from fallen_tui.cli.main import main
sys.dont_write_bytecode = True
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
sys.exit(main(["--table", sys.argv[1], "do", "note ash " + "x" * 2000]))
"""
    before = pair.files()
    done = python(program, pair.root)
    assert done.returncode == 1
    assert "File too large. Nothing was changed." in done.stderr
    assert pair.files() == before


@needs("setuid, and no modes for folders")
@pytest.mark.parametrize("locked", ["everything", "the folder", "the sheet"])
def test_what_is_read_only_can_be_read_and_says_why_it_cannot_be_changed(pair, locked):
    # The first command loads the program while it can still be read; root ignores modes.
    program = """
import os, sys
from fallen_tui.cli.main import main
warm, table = sys.argv[1:]
main(["--table", warm, "do", "harm ash 1"])
if os.geteuid() == 0:
    os.setuid(65534)
print(main(["--table", table, "show", "ash"]), main(["--table", table, "do", "harm ash 1"]))
"""
    with tempfile.TemporaryDirectory() as outer:
        root = Path(shutil.copytree(pair.root, Path(outer, "table")))
        paths = [root, *root.rglob("*")]
        for path in [Path(outer), *paths]:
            path.chmod(0o777)
        chosen = {"everything": paths, "the folder": [root], "the sheet": [root / "ash.toml"]}
        for path in chosen[locked]:
            path.chmod(0o555)
        before = (root / "ash.toml").read_bytes()
        done = python(program, pair.root, root)
        assert done.stdout.endswith("0 1\n")
        assert ("read-only" if locked == "the sheet" else "Permission denied") in done.stderr
        assert "nothing was changed" in done.stderr.lower()
        assert (root / "ash.toml").read_bytes() == before


def test_a_lock_is_waited_for_as_long_as_others_are_saving(pair, monkeypatch):
    monkeypatch.setattr(folder, "LOCK_SECONDS", 0.01)
    release, sizes = lock.acquire(pair.root / ".fallen" / "lock", 1), itertools.count()

    def growing():
        if (size := next(sizes)) == 6:
            release()
        return size

    monkeypatch.setattr(pair.table.folder.journal, "size", growing)
    with pair.table.folder.locked():
        assert next(sizes) > 6


@needs("flock")
def test_a_file_system_without_locks_still_keeps_writers_apart(tmp_path, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", unsupported)
    release = lock.acquire(tmp_path / "lock", 1)
    assert lock.acquire(tmp_path / "lock", 0.01) is None
    release()
    assert lock.acquire(tmp_path / "lock", 0.01)


@needs("flock")
def test_the_lock_and_an_earlier_releases_plain_flock_exclude_each_other(tmp_path):
    import fcntl

    path = tmp_path / "lock"
    with path.open("ab") as earlier:
        lock.acquire(path, 1)()  # must leave the same file in place
        release = lock.acquire(path, 1)
        with pytest.raises(BlockingIOError):
            fcntl.flock(earlier, fcntl.LOCK_EX | fcntl.LOCK_NB)
        release()
        fcntl.flock(earlier, fcntl.LOCK_EX | fcntl.LOCK_NB)
        assert lock.acquire(path, 0.01) is None


def test_a_stuck_lock_is_named_and_a_dead_holder_frees_it(pair, monkeypatch):
    monkeypatch.setattr(folder, "LOCK_SECONDS", 0.05)
    program = (
        "import sys, pathlib; from fallen_tui.storage.lock import acquire\n"
        "held = acquire(pathlib.Path(sys.argv[1]), 9); print(flush=True); input()"
    )
    command = [sys.executable, "-c", program, pair.root / ".fallen" / "lock"]
    before = pair.files()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        with pytest.raises(Refusal, match=r"held the table's lock.*nothing was changed"):
            pair.do("gain ash xp 1")
        assert pair.files() == before
        assert list(Sandbox(pair.root).view().game.characters) == ["ash", "bo"]
        holder.kill()
    monkeypatch.setattr(folder, "LOCK_SECONDS", 60)
    pair.do("gain ash xp 1")
    assert pair.who("ash").xp == 1
