"""What a table's files hold now, parsing only those that changed."""

import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from attrs import define

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Problem
from fallen_tui.model.text import fold, printable, same_name, slug
from fallen_tui.storage.copies import NOT_FETCHED, is_named_for, original_of, stands_for, stated_id
from fallen_tui.storage.disk import retrying
from fallen_tui.storage.documents import Document, NotASheet, load
from fallen_tui.storage.file_kinds import CAMPAIGN, FOLDERS, class_of, key_of
from fallen_tui.storage.reader import LARGEST_FILE

MISSING = "the file has gone; put it back, or see `fallen restore`"
Listing = dict[str, tuple[int, ...]]


@define
class File:
    path: str  # within the table, as the disk spells it
    raw: bytes | None = None
    document: Document | None = None  # the last good state
    fault: str = ""
    foreign: bool = False
    copy_of: str = ""  # the name of the file that a sync tool made this from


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


def _is_document(name: str, entry: os.DirEntry[str]) -> bool:
    """Editors and macOS leave files of their own whose names start with a dot or a tilde."""
    if not name.lower().endswith(".toml") or name[0] in ".~":
        return False
    try:
        return entry.is_file() or (entry.is_symlink() and not Path(entry).exists())
    except OSError:
        return False


def _why_ignored(path: str) -> str:
    if path != printable(path):
        return "ignored, since its name has characters that cannot be shown; rename it"
    return f"ignored, since only letter case tells it from {fold(path)}; rename it"


def _why_left_out(file: File) -> str:
    news = f"left out of play, since it looks like a conflict copy of {file.copy_of}"
    if class_of(file.copy_of) is Character:
        return f"{news}; `fallen import` or ! on a screen compares the two"
    return f"{news}; move what you need into that file, and delete this one"


class Scan:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: dict[str, File] = {}
        self._folders = {folder: str(root / folder) for folder in FOLDERS}
        self._listing: Listing = {}
        self._ignored: list[str] = []

    def _list(self) -> Listing:
        listing: Listing = {}
        for folder, path in self._folders.items():
            with suppress(OSError), os.scandir(path) as entries:
                for entry in entries:
                    name = stands_for(entry.name) or entry.name
                    if not _is_document(name, entry):
                        continue
                    within = f"{folder}/{name}".lstrip("/")
                    if name != entry.name:
                        listing.setdefault(within, ())  # A placeholder has no stamp.
                        continue
                    with suppress(OSError):
                        stat = entry.stat(follow_symlinks=entry.is_file())
                        stamp = stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino
                        listing[within] = stamp
        return listing

    def refresh(self, *, thorough: bool) -> bool:
        """Returns whether anything differs. Timestamps are coarse, so writers ask for thorough."""
        stamps = self._list()
        if stamps == self._listing and not thorough:
            return False
        before, self._listing = {} if thorough else self._listing, dict(stamps)
        paths = {fold(path): path for path in sorted(stamps) if path == printable(path)}
        ignored = sorted(stamps.keys() - paths.values())
        changed, self._ignored = ignored != self._ignored, ignored
        for name, path in paths.items():
            file = self.files.get(name)
            if not file or file.fault or file.path != path or stamps[path] != before.get(path):
                changed |= self._read(name, path)
        for name in self.files.keys() - paths.keys():
            file = self.files[name]
            changed |= file.fault != MISSING
            file.raw, file.fault = None, MISSING
            if file.document is None:
                del self.files[name]
        if changed:
            self._find_copies()
        return changed

    def _find_copies(self) -> None:
        def alike(file: File, name: str) -> bool:
            one, other = (f.document and f.document.model for f in (file, self.files[name]))
            names = getattr(one, "name", ""), getattr(other, "name", "")
            if isinstance(one, Content) and isinstance(other, Content):
                return 2 * len(one.ids() & other.ids()) > len(one.ids() | other.ids())
            own_kind = name == CAMPAIGN and not isinstance(one, Character)
            return own_kind or (all(names) and same_name(*names))

        present = {name for name, file in self.files.items() if file.fault != MISSING}
        for name, file in list(self.files.items()):
            if name in present:
                original = original_of(name, present, partial(alike, file))
                file.copy_of = original if original and not self._is_ours(name, file) else ""
            elif file.copy_of:
                del self.files[name]

    def _is_ours(self, name: str, file: File) -> bool:
        """A file that the program has named or saved is no copy, whatever it looks like."""
        key, document = key_of(name), file.document
        if document and is_named_for(key, getattr(document.model, "name", "/")):
            return file.path == name
        saved = (self.root / ".fallen" / "backups" / name).is_dir() and key == slug(key)
        return saved or bool(document and stated_id(document.source.data) == key)

    def _read(self, name: str, path: str) -> bool:
        file = self.files.setdefault(name, File(path))
        before, file.path = (file.raw, file.fault), path
        try:
            file.raw = None
            if not self._listing[path]:
                raise Refusal(NOT_FETCHED)
            file.raw = read_bytes(self.root / path)
            if file.raw != before[0]:
                file.document, file.fault, file.foreign = load(name, file.raw), "", False
        except Refusal as error:
            file.fault = str(error)
            file.foreign = isinstance(error, NotASheet) and file.document is None
        if file.raw is None:
            self.distrust(path)  # it may only have been busy
        return (file.raw, file.fault) != before

    def distrust(self, path: str) -> None:
        """Read it again at the next refresh, even if it then has the stamp that was last seen."""
        self._listing.pop(path, None)

    def models(self) -> dict[str, Any]:
        files = self.files.items()
        return {name: f.document.model for name, f in files if f.document and not f.copy_of}

    def problems(self) -> tuple[Problem, ...]:
        found = [Problem(printable(path), _why_ignored(path), False) for path in self._ignored]
        for name, file in sorted(self.files.items()):
            if file.copy_of:
                found.append(Problem(file.path, _why_left_out(file), False, copy_of=file.copy_of))
            elif file.fault and not file.foreign:
                found.append(Problem(name, file.fault, absent=file.document is None))
            elif file.document:
                found += [Problem(name, note, fatal=False) for note in file.document.unknown]
        return tuple(found)
