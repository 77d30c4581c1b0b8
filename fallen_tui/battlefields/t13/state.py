"""A T13 action space: its terrain, its drawing, and what holds between pairs of tokens."""

from collections.abc import Set

from attrs import Factory, define, evolve, field

from fallen_tui.battlefields.shared.state import LONGEST_DISTANCE, Pair
from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import between
from fallen_tui.model.sections import FieldSection
from fallen_tui.model.terms import Term
from fallen_tui.model.text import Id, Ref
from fallen_tui.model.visibility import Known

MOST_COLUMNS, MOST_ROWS = 52, 40
WIDEST_DRAWING = 2 * MOST_COLUMNS
DEEPEST_WATER = TALLEST = 100_000  # Both are in centimetres.
MARGIN = "|"  # It starts each row of a drawing, since a file's text loses its leading spaces.


class Terrain(Term):
    OPEN = "open"
    CLOSED = "closed"
    CONFINED = "confined"


class Ground(Term):
    PAVED = "paved"
    UNEVEN = "uneven"
    FIELD = "field"
    ROUGH = "rough"
    SOFT = "soft"
    SLICK = "slick"
    MOVING = "moving"
    FLOODED = "flooded"
    JAGGED = "jagged"


class Level(Term):
    EMBRACED = "embraced"
    LOCKED = "locked"
    ENGAGED = "engaged"
    SUPPRESSING = "suppressing"
    THREATENING = "threatening"
    THREATENED = "threatened"
    DISENGAGING = "disengaging"
    DISENGAGED = "disengaged"


BARE, WALL = ".", "#"
GROUND_MARKS = dict(zip("_:,%s=m~^", Ground, strict=True))
MARKS = {"bare": BARE, "wall": WALL} | {str(ground): mark for mark, ground in GROUND_MARKS.items()}


@define(kw_only=True, slots=False)
class Gap(Pair):
    metres: Known[int] = field(validator=between(0, LONGEST_DISTANCE))


@define(kw_only=True, slots=False)
class Engagement(Pair):
    """The level is that of `one` towards `other`."""

    level: Known[Level] = Level.ENGAGED
    leaving: Known[Id] = ""
    stepping: Known[Id] = ""  # This one has broken away, and has yet to make the move.


@define(kw_only=True, slots=False)
class Stature:
    """The height, and the Reach of the weapon, are in centimetres."""

    height: Known[int] = field(validator=between(1, TALLEST))
    reach: Known[int] = field(default=0, validator=between(0, TALLEST))


@define(kw_only=True, slots=False)
class Space(FieldSection):
    terrain: Known[Terrain] = Terrain.CLOSED
    ground: Known[list[Ground]] = Factory(list)
    # The depth is a flood's, in centimetres, and the swell is what was rolled for moving ground.
    depth: Known[int] = field(default=50, validator=between(0, DEEPEST_WATER))
    swell: Known[int] = field(default=2, validator=between(1, 12))
    description: Known[str] = ""
    eidolon: Known[str] = ""
    # An inch stands for this many metres.
    scale: Known[int] = field(default=10, validator=between(1, 10**7))
    entrance: Known[Ref] = ""
    drawing: Known[list[str]] = field(factory=list)
    squares: Known[list[str]] = field(factory=list)
    spots: Known[dict[Id, str]] = Factory(dict)
    statures: Known[dict[Id, Stature]] = Factory(dict)
    gaps: Known[list[Gap]] = Factory(list)
    engagements: Known[list[Engagement]] = Factory(list)

    @drawing.validator
    def _fits(self, _: object, rows: list[str]) -> None:
        if len(rows) > MOST_ROWS or any(len(row) > WIDEST_DRAWING + 1 for row in rows):
            raise Invalid(f"a drawing is at most {WIDEST_DRAWING} wide and {MOST_ROWS} high")

    @squares.validator
    def _are_squares(self, _: object, rows: list[str]) -> None:
        if len(rows) > MOST_ROWS or any(not 0 < len(row) <= MOST_COLUMNS for row in rows):
            raise Invalid(f"a board is 1 to {MOST_COLUMNS} squares wide and {MOST_ROWS} high")
        marks = [BARE, WALL, *GROUND_MARKS]
        if not set("".join(rows)) <= set(marks):
            raise Invalid(f"squares are written with {' '.join(marks)}")

    def layout(self) -> "Space":
        return evolve(self, spots={}, statures={}, gaps=[], engagements=[])

    def without(self, tokens: Set[str]) -> "Space":
        return evolve(
            self,
            spots={key: spot for key, spot in self.spots.items() if key not in tokens},
            statures={key: one for key, one in self.statures.items() if key not in tokens},
            gaps=[gap for gap in self.gaps if not gap.touches(tokens)],
            engagements=[pair for pair in self.engagements if not pair.touches(tokens)],
        )
