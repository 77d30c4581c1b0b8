"""What there is to read about one topic of the campaign."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from fallen_tui.words.roles import MUTED
from fallen_tui.words.spans import Piece, plain

SECRET: Piece = " (secret)", MUTED  # after what the players have not been told


@frozen
class Line:
    """A paragraph. A label, such as "Drive", stands in a column to its left."""

    label: str
    text: Piece
    drawn: bool = False  # part of a chart, which needs even letters and must not wrap


@frozen
class Article:
    title: str
    lines: Sequence[Line] = ()


def under(label: str, texts: Iterable[Piece]) -> Iterator[Line]:
    """Those that are not empty, with the label beside the first."""
    for text in filter(plain, texts):
        yield Line(label, text)
        label = ""
