"""Saving a whole table as one file, and opening one."""

from argparse import Namespace
from pathlib import Path

from fallen_tui.cli.output import check_output, complain
from fallen_tui.cli.seating import existing_root, own_files
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import printable
from fallen_tui.table import finding


def pack(arguments: Namespace) -> None:
    root, path = existing_root(arguments), arguments.output or Path()
    if path.is_dir():
        path = finding.archive_in(path, root)
    elif path.suffix.lower() != ".zip":
        raise Refusal(f"There is no folder {path}. Give one, or a name that ends in .zip.")
    check_output(path, arguments, own_files(root))
    if note := finding.save_archive(root, path):
        complain(f"warning: {note}")
    print(printable(f"Wrote {path}. {finding.SECRETS}"))


def unpack(arguments: Namespace) -> None:
    name = finding.name_in_archive(arguments.file)
    root: Path = arguments.table or finding.place_for(finding.free_name(name))
    if note := finding.open_archive(arguments.file, root):
        complain(f"warning: {note}")
    print(printable(f"The table is now at {root.absolute()}"))
