"""Range Difficulty, for the three ways of firing."""

from math import ceil

from fallen_tui.model.space import Terrain
from fallen_tui.model.terms import Term
from fallen_tui.rules.t13.ground import Footing, Sum
from fallen_tui.rules.t13.numbers import length, reduced

_TIERS = {Terrain.OPEN: 2, Terrain.CLOSED: 1, Terrain.CONFINED: 0}


class Firing(Term):
    HIP = "hip"
    BRACED = "braced"
    PRONE = "prone"


def base_difficulty(metres: float, terrain: Terrain, firing: Firing = Firing.BRACED) -> Sum:
    """Before the ground has its say."""
    tiers = [ceil(metres)]
    found = Sum(tiers[0], (f"{length(metres)} {terrain}",))
    for _ in range(_TIERS[terrain]):
        tiers.append(reduced(metres if len(tiers) == 1 else tiers[-1]))
        found = found.then(tiers[-1], "Reduced")
    if firing is Firing.PRONE:
        return found.then(reduced(found.total), "prone Reduces it to")
    if firing is Firing.HIP:
        # Confined terrain has no tier to give back, so there it only doubles.
        less_reduced = tiers[-2:][0]
        if less_reduced > 2 * found.total:
            return found.then(less_reduced, "hip-fire gives a tier back:")
        return found.then(2 * found.total, "hip-fire doubles it to")
    return found


def range_difficulty(metres: float, footing: Footing, firing: Firing = Firing.BRACED) -> Sum:
    base = base_difficulty(metres, footing.terrain, firing)
    return footing.hinder(base, "prone range" if firing is Firing.PRONE else "range")


def reach_difficulty(metres: float, footing: Footing, *, one_handed: bool = False) -> Sum:
    firing = Firing.HIP if one_handed else Firing.BRACED
    return footing.hinder(base_difficulty(metres, footing.terrain, firing), "reach")
