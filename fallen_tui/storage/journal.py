"""The journal: one JSON line for each command. Losing it costs history, never a character."""

import json
import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from fallen_tui.model.journal import Record
from fallen_tui.storage.json_codec import Malformed, from_json, to_json

RECENT = 300
_BLOCK = 1 << 16


def encode(record: Record) -> str:
    written = {k: v for k, v in to_json(record).items() if v or (k == "public" and v is not None)}
    for change in written.get("changes", ()):
        if not (change["start"] or change["rest"]):
            del change["start"], change["rest"]
    return json.dumps({"format": 1} | written, separators=(",", ":"))


def decode(line: bytes | str) -> Record | None:
    """None for a line that is damaged, or from a later version."""
    try:
        data = json.loads(line)
        record = from_json(data, Record) if data["format"] == 1 else None
    except (Malformed, ValueError, TypeError, KeyError, RecursionError):
        return None
    changes = record.changes if record else ()
    sound = all(0 <= n < 2**31 for one in changes for n in (one.index, one.start, one.rest))
    return record if sound else None


def _lines_backwards(file: BinaryIO, end: int) -> Iterator[bytes]:
    rest = b""
    while end:
        start = max(0, end - _BLOCK)
        file.seek(start)
        rest, *lines = (file.read(end - start) + rest).split(b"\n")
        yield from reversed(lines)
        end = start
    yield rest


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.recent: deque[Record] = deque(maxlen=RECENT)
        self._size = 0

    def backwards(self) -> Iterator[Record]:
        """Every record, newest first, read only as far as the caller goes."""
        with suppress(OSError), self.path.open("rb") as file:
            yield from filter(None, map(decode, _lines_backwards(file, file.seek(0, os.SEEK_END))))

    def size(self) -> int:
        try:
            return self.path.stat().st_size
        except OSError:
            return 0

    def refresh(self) -> bool:
        """Catch up with other writers. Returns whether anything was new."""
        size = self.size()
        if size == self._size:
            return False
        self._size = size
        newest = self.recent[-1].id if self.recent else None
        fresh = []
        for record in islice(self.backwards(), RECENT):
            if record.id == newest:
                break
            fresh.append(record)
        else:
            self.recent.clear()
        self.recent.extend(reversed(fresh))
        return True

    def append(self, line: str) -> None:
        with self.path.open("ab+") as file:
            # A line torn by a crash must not swallow this one.
            file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
            torn = file.read(1) not in (b"", b"\n")
            file.write(b"\n" * torn + line.encode() + b"\n")
