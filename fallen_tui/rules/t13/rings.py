"""Range rings. They are drawn around whoever is at the centre, and kept for every pair."""

from collections.abc import Iterable
from itertools import combinations

from fallen_tui.rules.t13.space import SpaceField

CENTRE = "centre"
# Each ring's outer edge in metres, for someone of human height. Past Close they are house figures.
RINGS = {
    "melee": 1,
    "measure": 5,
    "close": 9,
    "medium": 30,
    "long": 100,
    "far": 500,
    "horizon": 5000,
}
_EDGES = {CENTRE: 0} | RINGS


def ring_at(metres: float) -> str:
    return next((ring for ring, edge in RINGS.items() if metres <= edge), "horizon")


class RingField(SpaceField):
    def places(self) -> dict[str, str]:
        return {ring: ring.title() for ring in _EDGES}

    def entry(self, token: str) -> str:
        return "medium" if token in self.encounter.foes else "measure"

    def destinations(self, token: str) -> list[str]:
        here, order = self.position(token), list(_EDGES)
        if here is None:
            return [self.entry(token)]
        return [ring for ring in order if abs(order.index(ring) - order.index(here)) == 1]

    def _lair(self, token: str) -> Iterable[str]:
        return [CENTRE]

    def between(self, start: str, end: str) -> float:
        """Unless stated, two tokens are as far apart as the outer one is from the centre."""
        return max(_EDGES[start], _EDGES[end])

    def remark(self, token: str, other: str) -> str:
        return f"{ring_at(self.metres(token, other) or 0).title()} range"

    def state_gap(self, token: str, other: str, metres: int) -> None:
        for middle, outer in ((token, other), (other, token)):
            if self.position(middle) == CENTRE:
                self.encounter.positions[outer] = ring_at(metres)
                break
        super().state_gap(token, other, metres)

    def centre_on(self, token: str) -> None:
        """Redraw the rings around this token. No distance changes."""
        positions = self.encounter.positions
        placed = [key for key in positions if self.position(key)]
        before = {pair: int(self.metres(*pair) or 0) for pair in combinations(placed, 2)}
        positions |= {key: ring_at(self.metres(token, key) or 0) for key in placed}
        positions[token] = CENTRE
        for (one, other), metres in before.items():
            if self.metres(one, other) != metres:
                super().state_gap(one, other, metres)
