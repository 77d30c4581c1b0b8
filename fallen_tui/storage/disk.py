"""Writing so that it outlasts a power cut, and waiting out another program's hold on a file.

A file's bytes and its name reach the disk separately, and the name is part of its folder.
Windows will not replace or delete a file that is open elsewhere, nor open one that is being
replaced. Other terminals, virus scanners and indexers all open files for a moment.
"""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

T = TypeVar("T")

# Not for Windows alone: its rules reach any system that mounts one of its shares or drives.
RETRIES = 20
PAUSE_SECONDS = 0.025


def retrying(action: Callable[[], T]) -> T:
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return action()
        time.sleep(PAUSE_SECONDS)
    return action()


# Some network and FUSE file systems cannot sync a folder.
_UNSUPPORTED = (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS, errno.EBADF, errno.EACCES, errno.EPERM)


def write(file: BinaryIO, raw: bytes) -> None:
    file.write(raw)
    file.flush()
    os.fsync(file.fileno())


def empty_drive_cache(descriptor: int) -> None:
    """On macOS, fsync only hands data to the drive. This is slow, and covers all earlier syncs."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    # Windows cannot open a folder. NTFS logs names in order, and a file's sync writes that log.
    if sys.platform == "win32":
        return
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
            empty_drive_cache(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in _UNSUPPORTED:
            raise


def make_folder(folder: Path, mode: int = 0o777) -> None:
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(mode, parents=True, exist_ok=True)
    for path in missing:
        sync_folder(path.parent)


def staged(path: Path) -> Path:
    return path.with_name(f".{path.name}.new")


def stage(path: Path, raw: bytes, *, mode: int = 0o666, synced: bool = True) -> None:
    """Write beside the file. `mode` is for a new one, since one that exists keeps its own."""
    make_folder(path.parent)
    with open(staged(path), "wb", opener=partial(os.open, mode=mode)) as file:
        # Windows's only mode is read-only, and a copy with that could not be cleared away.
        if sys.platform != "win32":
            with suppress(OSError):
                os.fchmod(file.fileno(), stat.S_IMODE(path.stat().st_mode))
        if synced:
            write(file, raw)
        else:
            file.write(raw)


def install(path: Path) -> None:
    retrying(lambda: staged(path).replace(path))


def replace(path: Path, raw: bytes, *, mode: int = 0o666, synced: bool = True) -> None:
    """Replace one file, whole or not at all."""
    try:
        stage(path, raw, mode=mode, synced=synced)
        install(path)
    except OSError:
        with suppress(OSError):
            staged(path).unlink()
        raise
    if synced:
        sync_folder(path.parent)
