"""A battlefield whose places are the zones of a map."""

from collections.abc import Callable
from itertools import pairwise

from fallen_tui.model.zones import MOST_ZONES, Link, Zone, ZoneMap
from fallen_tui.rules.open_field import OpenField
from fallen_tui.rules.paths import Cost, cheapest


class ChartField(OpenField):
    @property
    def chart(self) -> ZoneMap:
        return self.encounter.map or ZoneMap()

    def lay_out(self) -> None:
        super().lay_out()
        self.encounter.map = self.chart

    def places(self) -> dict[str, str]:
        return {zone.id: zone.name for zone in self.chart.zones.values()}

    def zone_of(self, token: str) -> Zone | None:
        return self.chart.zones.get(self.position(token) or "")

    def entry(self, token: str) -> str | None:
        """The team starts in the first zone, and foes in the last."""
        zones = list(self.chart.zones)
        return zones[-(token in self.encounter.foes)] if zones else None

    def destinations(self, token: str) -> list[str]:
        if here := self.position(token):
            return list(self.chart.exits(here))
        return [entry] if (entry := self.entry(token)) else []

    def way(
        self, start: str, end: str, cost: Callable[[str, Link], Cost] = lambda *_: (1, 0)
    ) -> list[str]:
        """The zones on the cheapest way, both ends included; none if there is no way."""

        def onward(zone: str) -> list[tuple[str, Cost]]:
            return [(to, cost(zone, link)) for to, link in self.chart.exits(zone).items()]

        ways = cheapest(start, onward)
        return ways[end][1] if end in ways else []

    def legs(self, way: list[str]) -> list[tuple[Zone, Link]]:
        """Each zone left on the way, with the link taken out of it."""
        chart = self.chart
        return [(chart.zones[here], chart.exits(here)[there]) for here, there in pairwise(way)]

    def apart(self, start: str, end: str) -> float:
        way = self.way(start, end)
        return len(way) - 1 if way else MOST_ZONES

    def objections(self, token: str, place: str) -> list[str]:
        here, names = self.position(token), self.places()
        found = super().objections(token, place)
        if here and not self.way(here, place):
            return [f"No links lead from {names[here]} to {names[place]}.", *found]
        return found
