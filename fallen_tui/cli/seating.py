"""Which table and which seat a shell command means."""

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from fallen_tui.api import character_named, seat_named
from fallen_tui.catalogue import VERBS
from fallen_tui.cli.arguments import expanded
from fallen_tui.engine.arguments import BY_ID
from fallen_tui.engine.lexer import split
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.model.text import fold
from fallen_tui.storage.file_kinds import CAMPAIGN, FOLDERS
from fallen_tui.table.local import LocalTable

USUAL_TABLE = "sheets"
_WORD = re.compile(r'"[^"]*"|[^\s"=]+')


def is_path(word: str | None) -> bool:
    return word is not None and word.lower().endswith(".toml")


def table_root(arguments: Namespace, *names: str | None) -> Path:
    """A sheet's path makes its folder the table."""
    paths = [expanded(name) for name in (*names, arguments.seat) if name and is_path(name)]
    named = expanded(arguments.table or os.environ.get("FALLEN_TABLE") or USUAL_TABLE)
    # A bare file name that is not here may be at the table.
    paths = [named / p if len(p.parts) == 1 and not p.exists() else p for p in paths]
    for path in paths:
        if not path.is_file():
            raise Refusal(f"There is no file {path}.")
        if not path.parent.samefile(paths[0].parent):
            raise Refusal(f"{paths[0]} and {path} are at different tables.")
    return paths[0].parent if paths else named


def lacks_a_table(arguments: Namespace, *names: str | None) -> bool:
    """Say whether nothing names a table, and the usual folder is not here."""
    paths = [expanded(name) for name in names if name and is_path(name)]
    by_path = any(path.parts[1:] or path.exists() for path in paths)
    named = arguments.table or os.environ.get("FALLEN_TABLE") or by_path
    return not (named or os.path.lexists(USUAL_TABLE))


def existing_root(arguments: Namespace, *names: str | None) -> Path:
    if (root := table_root(arguments, *names)).exists():
        return root
    from fallen_tui.storage.opened import newest_first

    last = [f" The last one opened was {one.root}." for one in newest_first()[:1]]
    advice = "Name one with --table, or run `fallen` to choose or start one."
    raise Refusal("".join([f"There is no table at {root}. {advice}", *last]))


def open_table(arguments: Namespace, *names: str | None, new: bool = False) -> LocalTable:
    """With `new`, the folder need not exist yet."""
    root = (table_root if new else existing_root)(arguments, *names)
    return LocalTable(root, title=os.path.abspath(root))  # noqa: PTH100 (links stay as they are)


def own_files(root: Path) -> Iterator[Path]:
    for folder in FOLDERS:
        yield from (path for path in (root / folder).glob("*") if fold(path.suffix) == ".toml")
    yield from (root / ".fallen").rglob("*")


def _id_at(table: LocalTable, path: str) -> str:
    name = fold(expanded(path).name)
    file = table.folder.scan.files.get(name)
    if file is None or name == CAMPAIGN:
        raise Refusal(f"{path} is not a character sheet.")
    if file.copy_of:
        raise Refusal(
            f"{path} is a conflict copy of {file.copy_of}. `fallen import` compares them."
        )
    if file.fault:
        raise Refusal(f"{path}: {file.fault}.")
    return BY_ID + name.removesuffix(".toml")


def find_character(table: LocalTable, word: str, seat: str = GM) -> Character:
    return character_named(table, _id_at(table, word) if is_path(word) else word, seat)


def find_seat(table: LocalTable, word: str | None) -> str:
    return find_character(table, word).id if word and is_path(word) else seat_named(table, word)


def paths_in(line: str) -> list[re.Match[str]]:
    """Return the words of a command that name a character by the path to a sheet."""
    words = list(_WORD.finditer(line))
    paths = [word for word in words if is_path(word[0].strip('"'))]
    if not paths:
        return []
    parameters = VERBS.find(split(line)[0].text).parameters
    if not any(parameter.kind.free for parameter in parameters):
        return paths
    # Among free text a file's name is only text, so there a path must stand where a name does.
    leading = 0
    while leading < len(parameters) and not parameters[leading].kind.parse:
        leading += 1
    keys = tuple(f"{p.word}=" for p in parameters if not p.kind.parse)
    return [
        path
        for path in paths
        if path in words[1 : 1 + leading]
        or line[: path.start()].lower().endswith(keys)
        or line[path.end() :].startswith("=")
    ]


def with_ids(line: str, paths: list[re.Match[str]], table: LocalTable) -> str:
    for path in reversed(paths):
        key = _id_at(table, path[0].strip('"'))
        # Names are matched with hyphens for spaces, and then need no quotes.
        line = line[: path.start()] + key.replace(" ", "-") + line[path.end() :]
    return line
