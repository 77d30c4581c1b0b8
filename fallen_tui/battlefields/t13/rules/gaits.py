"""How far a number of Pips carries someone, at each gait."""

from bisect import bisect_right
from math import ceil

from attrs import frozen

from fallen_tui.battlefields.t13.rules.ground import SWIM_NOTE, Footing, Sum, reduced, value
from fallen_tui.battlefields.t13.state import Ground, Terrain
from fallen_tui.model.terms import Term
from fallen_tui.model.text import counted

TRUMP = 2


class Gait(Term):
    FLIGHT = "flight"
    RUN = "run"
    MARCH = "march"
    WALK = "walk"
    CRAWL = "crawl"
    SWIM = "swim"  # A swim is a walk whose other half goes against the water.


@frozen
class Effort:
    pips: int
    gait: Gait = Gait.RUN
    trump: bool = False
    size: int = 0  # This is the Size Annex's Boon.
    turns: tuple[int, ...] = ()  # Each change of direction is in degrees.

    @property
    def card(self) -> int:
        return self.pips + TRUMP if self.trump else self.pips

    @property
    def spare(self) -> int:
        """Return the Pips left for something else done on the way."""
        return {
            Gait.MARCH: self.card - self.card * 3 // 4,
            Gait.WALK: self.card // 2,
            Gait.CRAWL: self.card,
        }.get(self.gait, 0)


def _turning(effort: Effort) -> int:
    if effort.gait is Gait.FLIGHT:
        return sum(2 * ceil(angle / 45) for angle in effort.turns if angle >= 15)
    return sum(angle > 45 for angle in effort.turns) if effort.gait is Gait.RUN else 0


def travel_pips(effort: Effort) -> Sum:
    found = Sum(effort.pips, (counted(effort.pips, "Pip"),))
    if effort.trump:
        found = found.then(effort.card, "a Trump makes it")
    if effort.gait is Gait.FLIGHT and all(angle <= 60 for angle in effort.turns):
        found = found.then(2 * found.total, "flight doubles it to")
    elif effort.gait is Gait.MARCH:
        found = found.then(found.total * 3 // 4, "marching uses")
    elif effort.gait is Gait.WALK:
        found = found.then(found.total // 2, "walking uses")
    elif effort.gait is Gait.SWIM:
        found = found.then(found.total // 2, "swimming uses")
    elif effort.gait is Gait.CRAWL:
        found = found.then(reduced(found.total), "crawling Reduces it to")
    if score := reduced(effort.size):
        found = found.then(found.total + score, f"plus {score} for Size makes")
    if cost := _turning(effort):
        found = found.then(max(0, found.total - cost), f"less {cost} for turning leaves")
    return found


def stride(effort: Effort, footing: Footing) -> Sum:
    """The total is in metres."""
    found = travel_pips(effort)

    offset, dry = (effort.card // 2 if effort.gait is Gait.SWIM else 0), footing.drained()

    def cost(pips: int) -> int:
        wet, least = (one.hinder(Sum(pips, ()), "movement").total for one in (footing, dry))
        return max(least, wet - offset)

    paid_for = max(0, bisect_right(range(found.total + 1), found.total, key=cost) - 1)
    if paid_for != found.total:
        against = f"with {offset} against the water " if offset and footing != dry else ""
        found = found.then(paid_for, f"{against}the ground leaves")
    if footing.terrain is Terrain.OPEN:
        return found.then(value(paid_for), "open terrain raises it to")
    if footing.terrain is Terrain.CONFINED:
        return found.then(reduced(paid_for), "confined terrain Reduces it to")
    return found


def against_gait(gait: Gait, footing: Footing) -> list[str]:
    if gait is Gait.SWIM and Ground.FLOODED not in footing.ground:
        return ["The ground is not flooded, so there is nothing to swim in."]
    return [SWIM_NOTE] if footing.deep and gait in (Gait.RUN, Gait.MARCH) else []


def movement_difficulty(metres: float, footing: Footing) -> Sum:
    whole = ceil(metres)
    if footing.terrain is Terrain.OPEN:
        pips = reduced(whole)
        pips += 1 if value(pips) < whole else 0
    else:
        pips = value(whole) if footing.terrain is Terrain.CONFINED else whole
    return footing.hinder(Sum(pips, ()), "movement")
