"""Names and free text: cleaning, comparing and turning into ids."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import takewhile
from operator import eq
from typing import Annotated, Protocol

# Marked so that a file may spell them loosely.
Id = Annotated[str, "id"]  # of something at the table: a character, foe or encounter
Ref = Annotated[str, "ref"]  # of something in the content: a playbook, Move or Block
Source = Annotated[str, "source"]  # a Move's id, or words of the player's own

# Control characters but for the newline, direction overrides, and lone surrogates.
_UNPRINTABLE = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_APOSTROPHES = "[‘’ʼ´`']"
_SIGNS = r"[+#*%<>]|(?<!\w)-\d"
_END_OF_LATIN = 0x370
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def printable(text: str, *, tabs: bool = False) -> str:
    """Remove anything that a terminal would act on. A tab is kept, or becomes a space."""
    if text.isprintable():
        return text
    return ("\t" if tabs else " ").join(re.sub(_UNPRINTABLE, "", part) for part in text.split("\t"))


def fold(key: str) -> str:
    """Return an id without regard to case, as some file systems see it."""
    return unicodedata.normalize("NFC", key.strip().lower())


def _decomposed(name: str) -> str:
    # Decomposing can yield capitals (™ is TM), and folding can yield what decomposes.
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold().lower())
    return re.sub("['’]", "", letters)


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """As an id, `Go for the Eyes!` is `go-for-the-eyes`, and `Zoë` is `zoe`.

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
    """Return the slug without any script's marks, to find a name that was typed in haste."""
    bare = "".join(c for c in _decomposed(name) if not unicodedata.combining(c))
    return unicodedata.normalize("NFC", "-".join(re.findall(r"[^\W_]+", bare)))


def searched(text: str) -> str:
    """A search takes no notice of apostrophes, of which keyboards have many kinds."""
    return re.sub(_APOSTROPHES, "", text)


def found_in(wanted: str, *texts: str) -> bool:
    """A search matches if each word is somewhere, whatever its case, accents or quotes."""
    words = searched(wanted).split()
    plain = unmarked(searched(" ".join(texts))) if words else ""
    return all(
        bare in plain if (bare := unmarked(word)) else any(word in text for text in texts)
        for word in words
    )


def misspells(word: str, right: str) -> bool:
    """A misspelling has a letter dropped, doubled or out of its place."""
    swapped = sorted(word) == sorted(right)
    return word != right and (swapped or bool(get_close_matches(word, [right], 1, 0.9)))


def with_signs(name: str) -> str:
    """Return the slug, unless signs are what tell the name from another, as in `-1`."""
    written = " ".join(re.sub("[−–]", "-", fold(printable(name))).replace(",", " ").split())
    return written if re.search(_SIGNS, written) else slug(name) or written


def same_name(one: str, other: str) -> bool:
    """Letter case and spacing aside, every sign counts: C+ is not C#, nor is Zoë Zoe."""
    return _as_written(one) == _as_written(other)


@lru_cache(maxsize=4096)
def _as_written(name: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return spaced.replace("’", "'")


def fresh_id(name: str, taken: Container[str], fallback: str) -> str:
    """Return an unused id for `name`, which is also a safe file name."""
    base = slug(name)[:40].strip("-") or fallback
    candidate, number = base, 1
    while candidate in taken or _WINDOWS_DEVICE.fullmatch(candidate):
        number += 1
        candidate = f"{base}-{number}"
    return candidate


class Named(Protocol):
    name: str


def id_for(name: str, entries: Mapping[str, Named], fallback: str) -> str:
    """Return the id of the latest entry with this name, or else an unused one."""
    namesakes = [key for key, entry in entries.items() if same_name(entry.name, name)]
    return namesakes[-1] if namesakes else fresh_id(name, entries, fallback)


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def sentence(text: str) -> str:
    """Add a full stop, unless the text or its closing quotation ends in a mark of its own."""
    return text if text.rstrip('"”').endswith((".", "!", "?", "…")) else f"{text}."


def as_wish(wish: str) -> str:
    """People write a drive or an impulse with its "to" or without."""
    return wish if not wish or wish.lower().startswith("to ") else f"to {wish}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Join the words as in `a, b and c`."""
    *rest, last = [*words] or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def items_in(text: str, separator: str, known: Iterable[str] = ()) -> list[str]:
    """Split a typed list. An item that is `known` stays whole, though it holds the separator."""
    whole = sorted((item for item in known if separator in item), key=len, reverse=True)
    item = "|".join([*map(re.escape, whole), f"[^{separator}]*"])
    return [one.strip() for one in re.findall(rf"\s*({item})\s*{separator}", text + separator)]


def next_number(taken: Iterable[str]) -> str:
    """Return the next id of a numbered series, in which a hand-written id may be anything."""
    numbers = (int(key) for key in taken if key.isdecimal() and len(key) < 10)
    return str(1 + max(numbers, default=0))


def opening(text: str, most: int) -> str:
    """Return a text's start, on one line. A cut is marked, and falls between words if it can."""
    line = " ".join(text[: most * 20].split())
    if len(line) <= most:
        return line
    return (line[:most].rpartition(" ")[0] or line[: most - 1]).rstrip(",;:.") + "…"


def shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))


_YEAR_FIRST = re.compile(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?![0-9])")


def iso_date(written: str) -> str:
    """Return nothing unless the year is first, since 3/4/2031 could be March or April."""
    if not (parts := _YEAR_FIRST.match(written)):
        return ""
    year, month, day = map(int, parts.groups())
    return f"{year:04}-{month:02}-{day:02}" if 1 <= month <= 12 and 1 <= day <= 31 else ""
