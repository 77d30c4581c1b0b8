"""A long campaign's past, kept parsed in the user's cache folder for the next start."""

import pickle
import zlib
from pathlib import Path

from fallen_tui.storage.builtin import from_cache, to_cache
from fallen_tui.storage.documents import Document, load

# Sheets and private files are few, and their secrets are never copied out of the table.
_KEPT = ("sessions/", "npcs/", "missions/", "fronts/", "encounters/")
_WORTH_KEEPING = 40  # files that had to be parsed


class ParsedFiles:
    """An entry is used only for the very bytes that it was made from."""

    def __init__(self, root: Path, *, used: bool) -> None:
        self._name = f"table-{zlib.crc32(bytes(root.absolute())):08x}"
        kept = from_cache(self._name) if used else None
        self._old: dict[tuple[str, bytes], Document] = pickle.loads(kept) if kept else {}
        self._new: dict[tuple[str, bytes], Document] | None = {} if used else None

    def load(self, name: str, raw: bytes) -> Document:
        document = self._old.get((name, raw)) or load(name, raw)
        if self._new is not None and name.startswith(_KEPT):
            self._new[name, raw] = document
        return document

    def keep(self) -> None:
        if self._new and len(self._new.keys() - self._old.keys()) >= _WORTH_KEEPING:
            to_cache(self._name, pickle.dumps(self._new))
