"""The table as a Python script has it. Whatever is public in `Table` must keep working."""

import os
from pathlib import Path

from fallen_tui.catalogue import parse
from fallen_tui.engine.binding import pick_from
from fallen_tui.export import as_json
from fallen_tui.export.shapes import LogEntry, Overview, Result, Sheet
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.play.subjects import CHARACTER
from fallen_tui.table.local import LocalTable


def character_named(table: LocalTable, name: str, seat: str = GM) -> Character:
    who: Character = pick_from(CHARACTER, name, table.view(seat), {}).value
    return who


def seat_named(table: LocalTable, name: str | None) -> str:
    if name is None or (name.lower() == "gm" and "gm" not in table.view(GM).game.characters):
        return GM
    return character_named(table, name).id


class Table:
    """Read and change a table's folder, which screens and other scripts may have open too.

    Each call reads the files afresh and holds nothing open, so threads may share one `Table` and
    there is nothing to close. `seat` is a character's name, id or clear prefix; without it the
    seat is the GM's. What comes back holds only what that seat may know, and is yours to change.
    Whatever cannot be done raises `Refusal`.
    """

    __slots__ = ("_root",)

    def __init__(self, folder: str | os.PathLike[str], /) -> None:
        """The folder must exist. An empty one is an empty table."""
        self._root = Path(folder).absolute()
        self._check_folder()

    def __repr__(self) -> str:
        return f"Table({str(self._root)!r})"

    def do(self, command: str, /, *, seat: str | None = None) -> Result:
        """Run one typed command, such as `harm ash 2`, whole or not at all."""
        table, seat_id = self._open(seat)
        parsed = parse(command, table.view(seat_id))
        done = table.submit(parsed, seat_id)
        return as_json.result(parsed.verb, done.message, done.warnings, done.facts)

    def sheet(self, who: str, /, *, seat: str | None = None) -> Sheet:
        """Return one character, by name, id or clear prefix."""
        table, seat_id = self._open(seat)
        return as_json.character(character_named(table, who, seat_id))

    def overview(self, *, seat: str | None = None) -> Overview:
        """Return every character whose sheet can be read, the GM clock and the encounter."""
        table, seat_id = self._open(seat)
        return as_json.table(table.view(seat_id))

    def log(self, *, seat: str | None = None) -> list[LogEntry]:
        """Return all that has happened, oldest first."""
        table, seat_id = self._open(seat)
        return as_json.log(table.whole_log(seat_id))

    def _check_folder(self) -> None:
        if not os.path.isdir(self._root):  # noqa: PTH112 (Path's own raises if it may not look)
            raise Refusal(f"There is no table at {self._root}. A table is a folder.")

    def _open(self, seat: str | None) -> tuple[LocalTable, str]:
        self._check_folder()
        table = LocalTable(self._root)
        return table, seat_named(table, seat)
