"""Opening an archive, also one that was unzipped and zipped again by another program."""

import io
import os
import re
import shutil
import stat
import tempfile
import time
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from attrs import frozen

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import fold, printable, slug
from fallen_tui.storage import disk
from fallen_tui.storage.file_kinds import CAMPAIGN, FOLDERS
from fallen_tui.storage.folder import make_ignored_folder
from fallen_tui.storage.packing.contents import (
    JOURNALS,
    MOST_FILES,
    check_limits,
    is_clutter,
    note_on_left_out,
    refusing,
    some_of,
    travels,
)

_BLOCK = 1 << 20
_LARGEST_INDEX = 250 * MOST_FILES
_INDEX_ENTRY = b"PK\1\2"
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
_PLAYBOOK = re.compile(r"""(?im)^[ \t"']*+playbook[ \t"']*+=""")
# Windows spells a name in its language's code page, and does not say which.
_CODE_PAGES = ("cp850", "cp852", "cp857", "cp866", "cp737", "cp932", "cp936", "cp949", "cp950")


class _Bounded(io.BufferedReader):
    """A zip's index is read in one piece, and a vast one would take minutes to go through."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _LARGEST_INDEX:
            check_limits(Path(self.name), MOST_FILES + 1, 0)
        return super().read(size)


def _name(entry: ZipInfo) -> str:
    """Older PowerShell parts folders with backslashes, and macOS takes accents apart."""
    return unicodedata.normalize("NFC", entry.filename.replace("\\", "/")).removeprefix("./")


def _opening_words(archive: ZipFile, entry: ZipInfo) -> str:
    with archive.open(entry) as file:
        return file.read(2000).decode("utf-8-sig", "ignore").replace("\0", "")


def _names_that_fit(archive: ZipFile) -> int:
    """A table's file is named after what it holds, which tells whether its name is read right."""
    stems = ((PurePosixPath(_name(one)).stem, one) for one in archive.infolist())
    foreign = [(s, one) for s, one in stems if not s.isascii() and one.filename.endswith(".toml")]
    return sum(
        not slug(stem).isascii() and slug(stem) in slug(_opening_words(archive, one))
        for stem, one in foreign[:20]
    )


def _checked(archive: ZipFile, path: Path) -> ZipFile:
    check_limits(path, len(archive.infolist()), 0)
    for entry in archive.infolist():
        name = _name(entry)
        if ".." in name.split("/") or re.search(r"^/|(?:^|/)[A-Za-z]:", name):
            raise Refusal(f"{path} is not safe to open: {printable(name)} leaves its folder.")
        if entry.flag_bits & 1:
            raise Refusal(f"{path} has a password. Unzip it yourself, and open the folder.")
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Refusal(
                f"{path} is packed in a rare way. Unzip it yourself, and open the folder."
            )
    return archive


def _read_index(file: _Bounded, path: Path) -> ZipFile:
    with suppress(UnicodeDecodeError):
        return _checked(ZipFile(file, metadata_encoding="utf-8"), path)
    readings = []
    for page in _CODE_PAGES:
        with suppress(UnicodeDecodeError):
            readings.append(_checked(ZipFile(file, metadata_encoding=page), path))
    return max(readings, key=_names_that_fit)


def _roots(archive: ZipFile) -> list[PurePosixPath]:
    """Find the folders that are tables, by the surest sign that any has."""
    named = {PurePosixPath(_name(one)): one for one in archive.infolist()}
    files = [p for p in named if fold(p.suffix) == ".toml" and not is_clutter(p.name)]
    inner = {p for p in files if p.parent.name and fold(p.parent.name) in FOLDERS}
    outer = [p for p in files if p not in inner]
    signs = (
        (p.parent.parent for p in named if "/".join(p.parts[-2:]) in JOURNALS),
        (p.parent for p in outer if fold(p.name) == CAMPAIGN),
        (p.parent for p in outer if _PLAYBOOK.search(_opening_words(archive, named[p]))),
        (p.parent.parent for p in inner),
    )
    found = next(filter(None, map(set, signs)), set())
    return sorted(root for root in found if found.isdisjoint(root.parents))


