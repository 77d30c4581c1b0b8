"""The format number, and the rule that keeps people's own keys theirs as the program gains keys.

Format 2 differs from format 1 in two ways: it has more keys, and `private_files` keeps secrets out
of a sheet. A file is read as it stands, and becomes format 2 at its next save.
"""

from functools import cache
from pathlib import Path
from typing import Any

from fallen_tui.model.errors import Refusal
from fallen_tui.storage.spelling import canonical

FORMAT = 2


def stated_format(data: dict[str, Any]) -> int | None:
    """Return the file's format number. A file that is written by hand need not have one."""
    stated = next((str(v).strip() for k, v in data.items() if canonical(k) == "format"), None)
    if stated is None:
        return None
    if not (stated.isascii() and stated.isdigit() and len(stated) < 9 and int(stated) >= 1):
        raise Refusal(f"format: needs a whole number from 1, as in format = {FORMAT}")
    if int(stated) > FORMAT:
        raise Refusal(
            f"format: {stated} is newer than this program reads (up to {FORMAT}); update fallen-tui"
        )
    return int(stated)


def without_format(data: dict[str, Any]) -> dict[str, Any]:
    stated_format(data)
    return {key: value for key, value in data.items() if canonical(key) != "format"}


@cache
def format_1_keys() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("format_1.txt").read_text("utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {name.rstrip(":"): keys for name, *keys in rows}


@cache
def arrival_of(cls: type, key: str) -> int:
    """Return the format during which the class gained this key, or 0 if it always had it.

    Until then the word was anyone's to use, as in `price = "12 francs"`. So a value that does not
    fit such a key never stops a file from opening, and an earlier format's value is not read.
    """
    listed = (format_1_keys().get(base.__name__) for base in cls.__mro__)
    keys = next(filter(None, listed), [key])
    return 0 if key in keys else 1 if f"{key}?" in keys else FORMAT
