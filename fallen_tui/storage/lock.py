"""An exclusive lock on a file, which the system frees if its holder dies."""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from filelock import BaseFileLock

Release = Callable[[], None]
_NO_LOCKS = (errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOLCK)


def acquire(path: Path, seconds: float, *, private: bool = False) -> Release | None:
    """Return None if another program held it all that time. `private` is for its owner alone."""
    import filelock  # slow to load, and reading a table takes no lock

    def take(lock: "BaseFileLock") -> Release | None:
        try:
            lock.acquire()
        except filelock.Timeout:
            return None
        return lock.release

    options: dict[str, Any] = {"timeout": seconds, "poll_interval": 0.005, "thread_local": False}
    if private:
        options["mode"] = 0o600
    try:
        # Other processes may be waiting on this file, so it is never deleted.
        return take(filelock.FileLock(path, preserve_lock_file=True, **options))
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise
    # On a file system that has no locks, a second file's being there is the lock.
    return take(filelock.SoftFileLock(path.with_suffix(".held"), **options))
