"""Waiting out another program's hold on a file.

Windows will not replace or delete a file that is open elsewhere, nor open one that is being
replaced. Other terminals, virus scanners and indexers all open files for a moment.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

# Not for Windows alone: its rules reach any system that mounts one of its shares or drives.
RETRIES = 20
PAUSE_SECONDS = 0.025


def patiently(action: Callable[[], T]) -> T:
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return action()
        time.sleep(PAUSE_SECONDS)
    return action()
