"""The content and the sample table that come with the program, and the content's cache."""

import copy
import pickle
import zlib
from collections import UserDict
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import tomli
from platformdirs import user_cache_path

from fallen_tui.model.content import Content
from fallen_tui.model.sections import SECTIONS, FieldSection
from fallen_tui.storage import disk
from fallen_tui.storage.codec import from_plain
from fallen_tui.storage.migrations import without_format


def folder() -> Path:
    return user_cache_path("fallen-tui", appauthor=False)


def _seal(stamp: str, data: bytes) -> bytes:
    return f"{stamp}{zlib.crc32(data):08x}\0".encode()


def from_cache(name: str) -> bytes | None:
    """Return what was kept under this name, unless the program has changed since."""
    with suppress(OSError):
        head, zero, data = (folder() / name).read_bytes().partition(b"\0")
        if head + zero == _seal(_stamp(), data):
            return data
    return None


def to_cache(name: str, data: bytes) -> bytes:
    with suppress(OSError):
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        disk.replace(folder() / name, _seal(_stamp(), data) + data, mode=0o600)
    return data


_PACKAGE = Path(__file__).parent.parent


def parse_content() -> Content:
    paths = sorted((_PACKAGE / "content").glob("*.toml"))
    files = [without_format(tomli.loads(path.read_text("utf-8"))) for path in paths]
    _fill_in_foes(files)
    content = Content()
    for file in files:
        content |= from_plain(file, Content)
    return content


def _fill_in_foes(files: list[dict[str, Any]]) -> None:
    """A foe with no track of its own takes the rest from its source, so the two cannot drift."""

    def entries(section: str) -> dict[str, Any]:
        return {key: one for file in files for key, one in file.get(section, {}).items()}

    people = {key: npc["stats"] for key, npc in entries("npcs").items() if "stats" in npc}
    sources = people | entries("creatures")
    for encounter in entries("encounters").values():
        for key, foe in encounter.get("foes", {}).items():
            if "boxes" not in foe:
                encounter["foes"][key] = sources[foe["source"]] | foe


@cache
def _stamp() -> str:
    """The stamp differs if the content does, or the code that reads and holds it."""
    parts = ("content", "model", "storage", "battlefields")
    paths = (
        p for part in parts for p in (_PACKAGE / part).rglob("*") if p.suffix in (".py", ".toml")
    )
    files = sorted((str(p), (stat := p.stat()).st_mtime_ns, stat.st_size) for p in paths)
    return str((files, SECTIONS))


class _PickledSections(UserDict[str, FieldSection]):
    """Sections stay unopened until they are used, since that imports their battlefield."""

    def __init__(self, sections: Mapping[str, FieldSection]) -> None:
        self._pickled = pickle.dumps(dict(sections))

    @cached_property
    def data(self) -> dict[str, FieldSection]:  # type: ignore[override]
        sections: dict[str, FieldSection] = pickle.loads(self._pickled)
        return sections

    def __deepcopy__(self, _: object) -> dict[str, FieldSection]:
        return copy.deepcopy(self.data)


def _pickled() -> bytes:
    content = parse_content()
    for encounter in content.encounters.values():
        encounter.sections = _PickledSections(encounter.sections)
    return pickle.dumps(content)


@cache
def builtin_content() -> Content:
    content: Content = pickle.loads(from_cache("content") or to_cache("content", _pickled()))
    return content


def sample_folder() -> Path:
    """The sample is only ever copied. Nothing can be saved in it."""
    return _PACKAGE / "sample"
