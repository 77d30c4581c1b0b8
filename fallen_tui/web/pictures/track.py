"""The two-row wound track, large for a sheet and small for a list of the team."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from fallen_tui.model.character import Character
from fallen_tui.model.track import Box, Lasting, Part, Row
from fallen_tui.play.words.track import brief, captions, footnotes, lettered, mark_span, sentence
from fallen_tui.rules import track
from fallen_tui.rules.healing import wound_at
from fallen_tui.web.markup import picture


class Cell(NamedTuple):
    symbol: str = ""
    classes: str = ""


class Stretch(NamedTuple):
    """This is written over or under boxes that are side by side."""

    start: int
    size: int
    text: str
    role: str = ""


class Section(NamedTuple):
    start: int
    classes: str
    boxes: list[list[Cell]]


def track_picture(who: Character) -> Markup:
    shown = track.boxes(who)
    return picture(
        "pictures/track.html",
        label=sentence(who),
        sections=_sections(who),
        wounds=_wounds(who, shown),
        captions=[
            Stretch(shown.index(boxes[0]), len(boxes), _fitting(texts, len(boxes)), role)
            for boxes, texts, role in captions(who)
        ],
        notes=[*footnotes(who), *filter(None, [lettered(who)])],
    )


def small_track(who: Character) -> Markup:
    """It is made of spans, so that it can sit in a line of text or in a link."""
    return picture("pictures/small_track.html", label=brief(who), sections=_sections(who))


def _fitting(texts: list[str], boxes: int) -> str:
    """Under one box there is room for only a short word."""
    return next((text for text in texts if boxes > 1 or len(text) <= len("Resolve")), texts[-1])


def _sections(who: Character) -> list[Section]:
    shown, written = track.boxes(who), track.cells(who.track)
    overflow = track.overflow_cells(who.track)

    def cells(box: Box) -> list[Cell]:
        if isinstance(mark := who.track.marks.get(box), Lasting):
            return [Cell(mark.symbol, "lasting")]
        return [cell(box, row) if (box, row) in written else Cell() for row in Row]

    def cell(box: Box, row: Row) -> Cell:
        symbol, role = mark_span(written[box, row])
        return Cell(symbol, f"r-{role}" + (" overflow" if (box, row) in overflow else ""))

    def classes(boxes: list[Box]) -> str:
        hurt = boxes in track.PENALISED and track.is_hurt(who.track, boxes)
        extra = "" if boxes[0].part is Part.MAIN else " extra"
        return f"section{extra} hurt" if hurt else f"section{extra}"

    return [
        Section(shown.index(boxes[0]), classes(boxes), list(map(cells, boxes)))
        for boxes in track.sections(who)
    ]


def _wounds(who: Character, shown: list[Box]) -> list[Stretch]:
    """A wound whose boxes lie apart gets a bracket over each part."""
    found = []
    for number, run in groupby(shown, lambda box: wound_at(who.track, box)):
        boxes = list(run)
        if number:
            text = f"wound {number}" if len(boxes) > 1 else str(number)
            found.append(Stretch(shown.index(boxes[0]), len(boxes), text))
    return found
