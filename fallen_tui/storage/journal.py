"""The journal: one JSON line for each command. Losing it costs history, never a character."""

import json
import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, groupby, islice
from pathlib import Path

from fallen_tui.model.journal import Record
from fallen_tui.storage import disk
from fallen_tui.storage.disk import retrying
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
    """Return None for a line that is damaged, or from a later version."""
    try:
        data = json.loads(line)
        record = from_json(data, Record) if data["format"] == 1 else None
    except (Malformed, ValueError, TypeError, KeyError, RecursionError):
        return None
    changes = record.changes if record else ()
    sound = all(0 <= n < 2**31 for one in changes for n in (one.index, one.start, one.rest))
    return record if sound else None


def _lines_backwards(path: Path) -> Iterator[bytes]:
    with suppress(OSError), path.open("rb") as file:
        rest, end = b"", file.seek(0, os.SEEK_END)
        while end:
            start = max(0, end - _BLOCK)
            file.seek(start)
            rest, *lines = (file.read(end - start) + rest).split(b"\n")
            yield from reversed(lines)
            end = start
        yield rest


def _append(path: Path, lines: list[bytes]) -> None:
    with path.open("ab+") as file:
        size = file.seek(0, os.SEEK_END)
        # A line torn by a crash must not swallow these.
        file.seek(max(0, size - 1))
        torn = file.read(1) not in (b"", b"\n")
        disk.write(file, b"\n" * torn + b"".join(line + b"\n" for line in lines))
        disk.empty_drive_cache(file.fileno())
    if not size:
        disk.sync_folder(path.parent)


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        # The newest lines wait here while the journal cannot be written, so that undo misses none.
        self._waiting = path.parent / "journal-waiting.jsonl"
        self.recent: deque[Record] = deque(maxlen=RECENT)
        self._size = 0

    def backwards(self) -> Iterator[Record]:
        """Return every record, newest first, reading only as far as the caller goes."""
        waiting = dict.fromkeys(_lines_backwards(self._waiting))
        written = (line for line in _lines_backwards(self.path) if line not in waiting)
        # A write that was tried again may have left its line twice.
        lines = (line for line, _ in groupby(filter(None, chain(waiting, written))))
        return filter(None, map(decode, lines))

    def size(self) -> int:
        total = 0
        for path in (self.path, self._waiting):
            with suppress(OSError):
                total += path.stat().st_size
        return total

    def behind(self) -> bool:
        return self.size() != self._size

    def refresh(self) -> bool:
        """Catch up with other writers. Return whether anything was new."""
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

    def append(self, line: str) -> bool:
        """Return False if the line has to wait. Raise OSError if it cannot be kept at all."""
        try:
            if self._waiting.exists():
                self._take_in_waiting()
            retrying(lambda: _append(self.path, [line.encode()]))
        except OSError:
            retrying(lambda: _append(self._waiting, [line.encode()]))
            return False
        return True

    def _take_in_waiting(self) -> None:
        lines = [line for line in retrying(self._waiting.read_bytes).split(b"\n") if line]
        # An earlier attempt may have been cut short.
        taken = set(islice(_lines_backwards(self.path), 2 * len(lines) + 2))
        retrying(lambda: _append(self.path, [line for line in lines if line not in taken]))
        retrying(self._waiting.unlink)
        disk.sync_folder(self.path.parent)
