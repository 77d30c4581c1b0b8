"""Results that are slow to make at start-up, kept as Python keeps bytecode.

They lie inside the package, so they are no more open to tampering than its code. If that is
read-only, they are simply made again each time.
"""

import marshal
import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import CodeType

FOLDER = Path(__file__).parent.parent / "__pycache__" / f"kept.{sys.implementation.cache_tag}"


def kept(name: str, stamp: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returned when it was last called under this name, if the stamp is the same."""
    path = FOLDER / name

    def seal(data: bytes) -> bytes:
        return f"{stamp}{zlib.crc32(data):08x}\0".encode()

    with suppress(OSError):
        head, zero, data = path.read_bytes().partition(b"\0")
        if head + zero == seal(data):
            return data
    data = make()
    with suppress(OSError):
        FOLDER.mkdir(parents=True, exist_ok=True)
        partial = FOLDER / f"partial.{os.getpid()}.{id(data)}"
        partial.write_bytes(seal(data) + data)
        partial.replace(path)
    return data


def _recall(source: str, filename: str, mode: str) -> CodeType:
    name = f"{zlib.crc32(filename.encode()):08x}"
    made = kept(name, filename + source, lambda: marshal.dumps(compile(source, filename, mode)))
    code: CodeType = marshal.loads(made)
    return code


def keep_generated_methods() -> None:
    """attrs writes each class's methods as source, and compiling that is half of importing it.

    This shadows `compile` in its module. Should attrs stop calling it there, start-up is slower
    and nothing else changes.
    """
    import attrs  # noqa: F401

    if module := sys.modules.get("attr._make"):
        vars(module)["compile"] = _recall
