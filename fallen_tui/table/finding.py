"""Finding tables again, naming new ones, and carrying a whole one in an archive."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from attrs import frozen

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import fold, printable
from fallen_tui.rules.roster import has_left
from fallen_tui.storage import disk, documents, opened, settings
from fallen_tui.storage.file import read_bytes
from fallen_tui.storage.file_kinds import CAMPAIGN, FOLDERS
from fallen_tui.storage.folder import Folder
from fallen_tui.storage.opened import Opened as Opened
from fallen_tui.storage.opened import forget as forget
from fallen_tui.storage.packing.contents import refusing as refusing
from fallen_tui.storage.packing.pack import pack
from fallen_tui.storage.packing.unpack import check_vacant, opening
from fallen_tui.storage.packing.unpack import is_vacant as is_vacant

SECRETS = "It holds every secret: each Loyalty, the GM's notes and the whole log."
_USUAL = "sheets"
_LONGEST_NAME = 60
_MOST_READ = 30  # files of one table, to tell it from the others
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)")


def tables_folder() -> Path:
    return settings.tables_folder()


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path's own raises if it may not look)


def name_of(root: Path) -> str:
    """Every folder that took the usual name would be called the same, so its parent names it."""
    root = Path(os.path.abspath(root))  # noqa: PTH100 (a link keeps the name that it was given)
    return printable(root.parent.name if root.name == _USUAL else root.name) or "Table"


def _models(root: Path) -> Iterator[object]:
    with suppress(OSError):
        paths = sorted(p for p in root.iterdir() if fold(p.suffix) == ".toml" and p.is_file())
        for path in paths[:_MOST_READ]:
            with suppress(Refusal):
                yield documents.load(fold(path.name), read_bytes(path)).model


def is_table(root: Path) -> bool:
    with suppress(OSError):
        inner = (path for folder in FOLDERS if folder for path in (root / folder).glob("*.toml"))
        return (root / ".fallen").is_dir() or any(_models(root)) or any(inner)
    return False


def table_near(path: Path) -> Path | None:
    """People also point at one of a table's files or folders, or at the folder around it."""
    folder = path if is_folder(path) else path.parent
    if folder.name in FOLDERS and any((folder.parent / s).exists() for s in (".fallen", CAMPAIGN)):
        return folder.parent
    return next(filter(is_table, (folder, folder / _USUAL)), None)


@frozen
class Glimpse:
    """Enough of a table to tell it from the others, and none of its secrets."""

    root: Path
    opened: date | None
    missing: bool
    team: list[str]
    session: int


def glimpse(root: Path, when: int = 0) -> Glimpse:
    models = list(_models(root))
    team = [who.name for who in models if isinstance(who, Character) and not has_left(who)]
    session = next((one.session for one in models if isinstance(one, Campaign)), 0)
    day = None
    with suppress(OSError, OverflowError, ValueError):
        day = date.fromtimestamp(when / 1e9) if when else None
    return Glimpse(root, day, not is_folder(root), list(dict.fromkeys(team)), session)


def known_tables(but: Path | None = None) -> list[Opened]:
    """List them newest first, and then any others that lie where new tables are kept."""
    known = {table.root: table for table in opened.newest_first()}
    with suppress(OSError):
        here = Path.cwd().resolve()
        if is_table(here):
            known = {here: Opened(0, here)} | known
    with suppress(OSError):
        for path in sorted(map(Path.resolve, tables_folder().glob("[!.]*"))):
            if path not in known and is_table(path):
                known[path] = Opened(0, path)
    return [table for root, table in known.items() if but is None or root != but.resolve()]


def is_always_offered(root: Path) -> bool:
    """It is, while it lies where new tables are kept or the terminal stands in it."""
    beside_new_ones = root.parent == tables_folder().resolve()
    return is_table(root) and (beside_new_ones or root == Path().resolve())


def folder_name(name: str) -> str:
    """Return a name that every system allows a folder, or nothing if too little of it is left."""
    words = re.sub(r'[<>:"/\\|?*]', " ", printable(name)).split()
    safe = " ".join(words).lstrip(". ~")[:_LONGEST_NAME].rstrip(". ")
    return _DEVICE.sub(r"\1 table", safe, count=1) if _DEVICE.match(safe) else safe


def place_for(name: str) -> Path:
    """Return where a new table of this name goes. Letter case does not tell two apart."""
    if not (safe := folder_name(name)):
        raise Refusal("A table's name needs a letter or a number.")
    with refusing(f"Cannot look in {tables_folder()}"):
        namesakes = (path for path in tables_folder().glob("*") if fold(path.name) == fold(safe))
        return next(namesakes, tables_folder() / safe)


def free_name(name: str) -> str:
    stem = folder_name(name)[: _LONGEST_NAME - 5] or "Table"
    names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    with refusing(f"Cannot look in {tables_folder()}"):
        return next(name for name in names if is_vacant(place_for(name)))


def start_table(root: Path) -> None:
    with refusing(f"Cannot make a table at {root}"):
        disk.make_folder(root)


def check_free(root: Path) -> None:
    with refusing(f"Cannot make a table at {root}"):
        check_vacant(root)


def archive_in(folder: Path, root: Path) -> Path:
    """Name an archive of this table that is not in the folder yet."""
    stem = f"{folder_name(name_of(root)) or 'Table'} {date.today()}"
    paths = (folder / (f"{stem}.zip" if n == 1 else f"{stem} ({n}).zip") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def save_archive(root: Path, path: Path) -> str:
    """Return a note on anything that was left out."""
    return pack(Folder(root), folder_name(name_of(root)) or "Table", path)


def name_in_archive(path: Path) -> str:
    """Refuse an archive that will not open, before anything is asked about it or written."""
    with opening(path) as packed:
        packed.verify()
        return path.stem if packed.name == _USUAL else packed.name


def open_archive(path: Path, root: Path) -> str:
    """Make a new table of it. Return a note on anything that was left out."""
    with opening(path) as packed:
        note = packed.unpack(root)
    opened.note(root)
    return note
