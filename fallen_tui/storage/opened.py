"""The tables that this user has opened. Each has a note of its own, so writers need no lock."""

import json
import os
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fallen_tui.model.errors import Refusal
from fallen_tui.storage import disk, settings


class Opened(NamedTuple):
    when: int  # in nanoseconds
    root: Path


def _folder() -> Path:
    return settings.home() / "tables"


def note(root: Path) -> None:
    """A table is never kept from opening by a note that cannot be written."""
    with suppress(OSError):
        real = root.resolve()
        written = json.dumps({"format": 1, "folder": str(real), "opened": time.time_ns()})
        name = f"{zlib.crc32(os.fsencode(real)):08x}.json"
        disk.replace(_folder() / name, written.encode(), synced=False)


def _notes() -> Iterator[tuple[Path, Opened]]:
    for path in _folder().glob("[!.]*.json"):
        with suppress(OSError, ValueError, TypeError, KeyError):
            data = json.loads(path.read_bytes())
            yield path, Opened(int(data["opened"]), Path(data["folder"]))


def newest_first() -> list[Opened]:
    return sorted((table for _, table in _notes()), reverse=True)


def forget(root: Path) -> None:
    try:
        for path in [path for path, table in _notes() if table.root == root]:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot change the list in {_folder()}: {error.strerror}.") from None
