"""Writing the file that a flow ends in."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from fallen_tui.engine.steps import File
from fallen_tui.table import Table
from fallen_tui.table.archive import write_new
from fallen_tui.table.local import LocalTable

if TYPE_CHECKING:
    from fallen_tui.network.client.table import RemoteTable


def save(table: Table, file: File) -> Path:
    stem, _, kind = file.name.rpartition(".")
    if isinstance(table, LocalTable):
        return table.archive.save_export(stem, f".{kind}", file.text)
    return write_new(cast("RemoteTable", table).exports_folder, stem, f".{kind}", file.text)
