"""The route planner: the quickest way between two rated zones, the safest, and the dash."""

from attrs import frozen

from fallen_tui.battlefields.shared.rules.chart import rating
from fallen_tui.battlefields.shared.state import Zone, ZoneLink
from fallen_tui.battlefields.zones.rules.rated import (
    RatedField,
    crossing_time,
    threat_of,
    travel_time,
)
from fallen_tui.model.text import listed


@frozen
class Route:
    places: list[str]
    legs: list[tuple[Zone, ZoneLink]]

    @property
    def time(self) -> int:
        """At an easy pace, which needs no roll to move."""
        return sum(travel_time(*leg) for leg in self.legs)

    @property
    def danger(self) -> int:
        """Each Threat, once for every step spent under it."""
        return sum(zone.threat * travel_time(zone, link) for zone, link in self.legs)

    @property
    def rolls(self) -> list[str]:
        """What stands between a traveller in a hurry and one step to each zone."""
        found = []
        for zone, link in self.legs:
            if zone.terrain > 1:
                found.append(rating("Terrain", zone.terrain, zone.terrain_is))
            if link.border:
                found.append(rating("Border", link.border, link.border_is))
        return found

    @property
    def threats(self) -> list[tuple[Zone, int]]:
        """Each zone with a Threat, and the steps spent under it at an easy pace."""
        return [(zone, travel_time(zone, link)) for zone, link in self.legs if zone.threat]


def plan(board: RatedField, start: str, end: str) -> tuple[Route, Route] | None:
    """The quickest route and the safest, which may be the same."""

    def danger(zone: str, link: ZoneLink) -> tuple[int, int]:
        time = travel_time(board.chart.zones[zone], link)
        return time * board.chart.zones[zone].threat, time

    quick, safe = board.quickest(start, end), board.way(start, end, danger)
    return (Route(quick, board.legs(quick)), Route(safe, board.legs(safe))) if quick else None


def dash(board: RatedField, start: str, end: str) -> Route:
    """The quickest route for someone who wins every roll, and so spends one step in each zone."""

    def cost(zone: str, link: ZoneLink) -> tuple[int, float]:
        # Terrain decides a tie, since a poor roll against it costs time. Borders come after.
        return 1, crossing_time(board.chart.zones[zone]) + link.border / 1024

    way = board.way(start, end, cost)
    return Route(way, board.legs(way))


def describe_dash(board: RatedField, route: Route) -> str:
    names = board.places()
    threats = [f"{threat_of(zone)} x1" for zone, _ in route.threats] or ["none"]
    risk = " Failing at a Border leaves you in the zone before it."
    return (
        f"{' > '.join(names[place] for place in route.places)}, "
        f"{board.duration(len(route.legs))} at best. "
        f"Rolls: {listed(route.rolls or ['none'])}. Threats: {listed(threats)}."
    ) + (risk if any(link.border for _, link in route.legs) else "")


def particulars(board: RatedField, route: Route) -> dict[str, list[str]]:
    """What to tell of a route, by heading."""
    names = board.places()
    return {
        "Way": [names[place] for place in route.places],
        "Time": [board.duration(route.time), f"{len(route.legs)} at best in a hurry"],
        "Threats": [f"{threat_of(zone)} x{steps}" for zone, steps in route.threats] or ["none"],
        "Rolls to hurry": route.rolls or ["none"],
    }


def describe(board: RatedField, route: Route) -> str:
    way, time, threats, rolls = particulars(board, route).values()
    return (
        f"{' > '.join(way)}, {time[0]} ({time[1]}). "
        f"Threats: {listed(threats)}. Rolls to hurry: {listed(rolls)}."
    )
