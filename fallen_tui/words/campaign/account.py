"""A stretch of the campaign as it is told, whether on a screen or in a file."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from fallen_tui.words.campaign.article import SECRET, Line, under
from fallen_tui.words.campaign.loyalty_chart import Course, chart_lines
from fallen_tui.words.roles import MUTED
from fallen_tui.words.spans import Piece


@frozen
class Point:
    text: str
    lead: str = ""  # whose words they are, or the question that they answer
    secret: bool = False


@frozen
class Passage:
    heading: str
    label: str  # the heading in a word or two
    points: Sequence[Point] = ()
    courses: Sequence[Course] = ()


@frozen
class Account:
    title: str
    note: str = ""  # such as its dates
    passages: Sequence[Passage] = ()


def passage(heading: str, label: str, points: Iterable[Point | str]) -> list[Passage]:
    """None if there is nothing to tell, and nothing is told twice."""
    told = dict.fromkeys(Point(one) if isinstance(one, str) else one for one in points)
    return [Passage(heading, label, list(told))] if told else []


def _piece(point: Point) -> Piece:
    return [(point.lead and f"{point.lead} ", MUTED), point.text, SECRET if point.secret else ""]


def lines_of(passages: Iterable[Passage]) -> Iterator[Line]:
    for one in passages:
        yield from under(one.label, map(_piece, one.points))
        for course in one.courses:
            yield from chart_lines(course)
