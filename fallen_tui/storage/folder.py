"""A table folder: its lock, and saving a command's changes to its files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from fallen_tui.model.errors import Refusal
from fallen_tui.model.journal import Record
from fallen_tui.storage import disk, documents, journal, lock
from fallen_tui.storage.backups import Backups
from fallen_tui.storage.comments import orphans
from fallen_tui.storage.copies import NOT_FETCHED
from fallen_tui.storage.migrations import current_format, format_of
from fallen_tui.storage.scan import MISSING, File, Scan
from fallen_tui.storage.transaction import PLAN, Transactions

LOCK_SECONDS = 10.0


class CannotSave(Refusal):
    """The command may be sound, but the disk or the lock has let it down."""


def make_ignored_folder(path: Path) -> None:
    disk.make_folder(path)
    (path / ".gitignore").write_text("*\n", encoding="utf-8")


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.own = root / ".fallen"
        # What was played in the sample would go out in the next package built from that clone.
        self._shipped = ("fallen_tui", "sample") in pairwise(Path(os.path.realpath(root)).parts)
        self.scan = Scan(root)
        self.journal = journal.Journal(self.own / "journal.jsonl")
        self.backups = Backups(self.own / "backups")
        self._transactions = Transactions(root, self.own / PLAN, self.journal, self.backups)
        self._failed = "", 0  # why a save failed, and the journal's size at the time

    @property
    def failure(self) -> str:
        """Why this program's last save failed, unless anyone has saved since."""
        cause, size = self._failed
        return cause if cause and size == self.journal.size() else ""

    def refresh(self, *, thorough: bool = False) -> bool:
        """Returns whether the files or the journal have changed."""
        changed = False
        for _ in range(3):
            if self._saving():
                # Wait out a live writer, or finish for a dead one. A read-only folder still reads.
                with suppress(Refusal), self.locked(1.0):
                    pass
            journalled = self.journal.refresh()
            changed |= self.scan.refresh(thorough=thorough or journalled) or journalled
            # Read again if a command was saved meanwhile, so as not to show half of it.
            if not (changed and (self._saving() or self.journal.refresh())):
                break
        return self._forget_deleted() or changed

    def _saving(self) -> bool:
        return os.access(self._transactions.plan, os.F_OK)

    def _forget_deleted(self) -> bool:
        """A missing file stays in view, unless a command took it away."""
        gone = []
        for name in [name for name, file in self.scan.files.items() if file.fault == MISSING]:
            changes = (c for record in reversed(self.journal.recent) for c in record.changes)
            last = next((change for change in changes if change.document == name), None)
            if last and not last.path and last.after is None:
                gone.append(self.scan.files.pop(name))
        return bool(gone)

    @contextmanager
    def locked(self, seconds: float | None = None) -> Iterator[None]:
        seconds = seconds or LOCK_SECONDS
        if self._shipped:
            raise Refusal(
                f"{self.root} is part of the program, so nothing is saved there. "
                "Play in a copy of it, or run `fallen demo`."
            )
        begun = False
        try:
            if not self.own.is_dir():
                make_ignored_folder(self.own)
            release = self._lock(seconds)
            try:
                self._transactions.recover()
                begun = True
                yield
            finally:
                release()
        except OSError as error:
            self._failed = str(error.strerror or error), self.journal.size()
            pending = begun and self._saving()
            outcome = "The change will be finished later" if pending else "Nothing was changed"
            raise CannotSave(f"Cannot save in {self.root}: {error.strerror}. {outcome}.") from None

    def _lock(self, seconds: float) -> lock.Release:
        while True:
            written = self.journal.size()
            if release := lock.acquire(self.own / "lock", seconds):
                return release
            # Waiters take no turns, and a lock that others are getting is busy, not stuck.
            if self.journal.size() == written:
                raise CannotSave(
                    f"Another program has held the table's lock for {seconds:g} seconds, so "
                    "nothing was changed. Resume or close any fallen that is stopped."
                )

    def save(self, models: dict[str, Any], record: Record, texts: dict[str, str]) -> bool:
        """Write these models (None deletes). Returns whether the journal took the record."""
        written: dict[str, File] = {}
        for name, model in models.items():
            old = self.scan.files.get(name) or File(name)
            self._check_writable(old)
            if model is None:
                written[name] = File(old.path)
            else:
                given = documents.load(name, texts[name].encode()) if name in texts else None
                undone = self._as_it_was(name, model, old) if record.verb == "undo" else None
                earlier = undone or old.document or given
                written[name] = File(old.path, *documents.save(name, model, earlier))
        for name, new in written.items():
            old = self.scan.files.get(name) or File(name)
            self.back_up(name, old.raw, routine=_is_routine(old, new))
        files = {file.path: file.raw for file in written.values()}
        journalled = self._transactions.commit(files, journal.encode(record))
        for name, file in written.items():
            self.backups.note_saved(name, file.raw)
            self.scan.files[name] = file
            self.scan.distrust(file.path)
            if file.raw is None:
                del self.scan.files[name]
        self.journal.refresh()
        return journalled

    def put_back(self, name: str, raw: bytes, record: Record) -> None:
        """Replace a file's bytes, keeping a backup of what it held, readable or not."""
        old = self.scan.files.get(name) or File(name)
        if old.fault == NOT_FETCHED:
            raise Refusal(f"{name}: {NOT_FETCHED}. Nothing was changed.")
        path = self.root / old.path
        self.back_up(name, path.read_bytes() if path.exists() else None, routine=False)
        self._transactions.commit({old.path: raw}, journal.encode(record))
        self.backups.note_saved(name, raw)
        self.scan.distrust(old.path)

    def _check_writable(self, file: File) -> None:
        path = self.root / file.path
        if file.raw is None and os.path.lexists(path):
            raise Refusal(f"Something else is called {path}, so nothing was changed.")
        if file.raw is not None and not os.access(path, os.W_OK):
            raise Refusal(f"{path} is read-only, so nothing was changed.")

    def back_up(self, name: str, raw: bytes | None, *, routine: bool) -> None:
        last = self.backups.last_saved(name)
        if last and (ours := last.path.read_bytes()) != raw:
            # Another program has replaced what was last saved, perhaps with an older copy.
            self.backups.keep(name, ours)
        if raw is not None:
            self.backups.keep(name, raw, routine=routine)

    def _as_it_was(self, name: str, model: object, now: File) -> documents.Document | None:
        """Undoing a removal puts comments and own keys back, if the file is as that left it."""
        if now.document and not orphans(now.document.source.text):
            return None
        for backup in self.backups.of(name)[:3]:
            with suppress(Refusal):
                then = documents.load(name, backup.path.read_bytes())
                if then.model == model and (
                    now.document is None
                    or documents.save(name, now.document.model, then)[0] == now.raw
                ):
                    return then
        return None


def _is_routine(old: File, new: File) -> bool:
    """Whether a save changes only values: it does not delete, re-encode, migrate or displace."""
    if old.document is None or new.document is None:
        return False
    source = old.document.source
    return (
        source.encode(source.text) == old.raw
        and format_of(source.data) == current_format()
        and orphans(source.text) == orphans(new.document.source.text)
    )
