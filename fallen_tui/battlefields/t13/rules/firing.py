"""Range Difficulty, for the three ways of firing, and what each asks of the shooter."""

from collections.abc import Iterator
from math import ceil

from attrs import frozen

from fallen_tui.battlefields.shared.rules.measures import length
from fallen_tui.battlefields.t13.rules.ground import Footing, Sum, reduced
from fallen_tui.battlefields.t13.state import Terrain
from fallen_tui.model.terms import Term

_TIERS = {Terrain.OPEN: 2, Terrain.CLOSED: 1, Terrain.CONFINED: 0}


class Firing(Term):
    HIP = "hip"
    BRACED = "braced"
    PRONE = "prone"


PROFICIENCIES = {Firing.HIP: 0, Firing.BRACED: 2, Firing.PRONE: 3}


@frozen
class Shooter:
    """A field is None if the table has not said."""

    stance: Firing | None = None
    proficiencies: int | None = None
    prepared: int | None = None  # These are the Pips of their own Prepared cards.
    spotter: int = 0  # These are the Pips that a spotter has Prepared for them.

    def _trained_for(self, firing: Firing) -> bool:
        return self.proficiencies is None or self.proficiencies >= PROFICIENCIES[firing]

    @property
    def firing(self) -> Firing:
        return self.stance or (Firing.BRACED if self._trained_for(Firing.BRACED) else Firing.HIP)

    @property
    def reserve(self) -> int:
        return (self.prepared or 0) + self.spotter

    def breaches(self) -> Iterator[str]:
        wanted = self.stance or Firing.BRACED
        if not self._trained_for(wanted):
            need = f"{PROFICIENCIES[wanted]} Proficiencies, not {self.proficiencies}"
            instead = "" if self.stance else " This is reckoned as hip-fire."
            yield f"{wanted.label} fire needs {need}.{instead}"
        if self.firing is Firing.PRONE and self.prepared == 0:
            yield "Prone fire needs at least one card played to prepare it."
        if self.spotter and self.firing is not Firing.PRONE:
            yield "A spotter helps only someone who fires prone or from a tripod."


def base_difficulty(metres: float, terrain: Terrain, firing: Firing = Firing.BRACED) -> Sum:
    tiers = [ceil(metres)]
    found = Sum(tiers[0], (f"{length(metres)} in {terrain} terrain",))
    for _ in range(_TIERS[terrain]):
        tiers.append(reduced(metres if len(tiers) == 1 else tiers[-1]))
        found = found.then(tiers[-1], "Reduced to")
    if firing is Firing.PRONE:
        return found.then(reduced(found.total), "firing prone Reduces it to")
    if firing is Firing.HIP:
        # Confined terrain has no tier to give back, so there it only doubles.
        less_reduced = tiers[-2:][0]
        if less_reduced > 2 * found.total:
            return found.then(less_reduced, "hip-fire takes it back to")
        return found.then(2 * found.total, "hip-fire doubles it to")
    return found


def range_difficulty(metres: float, footing: Footing, firing: Firing = Firing.BRACED) -> Sum:
    base = base_difficulty(metres, footing.terrain, firing)
    return footing.hinder(base, "prone range" if firing is Firing.PRONE else "range")


def reach_difficulty(metres: float, footing: Footing, *, one_handed: bool = False) -> Sum:
    firing = Firing.HIP if one_handed else Firing.BRACED
    return footing.hinder(base_difficulty(metres, footing.terrain, firing), "reach")
