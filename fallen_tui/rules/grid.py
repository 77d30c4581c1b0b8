"""The combat grid: routes between Blocks, Stars, reach and blast areas."""

from collections import deque
from typing import Self

from attrs import define

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.grid import Grid
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import counted
from fallen_tui.rules.battlefield import OFF_THE_BOARD, Battlefield, Range


@define
class GridField(Battlefield):
    grid: Grid

    @classmethod
    def of(cls, scene: Scene, encounter: Encounter) -> Self:
        return cls(encounter, scene.content.grids[encounter.field])

    @property
    def name(self) -> str:
        return self.grid.name

    def places(self) -> dict[str, str]:
        return {block.id: block.name for block in self.grid.blocks.values()}

    def position(self, token: str) -> str | None:
        """This is quicker than the base class, which lists the places for each token."""
        place = self.encounter.positions.get(token)
        return place if place in self.grid.blocks else None

    @property
    def targets(self) -> list[str]:
        return [block.id for block in self.grid.blocks.values() if block.target]

    def entry(self, token: str) -> str:
        return self.targets[0] if token in self.encounter.foes else self.grid.start

    def neighbours(self, place: str, *, shafts: bool = False) -> dict[str, int]:
        """Return the Blocks one step away, each with the Stars on the way."""
        found = {}
        for link in self.grid.links:
            if link.start == place and (shafts or not link.shaft):
                found[link.end] = link.stars
            elif link.end == place and not link.shaft:
                found[link.start] = link.stars
        return found

    def route(self, start: str, end: str, *, shafts: bool = False) -> list[str] | None:
        """Return the Blocks entered on the shortest way, or None if there is no way."""
        routes: dict[str, list[str]] = {start: []}
        queue = deque([start])
        while queue and end not in routes:
            place = queue.popleft()
            nearby = self.neighbours(place, shafts=shafts)
            for onward in sorted(nearby, key=nearby.__getitem__):
                if onward not in routes:
                    routes[onward] = [*routes[place], onward]
                    queue.append(onward)
        return routes.get(end)

    def distance(self, start: str, end: str, *, shafts: bool = False) -> int:
        route = self.route(start, end, shafts=shafts)
        return len(self.grid.blocks) if route is None else len(route)

    def depth(self, place: str) -> int:
        return min(self.distance(place, target) for target in self.targets)

    def stars(self, start: str, end: str) -> int:
        route = self.route(start, end) or []
        return sum(self.neighbours(a)[b] for a, b in zip([start, *route], route, strict=False))

    def stars_to_target(self, place: str) -> int:
        return min(self.stars(place, target) for target in self.targets)

    def destinations(self, token: str) -> list[str]:
        here = self.position(token)
        if here is None:
            return [self.entry(token)]
        return [place for place in self.neighbours(here) if not self.objections(token, place)]

    def steps(self, token: str, *, closer: bool) -> list[str]:
        here = self.position(token)
        onward = self.destinations(token)
        if here is None:
            return onward
        if closer:
            return [place for place in onward if self.depth(place) < self.depth(here)]
        # Sideways counts as away, so that two keys reach every Block.
        return [place for place in onward if self.depth(place) >= self.depth(here)]

    def objections(self, token: str, place: str) -> list[str]:
        inside = self.grid.blocks[place].target
        if token in self.encounter.foes:
            return [] if inside else ["Foes stay in the Target; Shift the characters instead."]
        if token in self.encounter.markers:
            return []
        found = ["Only a swallowed character enters the Target."] if inside else []
        here = self.position(token)
        if here and (blocks := self.distance(here, place)) > 1:
            found.append(f"That is {blocks} Blocks; one is usual as part of a Move.")
        return found

    def range(self, token: str, other: str, weapon: Item | None = None) -> Range:
        start, end = self.position(token), self.position(other)
        if start is None or end is None:
            return OFF_THE_BOARD
        blocks, stars = self.distance(start, end), self.stars(start, end)
        melee = weapon is not None and weapon.attack == "melee"
        thrown = weapon is not None and weapon.has("thrown")
        doubled = " (thrown)" if thrown else ""
        return Range(
            text=f"{counted(blocks, 'Block')} and {counted(stars, 'Star')}{doubled}",
            modifier=0 if melee else -stars * (2 if thrown else 1),
            cause=("Star" if stars == 1 else "Stars") + doubled,
            stars=stars,
            warnings=tuple(self._hindrances(start, end, weapon)),
            facts={"blocks": blocks, "stars": stars},
        )

    def beyond(self, token: str, other: str, blocks: int) -> str:
        start, end = self.position(token), self.position(other)
        if start is None or end is None or (gap := self.distance(start, end)) <= blocks:
            return ""
        return f"within {counted(blocks, 'Block')}, not across {gap}"

    def in_sight(self, token: str, other: str) -> bool:
        start, end = self.position(token), self.position(other)
        return start is None or end is None or not self._hindrances(start, end, None)

    def _hindrances(self, start: str, end: str, weapon: Item | None) -> list[str]:
        here, blocks = self.grid.blocks[start], self.distance(start, end)
        if weapon and weapon.attack == "melee":
            short = blocks > (2 if weapon.has("reach") else 1)
            return [f"{weapon.name} does not reach across {blocks} Blocks."] if short else []
        blind = [block for block in (here, self.grid.blocks[end]) if not block.sight]
        if blind and blocks > 1:
            return [f"{blind[0].name} has no line of sight."]
        if weapon and weapon.has("long") and blocks <= 1:
            return [f"{weapon.name} is a long gun, and awkward this close."]
        return []

    def areas(self, size: Blast, place: str) -> list[list[str]]:
        """Return the sets of Blocks that a blast of this size could cover, nearest first."""
        found = [area for area in self.grid.blasts.get(size, []) if place in area]
        if found or size is Blast.SAOE:
            return sorted(found, key=lambda area: sorted(map(self.depth, area))) or [[place]]
        return self.areas(list(Blast)[list(Blast).index(size) - 1], place)
