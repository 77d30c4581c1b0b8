"""Earlier copies of a table's files, kept in bounded number."""

import time
from datetime import datetime
from pathlib import Path

from attrs import frozen

KEPT = 30
INTERVAL = 600  # seconds between routine copies of one file


@frozen
class Backup:
    name: str  # of the file that it is a copy of
    path: Path

    @property
    def seconds(self) -> float:
        return int(self.path.stem) / 1e9

    @property
    def when(self) -> str:
        return f"{datetime.fromtimestamp(self.seconds):%Y-%m-%d %H:%M:%S}"


@frozen
class Backups:
    root: Path

    def of(self, name: str) -> list[Backup]:
        """Newest first."""
        copies = [path for path in (self.root / name).glob("*.bak") if path.stem.isdecimal()]
        return [Backup(name, path) for path in sorted(copies, key=lambda p: -int(p.stem))]

    def names(self) -> list[str]:
        folders = {path.parent for path in self.root.rglob("*.bak")}
        return sorted(folder.relative_to(self.root).as_posix() for folder in folders)

    def keep(self, name: str, raw: bytes, *, routine: bool = False) -> None:
        """A routine copy is skipped if there is a recent one."""
        copies = self.of(name)
        if copies and routine and time.time() - copies[0].seconds < INTERVAL:
            return
        if copies and copies[0].path.read_bytes() == raw:
            return
        stamp = max(time.time_ns(), int(copies[0].path.stem) + 1 if copies else 0)
        partial = self.root / name / "partial"
        partial.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(raw)
        partial.replace(partial.with_name(f"{stamp}.bak"))
        for old in copies[KEPT - 1 :]:
            old.path.unlink(missing_ok=True)
