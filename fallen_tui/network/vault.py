"""Small files that only their owner may read, in a folder that git ignores."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import frozen

from fallen_tui.model.errors import Refusal
from fallen_tui.storage import transaction
from fallen_tui.storage.retry import patiently


@frozen
class Vault:
    own: Path  # a `.fallen` folder
    name: str

    def path(self, file: str) -> Path:
        return self.own / self.name / file

    def files(self, pattern: str) -> list[str]:
        return sorted(path.name for path in (self.own / self.name).glob(pattern))

    def discard(self, file: str) -> None:
        with suppress(OSError):
            patiently(self.path(file).unlink)

    def write(self, file: str, raw: bytes) -> None:
        path = self.path(file)
        try:
            if not path.parent.is_dir():
                self.own.mkdir(parents=True, exist_ok=True)
                (self.own / ".gitignore").write_text("*\n", encoding="utf-8")
                path.parent.mkdir(mode=0o700, exist_ok=True)
            staged = transaction.staged(path)
            with open(staged, "wb", opener=lambda at, flags: os.open(at, flags, 0o600)) as out:
                out.write(raw)
                out.flush()
                os.fsync(out.fileno())
            transaction.install(path)
        except OSError as error:
            raise Refusal(f"Cannot write {path}: {error.strerror}.") from None

    def store(self, file: str, data: dict[str, Any]) -> None:
        self.write(file, json.dumps({"format": 1} | data).encode())

    def load(self, file: str) -> dict[str, Any]:
        """Empty if there is no such file, or it is damaged."""
        try:
            data = json.loads(patiently(self.path(file).read_bytes))
        except (FileNotFoundError, ValueError, RecursionError):
            return {}
        except OSError as error:
            raise Refusal(f"Cannot read {self.path(file)}: {error.strerror}.") from None
        return data if isinstance(data, dict) else {}
