"""Names and free text: cleaning, comparing and turning into ids."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Protocol

# Marked so that a file may spell them loosely.
Id = Annotated[str, "id"]  # of something at the table: a character, foe or encounter
Ref = Annotated[str, "ref"]  # of something in the content: a playbook, Move or Block

# Control characters but for the newline, direction overrides, and lone surrogates.
_UNPRINTABLE = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_END_OF_LATIN = 0x370
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def printable(text: str, *, tabs: bool = False) -> str:
    """The text without anything that a terminal would act on. A tab is kept, or is a space."""
    if text.isprintable():
        return text
    return ("\t" if tabs else " ").join(re.sub(_UNPRINTABLE, "", part) for part in text.split("\t"))


def fold(key: str) -> str:
    """An id without regard to case, as some file systems see it."""
    return unicodedata.normalize("NFC", key.strip().lower())


def _decomposed(name: str) -> str:
    # Decomposing can yield capitals (™ is TM), and folding can yield what decomposes.
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold().lower())
    return re.sub("['’]", "", letters)


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A name as an id: `Go for the Eyes!` is `go-for-the-eyes`, and `Zoë` is `zoe`.

    Only Latin letters lose their accents. In other scripts a mark makes another word.
    """
    kept = [" "]
    for letter in _decomposed(name):
        if not unicodedata.category(letter).startswith("M"):
            kept.append(letter if letter.isalnum() else " ")
        elif ord(kept[-1]) >= _END_OF_LATIN:
            kept.append(letter)
    return unicodedata.normalize("NFC", "-".join("".join(kept).split()))


@lru_cache(maxsize=4096)
def unmarked(name: str) -> str:
    """The slug without any script's marks, for finding a name that was typed in haste."""
    bare = "".join(c for c in _decomposed(name) if not unicodedata.combining(c))
    return unicodedata.normalize("NFC", "-".join(re.findall(r"[^\W_]+", bare)))


def same_name(one: str, other: str) -> bool:
    """Letter case and spacing aside, every sign counts: C+ is not C#, nor is Zoë Zoe."""
    return _as_written(one) == _as_written(other)


@lru_cache(maxsize=4096)
def _as_written(name: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return spaced.replace("’", "'")


def fresh_id(name: str, taken: Container[str], fallback: str) -> str:
    """An unused id for `name`, which is also a safe file name."""
    base = slug(name)[:40].strip("-") or fallback
    candidate, number = base, 1
    while candidate in taken or _WINDOWS_DEVICE.fullmatch(candidate):
        number += 1
        candidate = f"{base}-{number}"
    return candidate


class Named(Protocol):
    name: str


def id_for(name: str, entries: Mapping[str, Named], fallback: str) -> str:
    """The id of the latest entry with this name, or else an unused one."""
    namesakes = [key for key, entry in entries.items() if same_name(entry.name, name)]
    return namesakes[-1] if namesakes else fresh_id(name, entries, fallback)


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def sentence(text: str) -> str:
    """The text with a full stop, unless it ends in a mark of its own."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def listed(words: Iterable[str], joint: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = [*words] or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def next_number(taken: Iterable[str]) -> str:
    """The id for the next of a numbered series, in which a hand-written id may be anything."""
    numbers = (int(key) for key in taken if key.isdecimal() and len(key) < 10)
    return str(1 + max(numbers, default=0))


def opening(text: str, most: int) -> str:
    """The start of a text, on one line. A cut is marked, and falls between words if it can."""
    line = " ".join(text[: most * 20].split())
    if len(line) <= most:
        return line
    return (line[:most].rpartition(" ")[0] or line[: most - 1]).rstrip(",;:.") + "…"
