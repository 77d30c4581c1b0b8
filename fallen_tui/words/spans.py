"""Text with roles, which no front end has yet laid out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from attrs import frozen

from fallen_tui.words.roles import MUTED

# Plain text, a (text, role) pair, or a list of pieces that follow one another.
Piece: TypeAlias = "str | tuple[str, str] | Sequence[Piece]"


@frozen
class Entry:
    """One row of a list, such as a condition or an item, in parts that a front end lines up."""

    key: str  # empty for a heading or a remark
    label: Piece
    detail: Piece = ""
    value: Any = None
    terms: tuple[str, ...] = ()  # glossary entries that it mentions
    note: Piece = ""  # what follows the detail, and is not lined up with it


def spans(piece: Piece) -> Iterator[tuple[str, str]]:
    if isinstance(piece, str | tuple):
        yield (piece, "") if isinstance(piece, str) else (str(piece[0]), str(piece[1]))
    else:
        for part in piece:
            yield from spans(part)


def plain(piece: Piece) -> str:
    return "".join(text for text, _ in spans(piece))


def spaced(pieces: Iterable[Piece], gap: Piece = "  ") -> list[Piece]:
    """Those that are not empty, with the gap between."""
    return [part for piece in pieces if plain(piece) for part in (gap, piece)][1:]


def figure(label: str, value: object, role: str = "") -> Piece:
    """Such as `Ammo 4`."""
    return [(f"{label} ", MUTED), (str(value), role)]
