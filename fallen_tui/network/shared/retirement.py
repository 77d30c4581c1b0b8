"""What a folder's journal knows of sheets that came and went."""

from collections.abc import Iterator

from fallen_tui.model.journal import Change, Record
from fallen_tui.storage.journal import Journal

_BRINGING_BACK = ("undo", "redo", "restore")


def _whole_files(journal: Journal) -> Iterator[tuple[Record, Change]]:
    """Return each creation or deletion of a file, newest first."""
    return ((r, change) for r in journal.backwards() for change in r.changes if not change.path)


def retired_sheet(journal: Journal, seat: str) -> object:
    """Return the sheet as it was when it was deleted, or None if it has not been."""
    last = next((c for _, c in _whole_files(journal) if c.document == f"{seat}.toml"), None)
    return last.before if last and last.after is None else None


def retired_files(journal: Journal) -> set[str]:
    gone: dict[str, bool] = {}
    for _, change in _whole_files(journal):
        gone.setdefault(change.document, change.after is None)
    return {name for name in gone if gone[name]}


def created_anew(journal: Journal, seat: str) -> bool:
    """Say whether the sheet under this id was last made afresh, and not brought back."""
    for record, change in _whole_files(journal):
        if change.document == f"{seat}.toml":
            return change.after is not None and record.verb not in _BRINGING_BACK
    return False
