"""An exclusive lock on a file, which the system frees if its holder dies."""

import errno
import sys
import time
from collections.abc import Callable
from pathlib import Path

Release = Callable[[], None]
_POLL_SECONDS = 0.005


def acquire(path: Path, seconds: float) -> Release | None:
    """None if another program held it for all that time."""
    if sys.platform != "win32":
        # Importing filelock would add a sixth to `fallen do`, and this is all that it would do.
        try:
            return _flock(path, seconds)
        except OSError as error:
            if error.errno not in (errno.ENOSYS, errno.ENOTSUP, errno.ENOLCK):
                raise
            return _by_library(path.with_suffix(".held"), seconds, soft=True)
    return _by_library(path, seconds, soft=False)


def _by_library(path: Path, seconds: float, *, soft: bool) -> Release | None:
    """A soft lock is for a file system that has no locks: the file's being there is the lock."""
    from filelock import FileLock, SoftFileLock, Timeout

    lock = (SoftFileLock if soft else FileLock)(path)
    try:
        lock.acquire(timeout=seconds, poll_interval=_POLL_SECONDS)
    except Timeout:
        return None
    return lock.release


if sys.platform != "win32":
    import fcntl

    def _flock(path: Path, seconds: float) -> Release | None:
        deadline, file = time.monotonic() + seconds, path.open("ab", buffering=0)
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
