"""Results that are slow to make at start-up, kept as Python keeps bytecode.

They lie inside the package, so they are no more open to tampering than its code. If that is
read-only, they are simply made again each time.
"""

import builtins
import marshal
import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent.parent / "__pycache__" / f"kept.{sys.implementation.cache_tag}"
_plain_compile = compile


def kept(name: str, stamp: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returned when it was last called under this name, if the stamp is the same."""

    def seal(data: bytes) -> bytes:
        return f"{stamp}{zlib.crc32(data):08x}\0".encode()

    with suppress(OSError), open(f"{FOLDER}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
        head, zero, data = file.readall().partition(b"\0")
        if head + zero == seal(data):
            return data
    data = make()
    with suppress(OSError):
        FOLDER.mkdir(parents=True, exist_ok=True)
        partial = FOLDER / f"partial.{os.getpid()}.{id(data)}"
        partial.write_bytes(seal(data) + data)
        partial.replace(FOLDER / name)
    return data


def _compile(source: Any, filename: Any, *arguments: Any, **options: Any) -> Any:
    def make() -> Any:
        return _plain_compile(source, filename, *arguments, **options)

    if not (isinstance(source, str) and str(filename).startswith("<attrs generated")):
        return make()
    name = f"{zlib.crc32(filename.encode()):08x}"
    return marshal.loads(kept(name, filename + source, lambda: marshal.dumps(make())))


def keep_generated_methods() -> None:
    """attrs writes each class's methods as source, and compiling that is half of importing it.

    Should attrs stop doing so in this way, start-up is slower and nothing else changes.
    """
    # Its own classes are made as it is imported, before there is a module in which to shadow it.
    builtins.compile = _compile
    try:
        import attrs  # noqa: F401
    finally:
        builtins.compile = _plain_compile
    if module := sys.modules.get("attr._make"):
        vars(module)["compile"] = _compile
