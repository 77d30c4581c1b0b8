"""The wound track as a file shows it: two rows of text, as a pencil would leave them."""

from attrs import Factory, define

from fallen_tui.model.errors import Invalid
from fallen_tui.model.terms import Damage, Trait
from fallen_tui.model.track import (
    DOWNTIME,
    MAIN,
    NUMBERED,
    Box,
    Injury,
    Lasting,
    Mark,
    Part,
    Row,
    Track,
    boxes_of,
)

_INJURIES = {injury.symbol: injury for injury in Injury}
_LASTING = {mark.symbol: mark for mark in map(Lasting, [*Trait, *Damage])}
_SUIT = boxes_of(Part.SUIT)


@define(kw_only=True)
class WrittenTrack:
    resolve: str = ""
    body: str = ""
    rows: list[str] = Factory(list)
    wounds: str = ""  # each box's wound, written only when the rows would mislead
    overflow: str = ""
    downtime_box: Damage | None = None
    one_use_stress: int = 0


def write_track(track: Track) -> WrittenTrack:
    def cell(box: Box, row: Row) -> str:
        mark = track.marks.get(box)
        return mark.symbol if mark and (isinstance(mark, Lasting) or mark.row is row) else "."

    def trait_boxes(part: Part) -> str:
        return "".join(cell(box, Row.TOP) for box in boxes_of(part)).rstrip(".")

    extras = [group for group in (_SUIT, [DOWNTIME]) if any(box in track.marks for box in group)]
    groups = [MAIN[:2], MAIN[2:4], MAIN[4:], *extras]
    numbers = "".join(str(mark.wound) if (mark := track.mark_at(b)) else "." for b in NUMBERED)
    return WrittenTrack(
        resolve=trait_boxes(Part.RESOLVE),
        body=trait_boxes(Part.BODY),
        rows=[
            "|".join("".join(cell(box, row) for box in group) for group in groups) for row in Row
        ],
        wounds="" if numbers == _implied_numbers(track) else numbers,
        overflow="".join(injury.symbol for injury in track.overflow),
        downtime_box=track.downtime_box,
        one_use_stress=track.one_use_stress,
    )


def read_track(written: WrittenTrack) -> Track:
    track = Track(downtime_box=written.downtime_box, one_use_stress=written.one_use_stress)
    for part, text in ((Part.RESOLVE, written.resolve), (Part.BODY, written.body)):
        if len(symbols := _symbols(text)) > 2:
            raise Invalid(f"{part} has two boxes at most")
        for box, symbol in zip(boxes_of(part), symbols, strict=False):
            if symbol != ".":
                track.marks[box] = Mark(_injury(symbol))
    if len(written.rows) not in (0, 2):
        raise Invalid('rows needs two rows, as in ["XX|..|..", "..|/.|.."]')
    if written.rows:
        _check_bars(written.rows)
        _read_rows(track, *map(_symbols, written.rows))
    track.overflow = [_injury(symbol) for symbol in _symbols(written.overflow)]
    if Injury.HEALING in track.overflow or len(track.overflow) > len(MAIN):
        raise Invalid('overflow takes up to six live marks, as in "X/"')
    _number(track, _symbols(written.wounds))
    return track


def _symbols(text: str) -> str:
    return "".join(text.upper().replace("0", "O").replace("|", "").replace("\\", "/").split())


def _injury(symbol: str) -> Injury:
    if symbol not in _INJURIES:
        raise Invalid(f"{symbol!r} is not a mark; use . or one of {' '.join(_INJURIES)}")
    return _INJURIES[symbol]


def _check_bars(rows: list[str]) -> None:
    """Rows copied from a screen begin with the trait boxes, which would shift every mark."""
    for row in rows:
        sizes = [len(_symbols(group)) for group in row.strip(" |").split("|")]
        if len(sizes) > 1 and sizes[:3] != [2, 2, 2]:
            raise Invalid(
                'each of the rows starts with the six main boxes, as in "XX|..|.."; '
                'trait boxes have their own keys, as in body = "X"'
            )


def _read_rows(track: Track, top: str, bottom: str) -> None:
    extras = {6: [], 7: [DOWNTIME], 8: _SUIT, 9: [*_SUIT, DOWNTIME]}
    if len(top) != len(bottom) or len(top) not in extras:
        raise Invalid('each of the rows needs the six main boxes, as in "XX|..|.."')
    for box, upper, lower in zip(MAIN + extras[len(top)], top, bottom, strict=True):
        if upper == lower and upper in _LASTING and box.part is Part.MAIN:
            track.marks[box] = _LASTING[upper]
        elif "." not in (upper, lower):
            raise Invalid(f'{box.label} is marked on both rows; write overflow as overflow = "X"')
        elif upper != lower:
            row = Row.BOTTOM if upper == "." else Row.TOP
            track.marks[box] = Mark(_injury((upper, lower)[row]), row)


def _implied_numbers(track: Track) -> str:
    """Marks that follow each other on one row are one wound."""
    numbers, count, row = "", 0, None
    for box in NUMBERED:
        mark = track.marks.get(box)
        if isinstance(mark, Mark):
            count += mark.row is not row
        if not isinstance(mark, Lasting):
            row = mark.row if mark else None
        numbers += str(count) if isinstance(mark, Mark) else "."
    return numbers


def _number(track: Track, stated: str) -> None:
    implied = _implied_numbers(track)
    # Someone who edits the rows will not think of the numbers, so the rows win.
    fits = [c in "123456789" for c in stated] == [c != "." for c in implied]
    for box, number in zip(NUMBERED, stated if fits else implied, strict=True):
        if mark := track.mark_at(box):
            track.marks[box] = Mark(mark.injury, mark.row, int(number))
    track.renumber()
