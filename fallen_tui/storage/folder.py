"""A table folder: its lock, and saving a command's changes to its files."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.journal import Record
from fallen_tui.model.text import fold
from fallen_tui.storage import disk, documents, journal, lock
from fallen_tui.storage.backups import Backups
from fallen_tui.storage.file import File, read_bytes
from fallen_tui.storage.file_kinds import class_of
from fallen_tui.storage.migrations import FORMAT, stated_format
from fallen_tui.storage.parting import holds_secrets, parted
from fallen_tui.storage.private_files import Write, private_part
from fallen_tui.storage.scan import Scan
from fallen_tui.storage.toml_text import orphans
from fallen_tui.storage.transaction import PLAN, Transactions

LOCK_SECONDS = 10.0
# Between looks for edits by hand, which on a large table cost more and so come less often.
LEAST_PAUSE, _SECONDS_PER_FILE, _MOST_PAUSE = 0.45, 0.003, 2.0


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
        self._next_look = 0.0
        self._failed = "", 0  # why a save failed, and the journal's size at the time

    @property
    def failure(self) -> str:
        """Return why this program's last save failed, unless anyone has saved since."""
        cause, size = self._failed
        return cause if cause and size == self.journal.size() else ""

    def has_news(self) -> bool:
        """Every command lengthens the journal. Only edits by hand have to be looked for."""
        return self.journal.behind() or time.monotonic() >= self._next_look

    def refresh(self, *, thorough: bool = False, glance: bool = False) -> bool:
        """Return whether the files or the journal have changed.

        A `glance` will do if no command has been saved elsewhere, and the last look was recent.
        """
        if not (glance := glance and not self.has_news()):
            pause = _SECONDS_PER_FILE * len(self.scan.files)
            self._next_look = time.monotonic() + min(max(pause, LEAST_PAUSE), _MOST_PAUSE)
        changed = False
        for _ in range(3):
            if self._saving():
                # Wait out a live writer, or finish for a dead one. A read-only folder still reads.
                with suppress(Refusal), self.locked(1.0):
                    pass
            journalled = self.journal.refresh()
            changed |= journalled
            changed |= self.scan.refresh(
                thorough=thorough or journalled, glance=glance and not changed
            )
            # Read again if a command was saved meanwhile, so as not to show half of it.
            if not (changed and (self._saving() or self.journal.refresh())):
                break
        return self._forget_deleted() or changed

    def _saving(self) -> bool:
        return os.access(self._transactions.plan, os.F_OK)

    def _forget_deleted(self) -> bool:
        """A missing file stays in view, unless a command took it away."""
        gone = []
        for name in [name for name, file in self.scan.files.items() if file.gone]:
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

    def save(self, models: dict[str, Any], record: Record | None, texts: dict[str, str]) -> bool:
        """Write these models, and delete for None. Return whether the journal took the record."""
        undoing = record is not None and record.verb == "undo"
        writes = [
            write
            for name, model in models.items()
            for write in self._writes(name, model, texts.get(name), undoing=undoing)
        ]
        journalled = self.write(writes, record)
        for _, file in writes:
            self.scan.files[fold(file.path)] = file
            self.scan.distrust(file.path)
            if file.raw is None:
                del self.scan.files[fold(file.path)]
        self.journal.refresh()
        return journalled

    def _writes(self, name: str, model: Any, text: str | None, *, undoing: bool) -> list[Write]:
        old = self.scan.files.get(name) or File(name)
        earlier = old.document or (documents.load(name, text.encode()) if text else None)
        if class_of(name) is Character:
            files, private = self.scan.sheet(name), None
            if undoing and model:
                earlier = self._as_it_was(model.with_secrets(None, {}), old) or earlier
                private = self._as_it_was(private_part(model), files.private)
            return files.saved(model, earlier, private)
        if model is None:
            return [(old, File(old.path))]
        undone = self._as_it_was(model, old) if undoing else None
        return [(old, File(old.path, *documents.save(name, model, undone or earlier)))]

    def write(self, writes: list[Write], record: Record | None, *, keep_old: bool = False) -> bool:
        """Back the files up, and then change all of them or none."""
        for old, _ in writes:
            self._check_writable(old)
        for old, new in writes:
            self.back_up(fold(old.path), old.raw, routine=not keep_old and _is_routine(old, new))
        return self._commit({new.path: new.raw for _, new in writes}, record)

    def _commit(self, files: Mapping[str, bytes | None], record: Record | None) -> bool:
        journalled = self._transactions.commit(files, journal.encode(record) if record else "")
        for path, raw in files.items():
            self.backups.note_saved(fold(path), raw)
        return journalled

    def put_back(self, files: dict[str, bytes], record: Record) -> None:
        """Replace files' bytes, keeping a backup of what they held, readable or not."""
        paths = {}
        for name, raw in files.items():
            old = self.scan.files.get(name) or File(name)
            if old.placeholder:
                raise Refusal(f"{name}: {old.fault}. Nothing was changed.")
            path, paths[old.path] = self.root / old.path, raw
            self.back_up(name, path.read_bytes() if path.exists() else None, routine=False)
            self.scan.distrust(old.path)
        self._commit(paths, record)

    def _check_writable(self, file: File) -> None:
        path = self.root / file.path
        if file.raw is None and os.path.lexists(path):
            raise Refusal(f"Something else is called {path}, so nothing was changed.")
        if file.raw is not None and not os.access(path, os.W_OK):
            raise Refusal(f"{path} is read-only, so nothing was changed.")
        if file.raw is not None and read_bytes(path) != file.raw:
            self.scan.distrust(file.path)
            raise Refusal(f"{path} has just been edited, so nothing was changed. Try again.")

    def back_up(self, name: str, raw: bytes | None, *, routine: bool) -> None:
        last = self.backups.last_saved(name)
        if last and (ours := last.path.read_bytes()) != raw:
            # Another program has replaced what was last saved, perhaps with an older copy.
            self.backups.keep(name, ours)
        if raw is not None:
            self.backups.keep(name, raw, routine=routine)

    def _as_it_was(self, model: object, now: File) -> documents.Document | None:
        """Undoing a removal puts comments and own keys back, if the file is as that left it."""
        name, present = fold(now.path), now.document
        if present and not orphans(present.source.text):
            return None
        for backup in self.backups.of(name)[:3]:
            with suppress(Refusal):
                then = documents.load(name, backup.path.read_bytes())
                own = parted(name, then)[0] if holds_secrets(then) else then
                if own.model == model and (
                    present is None
                    or documents.save(name, present.model, own, present.private_file)[0] == now.raw
                ):
                    return own if present else then
        return None


def _is_routine(old: File, new: File) -> bool:
    """A routine save changes only values: it does not delete, re-encode, migrate or displace."""
    if old.document is None or new.document is None:
        return False
    source = old.document.source
    return (
        source.encode(source.text) == old.raw
        and stated_format(source.data) in (None, FORMAT)
        and not holds_secrets(old.document)
        and orphans(source.text) == orphans(new.document.source.text)
    )
