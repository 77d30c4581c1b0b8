"""Which table and which seat a shell command means."""

import os
from argparse import Namespace
from pathlib import Path

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.table.local import LocalTable
from fallen_tui.verbs.binding import pick_from
from fallen_tui.verbs.subjects import CHARACTER


def is_path(word: str | None) -> bool:
    return word is not None and word.lower().endswith(".toml")


def open_table(arguments: Namespace, *names: str | None, new: bool = False) -> LocalTable:
    """A sheet's path makes its folder the table. With `new`, the folder need not exist yet."""
    paths = [Path(name).expanduser() for name in (*names, arguments.seat) if name and is_path(name)]
    for path in paths:
        if not path.is_file():
            raise Refusal(f"There is no file {path}.")
        if not path.parent.samefile(paths[0].parent):
            raise Refusal(f"{paths[0]} and {path} are at different tables.")
    named = arguments.table or os.environ.get("FALLEN_TABLE") or "sheets"
    root = paths[0].parent if paths else Path(named).expanduser()
    if not new and not root.exists():
        raise Refusal(f"There is no table at {root}. Name one with --table, or run `fallen new`.")
    return LocalTable(root)


def as_name(word: str) -> str:
    return Path(word).stem if is_path(word) else word


def find_character(table: LocalTable, word: str, seat: str = GM) -> Character:
    file = table.folder.scan.files.get(Path(word).name.lower()) if is_path(word) else None
    if file and file.foreign:
        raise Refusal(f"{word}: {file.fault}.")
    who: Character = pick_from(CHARACTER, as_name(word), table.view(seat), {}).value
    return who


def find_seat(table: LocalTable, word: str | None) -> str:
    if word is None or (word.lower() == "gm" and "gm" not in table.view(GM).game.characters):
        return GM
    return find_character(table, word).id
