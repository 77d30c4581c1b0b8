"""The wound track: what is written in each box, and which wound it belongs to."""

from enum import IntEnum
from typing import NamedTuple

from attrs import Factory, define, evolve, field, frozen

from fallen_tui.model.limits import between
from fallen_tui.model.terms import Damage, Term, Trait
from fallen_tui.model.visibility import Known


class Row(IntEnum):
    TOP = 0
    BOTTOM = 1

    @property
    def opposite(self) -> "Row":
        return Row(1 - self)


class Injury(Term):
    HARM = "harm"
    STRESS = "stress"
    POISON = "poison"
    FATIGUE = "fatigue"
    DISEASE = "disease"
    BLEEDER = "bleeder"
    HEALING = "healing"

    @property
    def symbol(self) -> str:
        return {"harm": "X", "stress": "/", "healing": "O"}.get(self, self[0].upper())


@frozen
class Mark:
    """A mark fills one row of a box. Trait and suit boxes have no wound number of their own."""

    injury: Known[Injury]
    row: Known[Row] = Row.TOP
    wound: Known[int] = 0

    @property
    def live(self) -> bool:
        return self.injury is not Injury.HEALING

    @property
    def symbol(self) -> str:
        return self.injury.symbol


@frozen
class Lasting:
    """A Disability or a permanent wound fills both rows of a main box."""

    kind: Known[Trait | Damage]

    @property
    def live(self) -> bool:
        return True

    @property
    def symbol(self) -> str:
        return self.kind[0].upper()

    @property
    def label(self) -> str:
        if isinstance(self.kind, Trait):
            return f"{self.kind.label} Disability"
        return f"permanent {self.kind.label}"


Entry = Mark | Lasting | None


class Part(Term):
    RESOLVE = "resolve"
    BODY = "body"
    MAIN = "main"
    SUIT = "suit"
    DOWNTIME = "downtime"


class Box(NamedTuple):
    part: Part
    number: int  # from 1

    @property
    def id(self) -> str:
        if self.part is Part.DOWNTIME:
            return self.part.value
        return f"{'' if self.part is Part.MAIN else self.part}{self.number}"

    @property
    def label(self) -> str:
        if self.part is Part.DOWNTIME:
            return "the Downtime box"
        return f"{'' if self.part is Part.MAIN else self.part.label + ' '}box {self.number}"


def boxes_of(part: Part) -> list[Box]:
    size = {Part.MAIN: 6, Part.DOWNTIME: 1}.get(part, 2)
    return [Box(part, number) for number in range(1, size + 1)]


BOXES = [box for part in Part for box in boxes_of(part)]
MAIN = boxes_of(Part.MAIN)
DOWNTIME = Box(Part.DOWNTIME, 1)
NUMBERED = [*MAIN, DOWNTIME]  # the boxes whose marks carry a wound number


@define(kw_only=True, slots=False)
class Track:
    marks: Known[dict[Box, Mark | Lasting]] = Factory(dict)
    overflow: Known[list[Injury]] = Factory(list)  # the return leg, oldest first
    downtime_box: Known[Damage | None] = None
    one_use_stress: Known[int] = field(default=0, validator=between(0, 99))

    def mark_at(self, box: Box) -> Mark | None:
        mark = self.marks.get(box)
        return mark if isinstance(mark, Mark) else None

    def lasting(self) -> dict[Box, Lasting]:
        return {box: mark for box in MAIN if isinstance(mark := self.marks.get(box), Lasting)}

    def disabilities(self) -> list[Box]:
        return [box for box, mark in self.lasting().items() if isinstance(mark.kind, Trait)]

    def renumber(self) -> None:
        """Number the wounds from the left, so that equal tracks compare equal."""
        numbers: dict[int, int] = {}
        for box in NUMBERED:
            if mark := self.mark_at(box):
                number = numbers.setdefault(mark.wound, len(numbers) + 1)
                self.marks[box] = evolve(mark, wound=number)
