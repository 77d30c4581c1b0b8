"""An exclusive lock on a file, which the system frees if its holder dies."""

import errno
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

Release = Callable[[], None]
_POLL_SECONDS = 0.005
_NO_LOCKS = (errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOLCK)


def acquire(path: Path, seconds: float, *, private: bool = False) -> Release | None:
    """None if another program held it for all that time. A private file is for its owner alone."""
    if sys.platform != "win32":
        # Importing filelock would add a sixth to `fallen do`, and this is all that it would do.
        try:
            return _flock(path, seconds, 0o600 if private else 0o666)
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
            return _by_library(path.with_suffix(".held"), seconds, soft=True, private=private)
    return _by_library(path, seconds, soft=False, private=private)


def _by_library(path: Path, seconds: float, *, soft: bool, private: bool) -> Release | None:
    """A soft lock is for a file system that has no locks: the file's being there is the lock."""
    from filelock import FileLock, SoftFileLock, Timeout

    kind = SoftFileLock if soft else FileLock
    lock = kind(path, mode=0o600) if private else kind(path)
    try:
        lock.acquire(timeout=seconds, poll_interval=_POLL_SECONDS)
    except Timeout:
        return None
    return lock.release


if sys.platform != "win32":
    import fcntl

    def _flock(path: Path, seconds: float, mode: int) -> Release | None:
        deadline = time.monotonic() + seconds
        file = os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, mode), "ab", buffering=0)
        try:
            while True:
                try:
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    return file.close
                except BlockingIOError:
                    if time.monotonic() > deadline:
                        break
                    time.sleep(_POLL_SECONDS)
        except BaseException:
            file.close()
            raise
        file.close()
        return None
