"""Names and free text: cleaning, comparing and turning into ids."""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Annotated

# Marked so that a file may spell them loosely.
Id = Annotated[str, "id"]  # of something at the table: a character, foe or encounter
Ref = Annotated[str, "ref"]  # of something in the content: a playbook, Move or Block

# Control characters but for the newline, direction overrides, and lone surrogates.
_UNPRINTABLE = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def printable(text: str) -> str:
    """The text without anything that a terminal would act on."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, "", text.replace("\t", " "))


def fold(key: str) -> str:
    """An id without regard to case, as some file systems see it."""
    return unicodedata.normalize("NFC", key.strip().lower())


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """The form in which names are compared: `Go for the Eyes!` is `go-for-the-eyes`."""
    # Decomposing can yield capitals (™ is TM), and folding can yield what decomposes.
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold().lower())
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return unicodedata.normalize("NFC", "-".join(re.findall(r"[^\W_]+", bare)))


def fresh_id(name: str, taken: Container[str], fallback: str) -> str:
    """An unused id for `name`, which is also a safe file name."""
    base = slug(name)[:40].strip("-") or fallback
    candidate, number = base, 1
    while candidate in taken or _WINDOWS_DEVICE.fullmatch(candidate):
        number += 1
        candidate = f"{base}-{number}"
    return candidate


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
