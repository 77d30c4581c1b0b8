"""What a table's files hold now, parsing only those that changed."""

import os
import time
from contextlib import suppress
from functools import lru_cache, partial
from operator import is_
from pathlib import Path
from typing import Any

from fallen_tui.model.character import Character, private_file
from fallen_tui.model.content import Content
from fallen_tui.model.game import Problem
from fallen_tui.model.text import fold, printable, same_name, slug
from fallen_tui.storage.copies import is_named_for, original_of, stands_for, stated_id
from fallen_tui.storage.documents import load
from fallen_tui.storage.file import File, Parser
from fallen_tui.storage.file_kinds import (
    CAMPAIGN,
    FOLDERS,
    PRIVATE,
    Claims,
    class_of,
    key_of,
    owner_of,
)
from fallen_tui.storage.parsed import ParsedFiles
from fallen_tui.storage.private_files import SheetFiles

_GONE = "the file has gone; put it back, or restore it from its backups"
# A file whose stamp is this new may be written again without the stamp changing.
_COARSE_NS = 3 * 10**9
_CROWDED = 40  # files in one folder
Listing = dict[str, tuple[int, ...]]


@lru_cache(maxsize=8192)
def _document_for(entry: str) -> str:
    """Editors and macOS leave files of their own whose names start with a dot or a tilde."""
    name = stands_for(entry) or entry
    return name if name.lower().endswith(".toml") and name[0] not in ".~" else ""


def _stamp(entry: os.DirEntry[str]) -> tuple[int, ...] | None:
    """A link that leads nowhere has a stamp too, so that it is reported."""
    try:
        if (found := entry.is_file()) or (entry.is_symlink() and not Path(entry).exists()):
            stat = entry.stat(follow_symlinks=found)
            return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino
    except OSError:
        pass
    return None


def _listing_of(folder: str, prefix: str) -> Listing:
    listing: Listing = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not (name := _document_for(entry.name)) or not (stamp := _stamp(entry)):
                continue
            if name == entry.name:
                listing[prefix + name] = stamp
            else:
                listing.setdefault(prefix + name, ())  # A placeholder has no stamp.
    return listing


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
        self._listed: dict[str, Listing] = {}  # by folder
        # The paths in the last listing, or None if the program has since made another file.
        self._names: set[str] | None = set()
        self._fresh: set[str] = set()  # those that were read soon after they were written
        self._ignored: list[str] = []
        self._characters: dict[str, tuple[list[object], Character]] = {}

    def _list(self, *, glance: bool) -> Listing:
        listing: Listing = {}
        for folder, path in self._folders.items():
            if not (glance and folder and len(self._listed.get(folder, ())) > _CROWDED):
                self._listed[folder] = _listing_of(path, folder and f"{folder}/")
            listing |= self._listed[folder]
        return listing

    def refresh(self, *, thorough: bool, glance: bool = False) -> bool:
        """Return whether anything differs. Timestamps are coarse, so writers ask for thorough.

        A glance passes over the crowded folders of a long campaign.
        """
        began, stamps = time.time_ns(), self._list(glance=glance)
        before, first = self._listing, not self.files
        doubtful = self._fresh if thorough else set()
        same_files = stamps.keys() == self._names
        if same_files and stamps == before and not doubtful:
            return False
        self._listing = dict(stamps)
        if same_files:
            paths = {fold(p): p for p in doubtful | {p for p, _ in stamps.items() - before.items()}}
            paths = {name: path for name, path in paths.items() if path not in self._ignored}
            changed = self._read(paths, began)
        else:
            self._names = set(stamps)
            changed = self._read_all(before, doubtful, began, ParsedFiles(self.root, used=first))
        if changed:
            self._find_copies()
        return changed

    def _read(self, paths: dict[str, str], began: int, parse: Parser = load) -> bool:
        # The disk's clock may be behind ours, and has at least reached its newest stamp.
        newest = max((stamp[0] for stamp in self._listing.values() if stamp), default=0)
        changed, now = False, min(began, newest)
        for name, path in paths.items():
            file, stamp = self.files.setdefault(name, File(path)), self._listing[path]
            file.path = path
            changed |= file.read(self.root, name, placeholder=not stamp, parse=parse)
            self._fresh.discard(path)
            if file.raw is None:
                self.distrust(path)  # It may only have been busy.
            elif now - max(stamp[:2]) < _COARSE_NS:
                self._fresh.add(path)
        return changed

    def _read_all(
        self, before: Listing, doubtful: set[str], began: int, parsed: ParsedFiles
    ) -> bool:
        """Files have come or gone."""
        stamps = self._listing
        paths = {fold(path): path for path in sorted(stamps) if path == printable(path)}
        ignored = sorted(stamps.keys() - paths.values())
        changed, self._ignored = ignored != self._ignored, ignored
        stale = {
            name: path
            for name, path in paths.items()
            if path in doubtful
            or stamps[path] != before.get(path)
            or name not in self.files
            or self.files[name].path != path
        }
        self._fresh &= stamps.keys()
        changed |= self._read(stale, began, parsed.load)
        parsed.keep()
        for name in self.files.keys() - paths.keys():
            file = self.files[name]
            changed |= not file.gone
            file.raw, file.fault, file.gone, file.placeholder = None, _GONE, True, False
            if file.document is None or owner_of(name) != name:
                del self.files[name]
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
        self._listed.pop(path.rpartition("/")[0], None)
        if fold(path) not in self.files or path not in (self._names or ()):
            self._names = None

    def sheet(self, name: str) -> SheetFiles:
        private = private_file(key_of(name))
        return SheetFiles(name, *(self.files.get(one) or File(one) for one in (name, private)))

    def models(self) -> dict[str, Any]:
        """Return what is in play. A character is put together from their two files."""
        private = f"{PRIVATE.folder}/"
        models = {
            name: file.document.model
            for name, file in self.files.items()
            if file.document and not file.copy_of and not name.startswith(private)
        }
        return models | {k: self._character(k) for k, x in models.items() if type(x) is Character}

    def _character(self, name: str) -> Character:
        """It stays the same object while its files do, so that views of it can be used again."""
        files = self.sheet(name)
        parts: list[object] = [files.sheet.document, files.private.document, files.private.fault]
        if name not in self._characters or not all(map(is_, self._characters[name][0], parts)):
            self._characters[name] = parts, files.character()
        return self._characters[name][1]

    def in_question(self) -> dict[str, File]:
        """Return the files that may have something amiss, which of a long campaign's are few."""
        return {
            name: file
            for name, file in self.files.items()
            if file.fault
            or file.copy_of
            or not file.document
            or file.document.own_keys
            or isinstance(file.document.model, (Character, Claims))
        }

    def problems(self) -> tuple[Problem, ...]:
        found = [Problem(printable(path), _why_ignored(path), False) for path in self._ignored]
        for name, file in sorted(self.in_question().items()):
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
