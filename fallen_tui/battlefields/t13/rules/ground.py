"""T13's number scale, and what terrain and ground do to a Difficulty."""

from bisect import bisect_right
from fractions import Fraction
from math import cbrt, ceil
from typing import Literal

from attrs import evolve, frozen

from fallen_tui.battlefields.t13.state import Ground, Terrain

_LARGEST_BOON = 100_000


def value(boon: int) -> int:
    return round(boon * 2 ** cbrt(boon))


def reduced(amount: float) -> int:
    """Return the largest whole number whose Value is no more than the amount."""
    return max(0, bisect_right(range(_LARGEST_BOON), amount, key=value) - 1)


Use = Literal["range", "prone range", "reach", "movement"]
JAGGED_NOTE = "Jagged ground: the Pips count towards a Wound, and a Flesh Wound stops the move."
SWIM_NOTE = "The water is too deep to wade, and a human swims no faster than a walk."
WADING_DEPTH = 150  # This is a house figure, in centimetres.

_FACTORS: dict[Ground, dict[Use, Fraction]] = {
    Ground.ROUGH: {"movement": Fraction(3, 2)},
    Ground.SOFT: {"movement": Fraction(2), "reach": Fraction(2)},
    Ground.SLICK: {"movement": Fraction(2), "reach": Fraction(2)},
}
_ADDITIONS: dict[Ground, dict[Use, int]] = {
    Ground.UNEVEN: {"movement": 1},
    Ground.FIELD: {"movement": 1, "range": 1, "prone range": 1},
    Ground.ROUGH: {"range": 1, "prone range": 1, "reach": 1},
    Ground.SOFT: {"range": 3},
    Ground.SLICK: {"range": 1, "prone range": 1},
}


@frozen
class Sum:
    total: int
    steps: tuple[str, ...]

    def then(self, total: int, step: str) -> "Sum":
        return Sum(total, (*self.steps, f"{step} {total}"))

    @property
    def working(self) -> str:
        return ", ".join(self.steps)


@frozen
class Footing:
    terrain: Terrain = Terrain.CLOSED
    ground: tuple[Ground, ...] = ()
    depth: int = 50  # This is in centimetres.
    swell: int = 2

    @property
    def deep(self) -> bool:
        return Ground.FLOODED in self.ground and self.depth > WADING_DEPTH

    def drained(self) -> "Footing":
        return evolve(self, ground=tuple(one for one in self.ground if one is not Ground.FLOODED))

    def _factor(self, ground: Ground, use: Use) -> Fraction:
        if ground is Ground.FLOODED and use in ("reach", "movement"):
            return 1 + Fraction(2 * self.depth, 100)
        return _FACTORS.get(ground, {}).get(use, Fraction(1))

    def _addition(self, ground: Ground, use: Use) -> int:
        if ground is Ground.MOVING:
            return self.swell
        if ground is Ground.FLOODED and use in ("range", "prone range"):
            return min(12, self.depth // 100)
        return _ADDITIONS.get(ground, {}).get(use, 0)

    def hinder(self, base: Sum, use: Use) -> Sum:
        """Apply every factor and then every addition, rounding up once."""
        total, steps = Fraction(base.total), []
        for ground in self.ground:
            if (factor := self._factor(ground, use)) != 1:
                total *= factor
                steps.append(f"times {float(factor):g} for {ground} ground")
        for ground in self.ground:
            if addition := self._addition(ground, use):
                total += addition
                steps.append(f"plus {addition} for {ground} ground")
        return base.then(ceil(total), " ".join([*steps, "makes"])) if steps else base

    def __str__(self) -> str:
        notes = {
            Ground.FLOODED: f" {self.depth} cm deep",
            Ground.MOVING: f" (Difficulty +{self.swell})",
        }
        grounds = (f"{ground} ground{notes.get(ground, '')}" for ground in self.ground)
        return ", ".join([f"{self.terrain} terrain", *grounds])
