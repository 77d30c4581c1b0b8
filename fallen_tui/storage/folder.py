"""A table folder: its lock, and saving a command's changes to its files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from fallen_tui.model.errors import Refusal
from fallen_tui.model.history import Record
from fallen_tui.storage import documents, journal
from fallen_tui.storage.backups import Backups
from fallen_tui.storage.scan import MISSING, File, Scan
from fallen_tui.storage.transaction import PLAN, Transactions

LOCK_SECONDS = 10.0


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.own = root / ".fallen"
        self.scan = Scan(root)
        self.journal = journal.Journal(self.own / "journal.jsonl")
        self.backups = Backups(self.own / "backups")
        self._transactions = Transactions(root, self.own / PLAN, self.journal, self.backups)

    def refresh(self, *, thorough: bool = False) -> bool:
        """Returns whether the files or the journal have changed."""
        if self._transactions.plan.exists():
            # Wait out a live writer, or finish for a dead one. A read-only folder still reads.
            with suppress(Refusal), self.locked(1.0):
                pass
        news = self.journal.refresh()
        changed = self.scan.refresh(thorough=thorough or news)
        return self._forget_deleted() or changed or news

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
        from filelock import FileLock, Timeout

        seconds = seconds or LOCK_SECONDS
        try:
            if not self.own.is_dir():
                self.own.mkdir(parents=True, exist_ok=True)
                (self.own / ".gitignore").write_text("*\n", encoding="utf-8")
            with FileLock(self.own / "lock").acquire(timeout=seconds, poll_interval=0.005):
                self._transactions.recover()
                yield
        except Timeout:
            raise Refusal(
                f"Another program has held the table's lock for {seconds:g} seconds, so nothing "
                "was changed. Resume or close any fallen that is stopped, then try again."
            ) from None
        except OSError as error:
            pending = os.access(self._transactions.plan, os.F_OK)
            outcome = "The change will be finished later" if pending else "Nothing was changed"
            raise Refusal(f"Cannot save in {self.root}: {error.strerror}. {outcome}.") from None

    def save(self, models: dict[str, Any], record: Record, texts: dict[str, str]) -> bool:
        """Write these models (None deletes). Returns whether the journal took the record."""
        written: dict[str, File] = {}
        for name, model in models.items():
            old = self.scan.files.get(name) or File(name)
            if old.raw is not None:
                if not os.access(self.root / old.path, os.W_OK):
                    raise Refusal(f"{old.path} is read-only, so nothing was changed.")
                text = old.document.source.text if old.document else ""
                as_saved = text.startswith("format") and text.encode() == old.raw
                self.backups.keep(name, old.raw, routine=as_saved and model is not None)
            written[name] = File(old.path)
            if model is not None:
                given = documents.load(name, texts[name].encode()) if name in texts else None
                earlier = old.document or given or self._as_deleted(name, model)
                written[name] = File(old.path, *documents.save(name, model, earlier))
        files = {file.path: file.raw for file in written.values()}
        journalled = self._transactions.commit(files, journal.encode(record))
        self.scan.files |= written
        for name in [name for name, model in models.items() if model is None]:
            del self.scan.files[name]
        self.journal.refresh()
        return journalled

    def put_back(self, name: str, raw: bytes, record: Record) -> None:
        """Replace a file's bytes, keeping a backup of what it held, readable or not."""
        old = self.scan.files.get(name) or File(name)
        if old.raw is not None:
            self.backups.keep(name, (self.root / old.path).read_bytes())
        self._transactions.commit({old.path: raw}, journal.encode(record))

    def _as_deleted(self, name: str, model: object) -> documents.Document | None:
        """Undoing a deletion brings back the file's comments too."""
        for backup in self.backups.of(name)[:1]:
            with suppress(Refusal):
                document = documents.load(name, backup.path.read_bytes())
                return document if document.model == model else None
        return None