@frozen
class Packed:
    """An archive that is open, and known to hold one table."""

    path: Path
    name: str
    archive: ZipFile
    files: dict[str, ZipInfo]  # by their names within the table
    left_out: list[str]

    @contextmanager
    def _reading(self, name: str) -> Iterator[io.BufferedIOBase]:
        try:
            with self.archive.open(self.files[name]) as file:
                assert isinstance(file, io.BufferedIOBase)
                yield file
        except _DAMAGE:
            raise Refusal(f"{self.path} is damaged: {name} cannot be read from it.") from None

    def verify(self) -> None:
        for name in self.files:
            with self._reading(name) as file:
                while file.read(_BLOCK):
                    pass

    def unpack(self, root: Path) -> str:
        """Make the table, whole or not at all. Return a note on anything that was left out."""
        with refusing(f"Cannot make a table at {root}"):
            check_vacant(root)
            beside = root if root.exists() else root.absolute().parent
            disk.make_folder(beside)
            with tempfile.TemporaryDirectory(prefix=".opening-", dir=beside) as scratch:
                self._write(staged := Path(scratch, "table"))
                check_vacant(root)
                if root.exists():
                    for path in list(staged.iterdir()):
                        disk.retrying(partial(path.rename, root / path.name))
                else:
                    disk.retrying(partial(staged.rename, root))
            disk.sync_folder(beside)
        return note_on_left_out(self.left_out)

    def _write(self, root: Path) -> None:
        make_ignored_folder(root / ".fallen")
        for name, entry in self.files.items():
            (path := root / name).parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                raise Refusal(f"{self.path} has two files that would both be {name} here.")
            with self._reading(name) as source, path.open("xb") as file:
                shutil.copyfileobj(source, file, _BLOCK)
                disk.write(file, b"")
            with suppress(OverflowError, ValueError):
                os.utime(path, (saved := time.mktime((*entry.date_time, 0, 0, -1)), saved))
        for folder in {(root / name).parent for name in self.files}:
            disk.sync_folder(folder)


def is_vacant(root: Path) -> bool:
    if not root.is_dir():
        return not os.path.lexists(root)
    return all(is_clutter(path.name) and path.name != ".fallen" for path in root.iterdir())


def check_vacant(root: Path) -> None:
    if not is_vacant(root):
        raise Refusal(f"{root} is already in use, and is never replaced. Give another name.")


def _check_index(archive: ZipFile) -> None:
    """A zip's index has no checksum, and damage there would leave a file out without a word."""
    for entry in archive.infolist():
        archive.open(entry).close()  # This compares its name with the one beside its contents.
        if _INDEX_ENTRY in entry.extra + entry.comment:
            raise BadZipFile("one entry of the index has swallowed the next")


def _table_in(archive: ZipFile, path: Path) -> Packed:
    _check_index(archive)
    if not (roots := _roots(archive)):
        raise Refusal(f"{path} is not a table's archive: it holds no sheet or other file of one.")
    if roots[1:]:
        names = some_of([str(root) for root in roots])
        raise Refusal(f"{path} holds several tables: {names}. Unzip it, and open one folder.")
    start = "".join(f"{part}/" for part in roots[0].parts)
    files, left_out = dict[str, ZipInfo](), []
    for entry in archive.infolist():
        whole = _name(entry)
        folder, slash, file = whole.removeprefix(start).rpartition("/")
        name = f"{fold(folder)}{slash}{file}"
        if not (whole.startswith(start) and travels(name) and name == printable(name)):
            if file and not is_clutter(whole) and folder != "exports":
                left_out.append(whole.removeprefix(start))
        elif stat.S_ISLNK(entry.external_attr >> 16):
            raise Refusal(f"{path} is not safe to open: {name} is a link to another file.")
        elif os.name == "nt" and re.search(r'[<>:"|?*]', name):
            raise Refusal(f"{path} has a file whose name Windows does not allow: {name}.")
        elif files.setdefault(name, entry) is not entry:
            raise Refusal(f"{path} has two files called {name}.")
    check_limits(path, len(files), sum(entry.file_size for entry in files.values()))
    return Packed(path, roots[0].name or path.stem, archive, files, left_out)


@contextmanager
def opening(path: Path) -> Iterator[Packed]:
    """Nothing is written until the whole index has been checked."""
    with refusing(f"Cannot read {path}"):
        if path.exists() and not path.is_file():
            raise Refusal(f"{path} is not an archive, which is one file that ends in .zip.")
        with _Bounded(io.FileIO(path)) as file:
            begins_well = file.read(2) == b"PK"
            try:
                packed = _table_in(_read_index(file, path), path)
            except _DAMAGE:
                fault = "is damaged or cut short" if begins_well else "is not a zip archive"
                raise Refusal(f"{path} {fault}. Nothing was opened.") from None
            yield packed
