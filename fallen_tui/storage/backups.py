"""Earlier copies of a table's files, kept in bounded number."""

import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from attrs import frozen

from fallen_tui.storage import disk
from fallen_tui.storage.disk import retrying

NEWEST_KEPT = 20
DAYS_KEPT = 10  # beyond the newest, the first copy of each of this many days
INTERVAL = 600  # seconds between routine copies of one file
_LAST_SAVED = "last-saved.bak"


@frozen
class Backup:
    name: str  # of the file that it is a copy of
    path: Path
    seconds: float

    @property
    def when(self) -> str:
        return f"{datetime.fromtimestamp(self.seconds):%Y-%m-%d %H:%M:%S}"


@frozen
class Backups:
    root: Path

    def of(self, name: str) -> list[Backup]:
        """List the file's backups, newest first."""
        stamped = (self.root / name).glob("[0-9]" * 19 + ".bak")
        return [Backup(name, p, int(p.stem) / 1e9) for p in sorted(stamped, reverse=True)]

    def names(self) -> list[str]:
        """Return every file that the table has saved or deleted."""
        folders = [*self.root.glob("*.toml"), *self.root.glob("*/*.toml")]
        return sorted(folder.relative_to(self.root).as_posix() for folder in folders)

    def keep(self, name: str, raw: bytes, *, routine: bool = False) -> None:
        """A routine copy is skipped if there is a recent one."""
        copies = self.of(name)
        if copies and routine and 0 <= time.time() - copies[0].seconds < INTERVAL:
            return
        if copies and copies[0].path.read_bytes() == raw:
            return
        stamp = max(time.time_ns(), int(copies[0].path.stem) + 1 if copies else 0)
        disk.replace(self.root / name / f"{stamp:019}.bak", raw)
        older = copies[NEWEST_KEPT - 1 :]
        first_of_day = {copy.when[:10]: copy for copy in older}
        spared = list(first_of_day.values())[:DAYS_KEPT]
        for copy in older:
            if copy not in spared:
                with suppress(OSError):  # it may be open elsewhere, and will go next time
                    copy.path.unlink()

    def last_saved(self, name: str) -> Backup | None:
        """Return the file as it was last saved, in case another program spoils or deletes it."""
        path = self.root / name / _LAST_SAVED
        try:
            stat = path.stat()
        except OSError:
            return None
        # No save waits for this copy to reach the disk, so a power cut may have emptied it.
        return Backup(name, path, stat.st_mtime) if stat.st_size else None

    def newest(self, name: str) -> Backup | None:
        return self.last_saved(name) or next(iter(self.of(name)), None)

    def note_saved(self, name: str, raw: bytes | None) -> None:
        path = self.root / name / _LAST_SAVED
        # The save itself is done, and must not be reported as failed.
        with suppress(OSError):
            if raw is None:
                retrying(path.unlink)
            else:
                disk.replace(path, raw, synced=False)
