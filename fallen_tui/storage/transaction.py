"""Replacing several files and adding a journal line, all or nothing.

New contents are staged beside their files. Writing the plan is the moment of commitment:
a writer that dies before it has changed nothing, and after it the next one finishes the job.
"""

import json
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from fallen_tui.model.text import fold
from fallen_tui.storage.backups import Backups
from fallen_tui.storage.file_kinds import is_document
from fallen_tui.storage.journal import Journal, decode
from fallen_tui.storage.retry import patiently

PLAN = "pending.json"


def staged(path: Path) -> Path:
    return path.with_name(f".{path.name}.new")


def stage(path: Path, raw: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with staged(path).open("wb") as file:
        # Windows's only mode is read-only, and a copy with that could not be cleared away.
        if sys.platform != "win32":
            with suppress(OSError):
                os.fchmod(file.fileno(), stat.S_IMODE(path.stat().st_mode))
        file.write(raw)
        file.flush()
        os.fsync(file.fileno())


def install(path: Path) -> None:
    patiently(lambda: staged(path).replace(path))


def _delete(path: Path) -> None:
    patiently(lambda: path.unlink(missing_ok=True))


def replace(path: Path, raw: bytes) -> None:
    """Replace one file, whole or not at all."""
    try:
        stage(path, raw)
        install(path)
    finally:
        with suppress(OSError):
            staged(path).unlink(missing_ok=True)


@frozen
class Transactions:
    """Use only while holding the folder's lock."""

    root: Path
    plan: Path
    journal: Journal
    backups: Backups

    def _real(self, file: str) -> Path:
        # A sheet may be a link to a file elsewhere, and must stay one.
        return (self.root / file).resolve()

    def commit(self, files: dict[str, bytes | None], line: str) -> bool:
        """None deletes a file. Returns whether the journal took the line."""
        writes = [file for file, raw in files.items() if raw is not None]
        deletes = [file for file in files if file not in writes]
        try:
            for file in writes:
                stage(self._real(file), files[file] or b"")
            plan = {"writes": writes, "deletes": deletes, "line": line}
            replace(self.plan, json.dumps(plan).encode())
            # Until the first file has changed, a failure can still mean that nothing did.
            if writes:
                install(self._real(writes[0]))
            elif deletes:
                _delete(self.root / deletes[0])
        except OSError:
            _delete(self.plan)
            for file in writes:
                with suppress(OSError):
                    staged(self._real(file)).unlink()
            raise
        return self._finish(writes, deletes, line)

    def recover(self) -> None:
        """Finish what a writer that died had committed to."""
        try:
            plan = json.loads(self.plan.read_bytes())
            writes, deletes, line = list(plan["writes"]), list(plan["deletes"]), str(plan["line"])
            if not all(is_document(fold(file)) for file in writes + deletes):
                raise ValueError("not a file of this table")
        except FileNotFoundError:
            return
        except (ValueError, KeyError, TypeError, AttributeError):
            _delete(self.plan)
            return
        for file in writes + deletes:
            # It may have been edited by hand since.
            with suppress(FileNotFoundError):
                self.backups.keep(fold(file), (self.root / file).read_bytes())
        record, newest = decode(line), next(self.journal.backwards(), None)
        self._finish(writes, deletes, "" if record == newest else line)

    def _finish(self, writes: list[str], deletes: list[str], line: str) -> bool:
        for path in map(self._real, writes):
            if staged(path).exists():
                install(path)
        for file in deletes:
            _delete(self.root / file)
        try:
            if line:
                self.journal.append(line)
        except OSError:
            return False
        finally:
            _delete(self.plan)
        return True
