"""The content and the sample table that come with the program."""

import os
import pickle
import tomllib
from functools import cache
from pathlib import Path

from fallen_tui.model.content import Content
from fallen_tui.storage.cache import kept
from fallen_tui.storage.codec import from_plain
from fallen_tui.storage.migrations import migrate

_PACKAGE = Path(__file__).parent.parent


def parse_content() -> Content:
    content = Content()
    for path in sorted((_PACKAGE / "content").glob("*.toml")):
        content |= from_plain(migrate(tomllib.loads(path.read_text("utf-8")), Content), Content)
    return content


def _stamp() -> str:
    """Differs if the content does, or the code that reads and holds it."""
    entries = (e for name in ("content", "model", "storage") for e in os.scandir(_PACKAGE / name))
    files = ((e.name, e.stat().st_mtime_ns, e.stat().st_size) for e in entries if e.is_file())
    return str(sorted(files))


@cache
def builtin_content() -> Content:
    content: Content = pickle.loads(
        kept("content", _stamp(), lambda: pickle.dumps(parse_content()))
    )
    return content


def sample_folder() -> Path:
    """A wheel carries the sample inside the package; a checkout has it beside."""
    packaged = _PACKAGE / "sample"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "sheets"
