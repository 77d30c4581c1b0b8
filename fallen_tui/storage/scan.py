"""What a table's files hold now, parsing only those that changed."""

import os
from contextlib import suppress
from functools import partial
from operator import is_
from pathlib import Path
from typing import Any

from fallen_tui.model.character import Character, private_file
from fallen_tui.model.content import Content
from fallen_tui.model.game import Problem
from fallen_tui.model.text import fold, printable, same_name, slug
from fallen_tui.storage.copies import is_named_for, original_of, stands_for, stated_id
from fallen_tui.storage.file import File
from fallen_tui.storage.file_kinds import CAMPAIGN, FOLDERS, class_of, key_of, owner_of
from fallen_tui.storage.private_files import SheetFiles

_GONE = "the file has gone; put it back, or restore it from its backups"
Listing = dict[str, tuple[int, ...]]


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
        return f"{news}; importing it compares the two"
    return f"{news}; move what you need into that file, and delete this one"


class Scan:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: dict[str, File] = {}
        self._folders = {folder: str(root / folder) for folder in FOLDERS}
        self._listing: Listing = {}
        self._ignored: list[str] = []
        self._characters: dict[str, tuple[list[object], Character]] = {}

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
        """Return whether anything differs. Timestamps are coarse, so writers ask for thorough."""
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
                file = self.files.setdefault(name, File(path))
                file.path = path
                changed |= file.read(self.root, name, placeholder=not stamps[path])
                if file.raw is None:
                    self.distrust(path)  # It may only have been busy.
        for name in self.files.keys() - paths.keys():
            file = self.files[name]
            changed |= not file.gone
            file.raw, file.fault, file.gone, file.placeholder = None, _GONE, True, False
            if file.document is None or owner_of(name) != name:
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

        present = {name for name, file in self.files.items() if not file.gone}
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

    def distrust(self, path: str) -> None:
        """Read it again at the next refresh, even if it then has the stamp that was last seen."""
        self._listing.pop(path, None)

    def sheet(self, name: str) -> SheetFiles:
        private = private_file(key_of(name))
        return SheetFiles(name, *(self.files.get(one) or File(one) for one in (name, private)))

    def models(self) -> dict[str, Any]:
        """Return what is in play. A character is put together from their two files."""
        return {
            name: self._character(name) if class_of(name) is Character else file.document.model
            for name, file in self.files.items()
            if file.document and not file.copy_of and owner_of(name) == name
        }

    def _character(self, name: str) -> Character:
        """It stays the same object while its files do, so that views of it can be used again."""
        files = self.sheet(name)
        parts: list[object] = [files.sheet.document, files.private.document, files.private.fault]
        if name not in self._characters or not all(map(is_, self._characters[name][0], parts)):
            self._characters[name] = parts, files.character()
        return self._characters[name][1]

    def problems(self) -> tuple[Problem, ...]:
        found = [Problem(printable(path), _why_ignored(path), False) for path in self._ignored]
        for name, file in sorted(self.files.items()):
            owner = self.files.get(owner_of(name))
            if file.copy_of:
                found.append(Problem(file.path, _why_left_out(file), False, copy_of=file.copy_of))
            elif owner is None:
                advice = f"ignored, since there is no sheet called {owner_of(name)}"
                found.append(Problem(name, advice, False))
            elif file.fault and not file.foreign:
                found.append(Problem(name, file.fault, absent=file.document is None))
            elif file.document:
                found += [Problem(name, note, fatal=False) for note in file.document.notes()]
                found += self.sheet(name).warnings() if class_of(name) is Character else []
        return tuple(found)
