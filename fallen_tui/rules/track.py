"""Reading a wound track: its boxes, wounds, penalty and state."""

from typing import Literal, NamedTuple

from fallen_tui.model.character import Character
from fallen_tui.model.track import (
    BOXES,
    DOWNTIME,
    MAIN,
    Box,
    Injury,
    Lasting,
    Mark,
    Part,
    Row,
    Track,
    boxes_of,
)

State = Literal["up", "dying", "dead"]
PENALISED = (MAIN[2:4], MAIN[4:6], boxes_of(Part.SUIT))


class Wound(NamedTuple):
    boxes: tuple[Box, ...]
    injuries: tuple[Injury, ...]  # There is one for each box, and then any overflow.

    @property
    def size(self) -> int:
        return len(self.injuries)

    @property
    def complex(self) -> bool:
        return Injury.HARM in self.injuries and Injury.STRESS in self.injuries


def owns(character: Character, box: Box) -> bool:
    """Say whether the character's traits, gear or Downtime give them this box now."""
    match box.part:
        case Part.RESOLVE:
            return box.number <= character.traits.resolve
        case Part.BODY:
            return box.number <= character.traits.body
        case Part.SUIT:
            return character.augmented
        case Part.DOWNTIME:
            return character.track.downtime_box is not None
    return True


def boxes(character: Character) -> list[Box]:
    """Return the boxes on show. A marked one outlives whatever gave it."""
    marks = character.track.marks

    def shown(box: Box) -> bool:
        if box.part is Part.SUIT:
            return character.augmented or any(b in marks for b in boxes_of(Part.SUIT))
        mark = marks.get(box)
        return owns(character, box) or bool(mark and mark.live)

    return [box for box in BOXES if shown(box)]


def sections(character: Character) -> list[list[Box]]:
    """Return the boxes on show, in the groups that a bar separates."""
    shown = boxes(character)
    groups = [BOXES[:4], MAIN[:2], *PENALISED, [DOWNTIME]]
    return [kept for group in groups if (kept := [box for box in group if box in shown])]


def return_leg(track: Track) -> list[Box]:
    return [box for box in reversed(MAIN) if not isinstance(track.marks.get(box), Lasting)]


def overflow_cells(track: Track) -> dict[tuple[Box, Row], Injury]:
    return {
        (box, mark.row.opposite if (mark := track.mark_at(box)) else Row.BOTTOM): injury
        for box, injury in zip(return_leg(track), track.overflow, strict=False)
    }


def cells(track: Track) -> dict[tuple[Box, Row], Mark | Lasting]:
    written: dict[tuple[Box, Row], Mark | Lasting] = {
        cell: Mark(injury, cell[1]) for cell, injury in overflow_cells(track).items()
    }
    for box, mark in track.marks.items():
        for row in [mark.row] if isinstance(mark, Mark) else Row:
            written[box, row] = mark
    return written


def row_text(character: Character, row: Row) -> str:
    written = cells(character.track)
    return "|".join(
        "".join(written[box, row].symbol if (box, row) in written else "." for box in section)
        for section in sections(character)
    )


def is_hurt(track: Track, section: list[Box]) -> bool:
    return any(mark.live for (box, _), mark in cells(track).items() if box in section)


def penalty(track: Track) -> int:
    return -sum(is_hurt(track, section) for section in PENALISED) if track.marks else 0


def state(track: Track) -> State:
    if not track.overflow:
        return "up"
    return "dead" if len(track.overflow) >= len(return_leg(track)) else "dying"


def wounds(track: Track) -> list[Wound]:
    """Return the wounds with a live mark, from the left. The suit's dents are not wounds."""
    found: dict[int, dict[Box, Injury]] = {0: {}}
    for box in BOXES:
        mark = track.mark_at(box)
        if mark and mark.live and box.part is not Part.SUIT:
            found.setdefault(0 if track.overflow else mark.wound, {})[box] = mark.injury
    return [
        Wound(tuple(marks), (*marks.values(), *track.overflow))
        for marks in found.values()
        if marks or track.overflow
    ]
