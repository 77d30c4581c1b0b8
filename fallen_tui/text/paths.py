"""Paths as people type them, and as terminals write a file that is dragged in."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from fallen_tui.model.errors import Refusal

_LONGEST = 4096
_ADDRESS = re.compile(r"(?is)file:(?://(?![a-z]:)([^/]*)|//)?(.+)")
_DRIVE = re.compile(r"(?s)([A-Za-z]):[\\/](.*)")
_WORD = re.compile(r"""(?:"[^"]*"|'[^']*'|\\ |\S)+""")


def from_address(word: str) -> str:
    """Return the path in a `file://` address. Anything else comes back as it is."""
    if not (word.lower().startswith("file:/") and (found := _ADDRESS.fullmatch(word))):
        return word
    host, path = found[1], unquote(found[2]).replace("\0", "")
    if _DRIVE.fullmatch(path[1:]):
        return path[1:]
    return f"//{host}{path}" if os.name == "nt" and host not in (None, "", "localhost") else path


def _unquoted(text: str) -> Iterator[str]:
    """Yield what each kind of shell would make of it, the likeliest first."""
    text = re.sub(r"""^& *(?=['"])""", "", text)  # PowerShell's way to run a path
    inner = text[1:-1] if re.fullmatch(r"""(?s)["“].*["”]|['‘].*['’]""", text) else text
    backslashes_part_it = os.name == "nt" or PureWindowsPath(inner).drive
    if not backslashes_part_it and re.search(r"\\\W|'\"'\"'", text):
        with suppress(ValueError):
            (word,) = shlex.split(text)
            yield word
    if text.startswith("'"):
        yield inner.replace("''", "'")
    yield inner
    yield text


def _readings(text: str) -> Iterator[str]:
    for word in map(from_address, _unquoted(text)):
        yield os.path.expanduser(word)  # noqa: PTH111 (Path's own raises on an unknown ~user)
        yield (forward := word.replace("\\", "/"))
        if drive := _DRIVE.fullmatch(forward):
            yield f"/mnt/{drive[1].lower()}/{drive[2]}"  # where WSL has Windows's drives


def _existing(text: str) -> str | None:
    return next(filter(os.path.lexists, _readings(text)), None)


def typed_path(text: str) -> Path:
    """Where the text can be read in several ways, one that exists wins."""
    if len(text := text.strip()) > _LONGEST:
        raise Refusal(f"A path is at most {_LONGEST:,} characters.")
    if found := _existing(text):
        return Path(found)
    words = [_existing(word) for word in _WORD.findall(text)]
    if words[1:] and all(word and Path(word).is_absolute() for word in words):
        raise Refusal(f"That is {len(words)} files. Bring one at a time.")
    return Path(next(_readings(text)))


def dragged_path(text: str) -> Path | None:
    """A terminal pastes a dragged file's whole path. Return None if this is any other text."""
    if len(text) > _LONGEST:
        return None
    path = typed_path(text)
    whole = path.is_absolute() or PureWindowsPath(path).is_absolute()
    named = os.path.lexists(path) or re.fullmatch(r"\.\w{1,8}", path.suffix)
    return path if whole and named and "\n" not in text.strip() else None
