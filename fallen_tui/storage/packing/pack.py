"""Writing a table's archive."""

import io
import os
import time
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import fold, printable
from fallen_tui.storage import disk, documents
from fallen_tui.storage.copies import NOT_FETCHED, placeholders
from fallen_tui.storage.file import read_bytes
from fallen_tui.storage.file_kinds import FOLDERS
from fallen_tui.storage.folder import Folder
from fallen_tui.storage.packing.contents import (
    JOURNALS,
    check_limits,
    is_clutter,
    note_on_left_out,
    refusing,
    travels,
)

_ZIP_BEGINS = (1980, 1, 1, 0, 0, 0)


def _listed(root: Path) -> Iterator[str]:
    """Name what is at the top of the table, and in its own folders."""
    for folder in FOLDERS:
        for name in sorted(placeholders(root / folder)):
            if name in FOLDERS or travels(f"{folder}/{name}".lstrip("/")):
                raise Refusal(f"{root / folder / name}: {NOT_FETCHED}. No archive was made.")
        for path in sorted((root / folder).iterdir()) if (root / folder).is_dir() else ():
            if folder or not (path.is_dir() and fold(path.name) == "exports"):
                yield f"{folder}/{path.name}".lstrip("/")


def _is_the_tables(root: Path, name: str) -> bool:
    """A file that cannot be parsed is kept, but one that is another program's is not."""
    path = root / name
    if not travels(name) or name != printable(name) or (path.exists() and not path.is_file()):
        return False
    try:
        if "/" not in name:
            documents.load(fold(name), read_bytes(path))
    except Refusal as error:
        return not isinstance(error, documents.NotASheet)
    return True


def _gather(folder: Folder) -> tuple[dict[str, tuple[bytes, float]], list[str]]:
    """Return each file's bytes and time by its name, and the names of what is left out."""
    root = folder.root
    found = [name for name in _listed(root) if not is_clutter(name) and name not in FOLDERS]
    paths = {name: root / name for name in found if _is_the_tables(root, name)}
    if not paths:
        raise Refusal(f"There is nothing at {root} to save yet.")
    left_out = [name for name in found if name not in paths]
    paths |= {name: root / name for name in JOURNALS if (root / name).exists()}
    # One backup of each file keeps a deleted sheet within reach, and its id from anyone new.
    for backup in filter(None, map(folder.backups.newest, folder.backups.names())):
        paths[backup.path.relative_to(root).as_posix()] = backup.path
    check_limits(root, len(paths), sum(p.stat().st_size for p in paths.values() if p.exists()))
    files = {JOURNALS[0]: (b"", time.time())}  # Even when empty, it marks the folder as a table.
    for name, path in paths.items():
        with refusing(f"No archive was made, since {path} cannot be read"):
            files[name] = disk.retrying(path.read_bytes), path.stat().st_mtime
    return files, left_out


def pack(folder: Folder, name: str, path: Path) -> str:
    """Write the archive whole or not at all. Return a note on anything that was left out."""
    # A folder that nobody has saved in has no lock yet, and a read-only one can have none.
    if not os.access(folder.own, os.W_OK):
        with refusing(f"Cannot read {folder.root}"):
            files, left_out = _gather(folder)
    if os.access(folder.own, os.W_OK):  # It is asked again, since a first save may have begun.
        with folder.locked(), refusing(f"Cannot read {folder.root}"):
            files, left_out = _gather(folder)
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for within, (raw, seconds) in files.items():
            entry = ZipInfo(f"{name}/{within}", max(time.localtime(seconds)[:6], _ZIP_BEGINS))
            archive.writestr(entry, raw, ZIP_DEFLATED)
    with refusing(f"Cannot write {path}"):
        disk.replace(path, packed.getvalue(), mode=0o600)
    return note_on_left_out([name for name in left_out if not name.lower().endswith(".zip")])
