"""The content and the sample table that come with the program."""

import os
import pickle
import sys
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path

from fallen_tui.model.content import Content
from fallen_tui.storage.codec import from_plain
from fallen_tui.storage.migrations import migrate

_PACKAGE = Path(__file__).parent.parent
# Parsing the content would be a third of start-up. The result is kept as bytecode is: inside the
# package, so no more open to tampering than the code, and simply skipped if that is read-only.
_CACHE = _PACKAGE / "__pycache__" / f"content.{sys.implementation.cache_tag}.pickle"


def parse_content() -> Content:
    content = Content()
    for path in sorted((_PACKAGE / "content").glob("*.toml")):
        content |= from_plain(migrate(tomllib.loads(path.read_text("utf-8")), Content), Content)
    return content


def _stamp() -> bytes:
    """Differs if the content does, or the code that reads and holds it."""
    entries = (e for name in ("content", "model", "storage") for e in os.scandir(_PACKAGE / name))
    files = ((e.name, e.stat().st_mtime_ns, e.stat().st_size) for e in entries if e.is_file())
    return f"{sorted(files)}\n".encode()


@cache
def builtin_content() -> Content:
    stamp = _stamp()
    # Whatever is wrong with the cache, the answer is to parse again.
    with suppress(Exception), _CACHE.open("rb") as file:
        if file.readline() == stamp and isinstance(cached := pickle.load(file), Content):
            return cached
    content = parse_content()
    with suppress(OSError):
        _CACHE.parent.mkdir(exist_ok=True)
        partial = _CACHE.with_suffix(f".{os.getpid()}")
        partial.write_bytes(stamp + pickle.dumps(content))
        partial.replace(_CACHE)
    return content


def sample_folder() -> Path:
    """A wheel carries the sample inside the package; a checkout has it beside."""
    packaged = _PACKAGE / "sample"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "sheets"
