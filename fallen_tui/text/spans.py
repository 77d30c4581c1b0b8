"""Text with roles, which no front end has yet laid out.

Each front end decides how a role looks. A span may have several, with spaces between.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from attrs import frozen

ACCENT = "accent"
STRONG = "strong"
BOLD = "bold"
MUTED = "muted"
FAINT = "faint"
HARM = "harm"
STRESS = "stress"
GOOD = "good"
BAD = "bad"
WARY = "wary"
ALARM = "reverse"
# These three give it a background.
CURSOR = "cursor"
AREA = "area"  # what a blast, a route or a wound takes in
PICKED = "picked"


# Plain text, a (text, role) pair, or a list of pieces that follow one another.
RichText: TypeAlias = "str | tuple[str, str] | Sequence[RichText]"


@frozen
class Entry:
    """One row of a list, such as a condition or an item, in parts that a front end lines up."""

    key: str  # empty for a heading or a remark
    label: RichText
    detail: RichText = ""
    value: Any = None
    terms: tuple[str, ...] = ()  # glossary entries that it mentions
    note: RichText = ""  # what follows the detail, and is not lined up with it


def spans(piece: RichText) -> Iterator[tuple[str, str]]:
    if isinstance(piece, str | tuple):
        yield (piece, "") if isinstance(piece, str) else (str(piece[0]), str(piece[1]))
    else:
        for part in piece:
            yield from spans(part)


def plain(piece: RichText) -> str:
    return "".join(text for text, _ in spans(piece))


def spaced(pieces: Iterable[RichText], gap: RichText = "  ") -> list[RichText]:
    """Those that are not empty, with the gap between."""
    return [part for piece in pieces if plain(piece) for part in (gap, piece)][1:]


def figure(label: str, value: object, role: str = "") -> RichText:
    """Such as `Ammo 4`."""
    return [(f"{label} ", MUTED), (str(value), role)]
