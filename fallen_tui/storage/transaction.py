"""Replacing several files and adding a journal line, all or nothing.

New contents are staged beside their files. Writing the plan is the moment of commitment:
a writer that dies before it has changed nothing, and after it the next one finishes the job.
Each step is on the disk before the next begins, so the same holds for a power cut.
"""

import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from fallen_tui.model.text import fold
from fallen_tui.storage import disk
from fallen_tui.storage.backups import Backups
from fallen_tui.storage.disk import install, retrying, stage, staged
from fallen_tui.storage.file_kinds import is_document
from fallen_tui.storage.journal import Journal, decode

PLAN = "pending.json"


def _delete(path: Path) -> None:
    retrying(lambda: path.unlink(missing_ok=True))


def _checksum(path: Path) -> int:
    try:
        return zlib.crc32(retrying(path.read_bytes))
    except FileNotFoundError:
        return -1


@frozen
class Transactions:
    """Use this class only while holding the folder's lock."""

    root: Path
    plan: Path
    journal: Journal
    backups: Backups

    def _real(self, file: str) -> Path:
        # A sheet may be a link to a file elsewhere, and must stay one.
        return (self.root / file).resolve()

    def commit(self, files: Mapping[str, bytes | None], line: str) -> bool:
        """None deletes a file. Return whether the journal took the line."""
        writes = [file for file, raw in files.items() if raw is not None]
        deletes = [file for file in files if file not in writes]
        plan: dict[str, object] = {"writes": writes, "deletes": deletes, "line": line}
        try:
            for file in writes:
                stage(self._real(file), files[file] or b"")
            if len(files) == len(writes) == 1:
                # This saves most commands a sync: one file shows for itself if it was replaced.
                plan["was"] = _checksum(self._real(writes[0]))
            else:
                self._sync_folders(writes, [])
            with retrying(lambda: self.plan.open("wb")) as out:
                disk.write(out, json.dumps(plan).encode())
            disk.sync_folder(self.plan.parent)
            # Until the first file has changed, a failure can still mean that nothing did.
            if writes:
                install(self._real(writes[0]))
            elif deletes:
                _delete(self.root / deletes[0])
        except OSError:
            _delete(self.plan)
            with suppress(OSError):
                disk.sync_folder(self.plan.parent)
            for file in writes:
                with suppress(OSError):
                    staged(self._real(file)).unlink()
            raise
        self._change_files(writes, deletes)
        journalled = False
        # The change is made. If the rest fails, the plan stays for the next writer to finish.
        with suppress(OSError):
            journalled = not line or self.journal.append(line)
            _delete(self.plan)
        return journalled

    def recover(self) -> None:
        """Finish what an earlier writer had committed to."""
        try:
            plan = json.loads(retrying(self.plan.read_bytes))
            writes, deletes, line = list(plan["writes"]), list(plan["deletes"]), str(plan["line"])
            if not all(is_document(fold(file)) for file in writes + deletes):
                raise ValueError("not a file of this table")
        except FileNotFoundError:
            return
        except (ValueError, KeyError, TypeError, AttributeError):
            _delete(self.plan)
            return
        # A power cut can bring back a finished plan, or lose the one file that a plan had staged.
        finished = (record := decode(line)) and record == next(self.journal.backwards(), None)
        waiting = [file for file in writes if staged(self._real(file)).exists()]
        lost = not waiting and any(plan.get("was") == _checksum(self._real(f)) for f in writes)
        if not (finished or lost):
            for file in waiting + deletes:
                # It may have been edited by hand since.
                with suppress(FileNotFoundError):
                    self.backups.keep(fold(file), (self.root / file).read_bytes())
            self._change_files(writes, deletes)
            if line:
                self.journal.append(line)
        _delete(self.plan)
        disk.sync_folder(self.plan.parent)

    def _change_files(self, writes: list[str], deletes: list[str]) -> None:
        for path in map(self._real, writes):
            if staged(path).exists():
                install(path)
        for file in deletes:
            _delete(self.root / file)
        self._sync_folders(writes, deletes)

    def _sync_folders(self, writes: list[str], deletes: list[str]) -> None:
        paths = [*map(self._real, writes), *(self.root.resolve() / file for file in deletes)]
        for folder in {path.parent for path in paths if path.parent.exists()}:
            disk.sync_folder(folder)
