"""One of a table's files, as it was last read."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from attrs import define

from fallen_tui.model.errors import Refusal
from fallen_tui.storage.copies import NOT_FETCHED
from fallen_tui.storage.disk import retrying
from fallen_tui.storage.documents import Document, NotASheet, load
from fallen_tui.storage.reader import LARGEST_FILE

Parser = Callable[[str, bytes], Document]


@define
class File:
    path: str  # within the table, as the disk spells it
    raw: bytes | None = None
    document: Document | None = None  # the last good state
    fault: str = ""
    foreign: bool = False
    copy_of: str = ""  # the name of the file that a sync tool made this from
    gone: bool = False
    placeholder: bool = False  # a sync tool has yet to fetch it

    def read(
        self, root: Path, name: str, *, placeholder: bool = False, parse: Parser = load
    ) -> bool:
        """Read it as the kind of file that `name` is. Return whether it has changed."""
        before = self.raw, self.fault
        self.raw, self.gone, self.placeholder = None, False, placeholder
        try:
            if placeholder:
                raise Refusal(NOT_FETCHED)
            self.raw = read_bytes(root / self.path)
            if self.raw != before[0]:
                self.document, self.fault, self.foreign = parse(name, self.raw), "", False
        except Refusal as error:
            self.fault = str(error)
            self.foreign = isinstance(error, NotASheet) and self.document is None
        return (self.raw, self.fault) != before


def read_bytes(path: Path) -> bytes:
    def opening() -> BinaryIO:
        return path.open("rb")

    try:
        # Elsewhere a refusal to open is for good, and waiting would slow every command.
        with retrying(opening) if sys.platform == "win32" else opening() as file:
            # Asking for the whole limit at once would allocate it for every file.
            size = os.fstat(file.fileno()).st_size or LARGEST_FILE  # a pipe has none
            return file.read(min(size, LARGEST_FILE) + 1)
    except OSError as error:
        raise Refusal(f"cannot be read ({error.strerror})") from None
