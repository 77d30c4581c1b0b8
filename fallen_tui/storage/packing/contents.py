"""Which files an archive holds, and its limits."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import counted, fold, listed, printable
from fallen_tui.storage.file_kinds import is_document

MOST_FILES = 50_000
MOST_BYTES = 500_000_000  # once unpacked
JOURNALS = (".fallen/journal.jsonl", ".fallen/journal-waiting.jsonl")
_BACKUP = re.compile(r"\.fallen/backups/(.+)/(?:[0-9]{19}|last-saved)\.bak")
_CLUTTER = re.compile(r"(?i)(?:^|/)(?:[.~]|(?:__macosx|thumbs\.db|desktop\.ini)(?:/|$))")


def is_clutter(name: str) -> bool:
    """Systems and editors leave files of their own, which nobody will miss."""
    return bool(_CLUTTER.search(name))


def travels(name: str) -> bool:
    """Locks, and the keys and links of hosting, belong to one machine and stay there."""
    backup = _BACKUP.fullmatch(name)
    document = backup[1] if backup else name
    return name in JOURNALS or (is_document(fold(document)) and not is_clutter(document))


def check_limits(what: Path, files: int, size: int) -> None:
    if files > MOST_FILES:
        raise Refusal(f"{what} has over {MOST_FILES:,} files, which is an archive's limit.")
    if size > MOST_BYTES:
        raise Refusal(f"{what} holds over {MOST_BYTES:,} bytes, which is an archive's limit.")


def some_of(names: list[str]) -> str:
    rest = [counted(len(names) - 3, "other")] if names[3:] else []
    return printable(listed([*names[:3], *rest]))


def note_on_left_out(names: list[str]) -> str:
    return f"Left out, as no part of a table: {some_of(sorted(names))}." if names else ""


@contextmanager
def refusing(failure: str) -> Iterator[None]:
    """Turn the disk's error into a refusal that begins with these words."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"{failure}: {error.strerror or error}.") from None
