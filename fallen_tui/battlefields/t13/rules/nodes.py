"""Node maps, where each colour of line has a length and a Difficulty, and psychosocial spaces."""

from collections.abc import Iterator

from fallen_tui.battlefields.shared.rules.chart import LinedField
from fallen_tui.battlefields.shared.state import Path, ZoneLink
from fallen_tui.battlefields.t13.rules.firing import Firing
from fallen_tui.battlefields.t13.rules.ground import Sum
from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.battlefields.t13.state import Level, Terrain
from fallen_tui.model.text import counted
from fallen_tui.rules.battlefield import OFF_THE_BOARD, Event, Range

USUAL_PATHS = {
    Terrain.OPEN: Path.ASSISTED,
    Terrain.CLOSED: Path.NEUTRAL,
    Terrain.CONFINED: Path.OPPOSED,
}


class NodeField(LinedField, SpaceField):
    def effort(self, start: str, link: ZoneLink) -> int:
        return self.line(link).difficulty

    def between(self, start: str, end: str) -> float | None:
        way = self.way(start, end, lambda _, link: (self.line(link).metres, 1))
        return sum(self.line(link).metres for _, link in self.legs(way)) if way else None

    def easiest(self, start: str, end: str) -> list[str]:
        return self.way(start, end, lambda node, link: (self.effort(node, link), 1))

    def passage(self, start: str, end: str) -> Sum | None:
        way = self.easiest(start, end)
        if len(way) < 2:
            return None
        legs = self.legs(way)
        parts = " + ".join(self._part(node.id, link) for node, link in legs)
        total = sum(self.effort(node.id, link) for node, link in legs)
        return self.footing().hinder(Sum(total, (parts,)), "movement")

    def _part(self, start: str, link: ZoneLink) -> str:
        return f"{self.effort(start, link)} for {self.chart.colour(link.line) or 'a plain line'}"

    def move(self, token: str, place: str) -> list[Event]:
        start = self.position(token)
        found = self.passage(start, place) if start else None
        news = [Event(f"Difficulty {found.total} ({found.working}).", (token,))] if found else []
        return news + super().move(token, place)


class PsychosocialField(NodeField):
    """Nothing here has a length: reaching someone is as hard as the way to them."""

    HAS_PATHS = True

    def usual_path(self) -> Path:
        return USUAL_PATHS[self.space.terrain]

    def effort(self, start: str, link: ZoneLink) -> int:
        base = self.line(link).difficulty
        by_path = {Path.ASSISTED: (base + 1) // 2, Path.NEUTRAL: base, Path.OPPOSED: 2 * base}
        return by_path[link.path_from(start)]

    def _part(self, start: str, link: ZoneLink) -> str:
        return f"{self.effort(start, link)} for the {link.path_from(start)} path"

    def _beyond_measure(self, token: str, other: str) -> Iterator[str]:
        if not self.beside(token, other):
            yield f"{self.scene.name_of(other)} is in another place."

    def too_far_for(self, token: str, other: str, level: Level) -> list[str]:
        close = level in (Level.EMBRACED, Level.LOCKED)
        return list(self._beyond_measure(token, other)) if close else []

    def measure(self, token: str, other: str, firing: Firing = Firing.BRACED) -> Range:
        start, end = self.position(token), self.position(other)
        if start is None or end is None:
            return OFF_THE_BOARD
        if start == end:
            return Range(text="the same place, Difficulty 0", facts={"difficulty": 0})
        if (found := self.passage(start, end)) is None:
            return Range(text="no path leads from one to the other")
        paths = counted(len(self.easiest(start, end)) - 1, "path")
        text = f"{paths} away, Difficulty {found.total} ({found.working})"
        return Range(text=text, facts={"difficulty": found.total})
