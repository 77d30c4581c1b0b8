"""What is slow to make at start-up, kept in the user's cache folder."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from fallen_tui.storage import disk


def folder() -> Path:
    return user_cache_path("fallen-tui", appauthor=False)


def cached(name: str, stamp: str, make: Callable[[], bytes]) -> bytes:
    """Return what `make` last gave under this name, unless the stamp has changed."""

    def seal(data: bytes) -> bytes:
        return f"{stamp}{zlib.crc32(data):08x}\0".encode()

    with suppress(OSError):
        head, zero, data = (folder() / name).read_bytes().partition(b"\0")
        if head + zero == seal(data):
            return data
    data = make()
    with suppress(OSError):
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        disk.replace(folder() / name, seal(data) + data)
    return data
