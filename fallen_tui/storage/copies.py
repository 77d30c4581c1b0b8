"""Files that are not what they seem: a sync tool's copies and placeholders, and misnamed files."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from fallen_tui.model.game import Problem
from fallen_tui.model.text import fold, printable, slug
from fallen_tui.storage.file_kinds import FOLDERS

# Dropbox, Nextcloud, Seafile, Syncthing and Google Drive, in the commoner languages.
_CONFLICT = r"(?:confli[ct]|konflikt|конфликт|競合|冲突|衝突|충돌)"
_SURELY = re.compile(
    rf"(.+?)(?: ?[(\[][^()\[\]]*{_CONFLICT}.*"
    r"|[._ -]+(?:sync-)?conflict(?:ed)?[._ -]*(?:copy|\d).*|_.*\d.*_conflict)",
    re.IGNORECASE,
)
_NEAR_ENDING = re.compile(r"\.(?:toml\W.*|tml|tom|tmol|toml?l|yoml)$", re.IGNORECASE)
_PLAIN_ENDINGS = ("", ".txt")
_SCRATCH = (".bak", ".swp", ".tmp", ".orig", "~")
# What iCloud, Syncthing, Nextcloud, ownCloud, odrive and Resilio leave until they fetch a file.
_PLACEHOLDER = re.compile(
    r"\.(.+)\.icloud|[.~]syncthing[.~](.+)\.tmp"
    r"|([^.].*)\.(?:icloud|nextcloud|owncloud|cloudf?|rsls[a-z]?|bts|!sync)",
    re.IGNORECASE,
)
NOT_FETCHED = "a sync tool has left only a placeholder for it; have the tool download it"


def stands_for(name: str) -> str:
    """Return the name of what this is a placeholder for, if it is one."""
    found = _PLACEHOLDER.fullmatch(name)
    return found[found.lastindex or 0] if found else ""


def placeholders(folder: Path) -> set[str]:
    """Return the folded names of the files that are in this folder only as placeholders."""
    with suppress(OSError):
        names = [path.name for path in folder.iterdir()]
        return {fold(stands_for(name)) for name in names} - {"", *map(fold, names)}
    return set()


def original_of(name: str, names: Collection[str], alike: Callable[[str], bool]) -> str:
    """Return the file that this one is a copy of, if that is there.

    Other tools add a number, a machine's name or a word for `copy`, and so do people. Such a file
    is a copy only if it is `alike`. One that the program has numbered, as `ash-2`, never is.
    """
    folder, _, stem = name.removesuffix(".toml").rpartition("/")
    folder += "/" if folder else ""
    if (sure := _SURELY.fullmatch(stem)) and f"{folder}{sure[1]}.toml" in names:
        return f"{folder}{sure[1]}.toml"
    starts = [stem[: gap.start()] for gap in re.finditer(r"(?!-\d+$)[ _.(-]", stem)]
    ends = [stem[gap.end() :] for gap in re.finditer(" ", stem)]
    others = (f"{folder}{part}.toml" for part in (*starts, *ends))
    return next((other for other in others if other in names and alike(other)), "")


def near_misses(root: Path, is_ours: Callable[[Path], bool]) -> Iterator[Problem]:
    """Find files that were meant to be the table's, and are passed over for their names."""
    yield from (Problem(name, NOT_FETCHED) for name in sorted(placeholders(root) & FOLDERS.keys()))
    with suppress(OSError):
        for folder in [root, *sorted(path for path in root.iterdir() if path.is_dir())]:
            name = "" if folder == root else folder.name
            meant = next((one for one in FOLDERS if _plural(one) == _plural(name)), None)
            for path in sorted(folder.iterdir()) if meant is not None else ():
                where = printable(path.relative_to(root).as_posix())
                if path.name[0] in ".~" or path.name.endswith(_SCRATCH) or not path.is_file():
                    continue
                if stands_for(path.name):
                    continue
                if path.suffix.lower() == ".toml":
                    if meant and not (root / meant / path.name).exists():
                        advice = f"ignored, since its folder is not called {meant}"
                        yield Problem(where, advice, False)
                elif _NEAR_ENDING.search(path.name) or (
                    path.suffix.lower() in _PLAIN_ENDINGS and is_ours(path)
                ):
                    proper = printable(path.name.partition(".")[0])
                    advice = f"ignored, since its name does not end in .toml; call it {proper}.toml"
                    yield Problem(where, advice, False)


def _plural(folder: str) -> str:
    return (slug(folder).replace("-", "") or folder).removesuffix("s")


_LINE = r'(?m)^id = "{}"\r?\n'
_FORMAT = re.compile(r"(?m)^format = \d+.*?(\r?\n)")


def stated_id(data: dict[str, Any]) -> str:
    stated = data.get("id")
    return fold(stated) if isinstance(stated, str) else ""


def is_named_for(key: str, name: str) -> bool:
    """Say whether the program would give that name this id."""
    return bool(re.fullmatch(rf"{re.escape(slug(name)[:40].strip('-'))}(-\d+)?", key))


def with_id(text: str, key: str) -> str:
    if line := _FORMAT.search(text):
        return f'{text[: line.end()]}id = "{key}"{line[1]}{text[line.end() :]}'
    return f'id = "{key}"\n{text}'


def after_renaming(text: str, data: dict[str, Any], key: str, old: str, new: str) -> str:
    """Keep an `id` line in the text for as long as the name does not give the id."""
    if is_named_for(key, new):
        return re.sub(_LINE.format(re.escape(key)), "", text, count=1) if "id" in data else text
    return with_id(text, key) if is_named_for(key, old) and "id" not in data else text
