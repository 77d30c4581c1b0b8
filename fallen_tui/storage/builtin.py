"""The content and the sample table that come with the program."""

import pickle
import tomllib
from functools import cache
from pathlib import Path

from fallen_tui.model.content import Content
from fallen_tui.storage.cache import cached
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
    parts = ("content", "model", "storage", "fields")
    paths = (
        p for part in parts for p in (_PACKAGE / part).rglob("*") if p.suffix in (".py", ".toml")
    )
    return str(sorted((str(p), (stat := p.stat()).st_mtime_ns, stat.st_size) for p in paths))


@cache
def builtin_content() -> Content:
    content: Content = pickle.loads(
        cached("content", _stamp(), lambda: pickle.dumps(parse_content()))
    )
    return content


def sample_folder() -> Path:
    """A wheel carries the sample inside the package; a checkout has it beside."""
    packaged = _PACKAGE / "sample"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "sheets"
