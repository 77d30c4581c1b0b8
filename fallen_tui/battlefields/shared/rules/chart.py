"""A battlefield whose places are the zones of a map."""

from collections.abc import Callable
from itertools import pairwise

from fallen_tui.battlefields.shared.rules.measures import Cost, cheapest
from fallen_tui.battlefields.shared.rules.open_field import OpenField
from fallen_tui.battlefields.shared.state import (
    MOST_ZONES,
    Cover,
    LinkColour,
    Path,
    Zone,
    ZoneLink,
    ZoneMap,
)
from fallen_tui.model.prompt import Prompt


def rating(name: str, value: int, specialty: str) -> str:
    return f"{name} {value}" + (f" ({specialty})" if specialty else "")


def terrain_of(zone: Zone) -> str:
    return rating("Terrain", zone.terrain, zone.terrain_is)


def border_of(link: ZoneLink) -> str:
    return rating("Border", link.border, link.border_is)


def features(zone: Zone) -> list[str]:
    cover = [] if zone.cover is Cover.NONE else [f"{zone.cover} cover"]
    return [*zone.aspects, *cover, *ratings(zone)]


def ratings(zone: Zone) -> list[str]:
    every = [
        ("Terrain", zone.terrain, zone.terrain_is),
        ("Resources", zone.resources, zone.resources_is),
        ("Threat", zone.threat, zone.threat_is),
    ]
    return [rating(*one) for one in every if any(one[1:])]


THREAT_PROMPT = "threat"


class ChartField(OpenField):
    HAS_PATHS = False  # If this is set, a link may assist or oppose whoever takes it.

    @property
    def chart(self) -> ZoneMap:
        return self.encounter.section(ZoneMap) or ZoneMap()

    def lay_out(self) -> None:
        super().lay_out()
        self.encounter.keep(self.chart)

    def places(self) -> dict[str, str]:
        return {zone.id: zone.name for zone in self.chart.zones.values()}

    def zone_of(self, token: str) -> Zone | None:
        return self.chart.zones.get(self.position(token) or "")

    def entry(self, token: str) -> str | None:
        """The team starts in the first zone, and foes in the last."""
        zones = list(self.chart.zones)
        return zones[-1 if token in self.encounter.foes else 0] if zones else None

    def destinations(self, token: str) -> list[str]:
        if here := self.position(token):
            return list(self.chart.exits(here))
        return [entry] if (entry := self.entry(token)) else []

    def way(
        self, start: str, end: str, cost: Callable[[str, ZoneLink], Cost] = lambda *_: (1, 0)
    ) -> list[str]:
        """Return the zones on the cheapest way, both ends included; none if there is no way."""

        def onward(zone: str) -> list[tuple[str, Cost]]:
            return [(to, cost(zone, link)) for to, link in self.chart.exits(zone).items()]

        ways = cheapest(start, onward)
        return ways[end][1] if end in ways else []

    def legs(self, way: list[str]) -> list[tuple[Zone, ZoneLink]]:
        """Return each zone left on the way, with the link taken out of it."""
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

    # A change to the map calls the hooks below, which only some maps need.

    def usual_path(self) -> Path:
        """Return the path that a new link has."""
        return Path.NEUTRAL

    def size_objections(self, terrain: int) -> list[str]:
        """Say why a zone of this map would not have so much Terrain."""
        return []

    def drop_lapsed(self) -> None:
        """Forget the Threats that no longer stand."""

    def threat_prompt(self, token: str) -> Prompt | None:
        return None


class LinedField(ChartField):
    """Each link here has a colour, which gives its length and Difficulty."""

    def line(self, link: ZoneLink) -> LinkColour:
        return self.chart.lines.get(link.line) or LinkColour()
