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
FOUND = "found"  # the words that a search has matched
GUTTER = "gutter"  # a bullet or a label, under whose end a long line goes on


class Drawn:
    """Each front end draws such a span in its own way. `marks.py` has the kinds."""

    @property
    def letters(self) -> "RichText":
        raise NotImplementedError


# It is plain text, a (text, role) pair, something drawn, or a list of these.
RichText: TypeAlias = "str | tuple[str, str] | Drawn | Sequence[RichText]"


@frozen
class Entry:
    """A row of a list comes in parts, which a front end lines up."""

    key: str  # empty for a heading or a remark
    label: RichText
    detail: RichText = ""
    value: Any = None
    terms: tuple[str, ...] = ()  # glossary entries that it mentions
    note: RichText = ""  # what follows the detail, and is not lined up with it


def spans(piece: RichText) -> Iterator[tuple[str, str]]:
    """Whatever is drawn comes as a terminal's letters."""
    if isinstance(piece, str | tuple):
        yield (piece, "") if isinstance(piece, str) else (str(piece[0]), str(piece[1]))
    elif isinstance(piece, Drawn):
        yield from spans(piece.letters)
    else:
        for part in piece:
            yield from spans(part)


def plain(piece: RichText) -> str:
    return "".join(text for text, _ in spans(piece))


def spaced(pieces: Iterable[RichText], gap: RichText = "  ") -> list[RichText]:
    """Return the pieces that are not empty, with the gap between."""
    return [part for piece in pieces if plain(piece) for part in (gap, piece)][1:]


def figure(label: str, value: object, role: str = "") -> RichText:
    return [(f"{label} ", MUTED), (str(value), role)]


def passage(text: RichText, points: Sequence[RichText] = ()) -> list[Entry]:
    """Return a section to read, with its list of points, or none if the text is empty."""
    return [Entry("", "", text, list(points))] if plain(text) else []
