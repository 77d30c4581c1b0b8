"""The journal: one JSON line for each command. Losing it costs history, never a character."""

import json
import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from attrs import asdict, fields_dict

from fallen_tui.model.journal import Change, Record

RECENT = 300
_BLOCK = 1 << 16
_RECORD_KEYS, _CHANGE_KEYS = list(fields_dict(Record)), list(fields_dict(Change))


def encode(record: Record) -> str:
    written = {k: v for k, v in asdict(record).items() if v or (k == "public" and v is not None)}
    for change in written.get("changes", ()):
        if not (change["start"] or change["rest"]):
            del change["start"], change["rest"]
    return json.dumps({"format": 1} | written, separators=(",", ":"))


def decode(line: bytes | str) -> Record | None:
    """None for a line that is damaged, or from a later version."""
    try:
        data = json.loads(line)
        if data["format"] != 1:
            return None
        record = Record(**_known(_RECORD_KEYS, data))
        record.changes = [Change(**_known(_CHANGE_KEYS, one)) for one in data.get("changes", [])]
        return record if _is_sound(record) else None
    except (ValueError, TypeError, KeyError, RecursionError):
        return None


def _known(keys: list[str], data: dict[str, Any]) -> dict[str, Any]:
    """A later version may have added keys."""
    return {key: data[key] for key in keys if key in data}


def _is_sound(record: Record) -> bool:
    texts = [record.id, record.at, record.seat, record.who, record.verb, record.text]
    texts += [record.action, *record.warnings, "" if record.public is None else record.public]
    for change in record.changes:
        texts += [change.document, *change.path]
        numbers = change.index, change.start, change.rest
        if not all(isinstance(number, int) and 0 <= number < 2**31 for number in numbers):
            return False
    return all(isinstance(text, str) for text in texts)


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
