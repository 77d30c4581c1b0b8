"""Small files that only their owner may read, in a folder that git ignores."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from attrs import frozen

from fallen_tui.model.errors import Refusal
from fallen_tui.storage import disk, lock
from fallen_tui.storage.disk import retrying
from fallen_tui.storage.folder import make_ignored_folder
from fallen_tui.storage.json_codec import Malformed, from_json, to_json

T = TypeVar("T")


@frozen
class PrivateFolder:
    own: Path  # a `.fallen` folder
    name: str

    def path(self, file: str) -> Path:
        return self.own / self.name / file

    def files(self, pattern: str) -> list[str]:
        return sorted(path.name for path in (self.own / self.name).glob(pattern))

    def discard(self, file: str) -> None:
        with suppress(OSError):
            retrying(self.path(file).unlink)

    def write(self, file: str, raw: bytes) -> None:
        path = self.path(file)
        try:
            if not path.parent.is_dir():
                make_ignored_folder(self.own)
                disk.make_folder(path.parent, 0o700)
            disk.replace(path, raw, mode=0o600)
        except OSError as error:
            raise Refusal(f"Cannot write {path}: {error.strerror}.") from None

    def store(self, file: str, record: object) -> None:
        self.write(file, json.dumps({"format": 1} | to_json(record)).encode())

    def load(self, file: str, cls: type[T]) -> T | None:
        """Return None if there is no such file, or it is damaged."""
        try:
            data = json.loads(retrying(self.path(file).read_bytes))
            return from_json(data, cls) if data else None
        except (FileNotFoundError, ValueError, RecursionError, Malformed):
            return None
        except OSError as error:
            raise Refusal(f"Cannot read {self.path(file)}: {error.strerror}.") from None

    def lock(self, file: str, seconds: float) -> lock.Release | None:
        try:
            return lock.acquire(self.path(file), seconds, private=True)
        except OSError as error:
            raise Refusal(f"Cannot lock {self.path(file)}: {error.strerror}.") from None
