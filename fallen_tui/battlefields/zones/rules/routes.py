"""The route planner: the quickest way between two rated zones, the safest, and the dash."""

from typing import NamedTuple

from attrs import frozen

from fallen_tui.battlefields.shared.rules.chart import border_of, terrain_of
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
        """This is the time at an easy pace, which needs no roll to move."""
        return sum(travel_time(*leg) for leg in self.legs)

    @property
    def rolls(self) -> list[str]:
        """Return what stands between a traveller in a hurry and one step to each zone."""
        found = []
        for zone, link in self.legs:
            if zone.terrain > 1:
                found.append(terrain_of(zone))
            if link.border:
                found.append(border_of(link))
        return found

    @property
    def threats(self) -> list[tuple[Zone, int]]:
        """Return each zone with a Threat, and the steps spent under it at an easy pace."""
        return [(zone, travel_time(zone, link)) for zone, link in self.legs if zone.threat]


def plan(board: RatedField, start: str, end: str) -> tuple[Route, Route] | None:
    """Return the quickest route and the safest, which may be the same."""

    def danger(zone: str, link: ZoneLink) -> tuple[int, int]:
        time = travel_time(board.chart.zones[zone], link)
        return time * board.chart.zones[zone].threat, time

    quick, safe = board.quickest(start, end), board.way(start, end, danger)
    return (Route(quick, board.legs(quick)), Route(safe, board.legs(safe))) if quick else None


def dash(board: RatedField, start: str, end: str) -> Route:
    """Return the quickest route for someone who wins every roll, and takes a step a zone."""

    def cost(zone: str, link: ZoneLink) -> tuple[int, float]:
        # Terrain decides a tie, since a poor roll against it costs time. Borders come after.
        return 1, crossing_time(board.chart.zones[zone]) + link.border / 1024

    way = board.way(start, end, cost)
    return Route(way, board.legs(way))


def describe_dash(board: RatedField, route: Route) -> str:
    names = board.places()
    threats = [f"1 against {threat_of(zone)}" for zone, _ in route.threats] or ["none"]
    risk = " Failing at a Border leaves you in the zone before it."
    return (
        f"{' to '.join(names[place] for place in route.places)}, "
        f"{board.duration(len(route.legs))} at best. "
        f"Rolls to hurry: {listed(route.rolls or ['none'])}. Threat rolls: {listed(threats)}."
    ) + (risk if any(link.border for _, link in route.legs) else "")


class Particulars(NamedTuple):
    way: list[str]
    time: list[str]
    threats: list[str]
    rolls: list[str]


def particulars(board: RatedField, route: Route) -> Particulars:
    return Particulars(
        [board.places()[place] for place in route.places],
        [board.duration(route.time), f"{len(route.legs)} at best in a hurry"],
        [f"{steps} against {threat_of(zone)}" for zone, steps in route.threats] or ["none"],
        route.rolls or ["none"],
    )


def describe(board: RatedField, route: Route) -> str:
    way, time, threats, rolls = particulars(board, route)
    return (
        f"{' to '.join(way)}, {time[0]} ({time[1]}). "
        f"Threat rolls: {listed(threats)}. Rolls to hurry: {listed(rolls)}."
    )
