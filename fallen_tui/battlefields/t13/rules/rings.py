"""Range rings. They are drawn around whoever is at the centre, and kept for every pair."""

from collections.abc import Iterable
from itertools import combinations

from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.battlefields.t13.rules.stature import RINGS, ring_at
from fallen_tui.battlefields.t13.state import Stature

CENTRE = "centre"
_ORDER = [CENTRE, *RINGS]


class RingField(SpaceField):
    def places(self) -> dict[str, str]:
        return {ring: ring.title() for ring in _ORDER}

    @property
    def edges(self) -> dict[str, int]:
        """Return the rings of the tallest token at the centre that is not hidden."""
        statures = self.space.statures
        middle = [key for key in statures if self.position(key) == CENTRE and not self.hidden(key)]
        return self.rings(max(middle, key=lambda key: statures[key].height)) if middle else RINGS

    def entry(self, token: str) -> str:
        return "medium" if token in self.encounter.foes else "measure"

    def destinations(self, token: str) -> list[str]:
        here, order = self.position(token), _ORDER
        if here is None:
            return [self.entry(token)]
        return [ring for ring in order if abs(order.index(ring) - order.index(here)) == 1]

    def _goals(self, token: str) -> Iterable[str]:
        return [CENTRE]

    def between(self, start: str, end: str) -> float:
        """Unless stated, two tokens are as far apart as the outer one is from the centre."""
        edges = self.edges
        return max(edges.get(start, 0), edges.get(end, 0))

    def remark(self, token: str, other: str) -> str:
        return f"{ring_at(self.metres(token, other) or 0, self.rings(token)).title()} range"

    def state_gap(self, token: str, other: str, metres: int) -> None:
        for middle, outer in ((token, other), (other, token)):
            if self.position(middle) == CENTRE:
                self.encounter.positions[outer] = ring_at(metres, self.edges)
                break
        super().state_gap(token, other, metres)

    def set_stature(self, token: str, stature: Stature | None) -> None:
        """Whoever is at a stated distance from the centre may now be in another ring."""
        super().set_stature(token, stature)
        for gap in list(self.space.gaps):
            self.state_gap(gap.one, gap.other, gap.metres)

    def centre_on(self, token: str) -> None:
        """Redraw the rings around this token. No distance changes."""
        positions = self.encounter.positions
        placed = [key for key in positions if self.position(key)]
        before = {pair: int(self.metres(*pair) or 0) for pair in combinations(placed, 2)}
        edges = RINGS if self.hidden(token) else self.rings(token)
        positions |= {key: ring_at(self.metres(token, key) or 0, edges) for key in placed}
        positions[token] = CENTRE
        for (one, other), metres in before.items():
            if self.metres(one, other) != metres:
                super().state_gap(one, other, metres)
