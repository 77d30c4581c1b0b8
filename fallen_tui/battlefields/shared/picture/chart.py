"""One drawing for every map of zones: boxes on a lattice, joined by lines."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from math import ceil
from random import Random

from attrs import evolve, frozen

from fallen_tui.battlefields.shared.picture.captioned import CaptionedPainter
from fallen_tui.battlefields.shared.picture.plan import Join, PlacePlan, Plan, Way
from fallen_tui.battlefields.shared.rules.chart import (
    ChartField,
    border_of,
    features,
    rating,
)
from fallen_tui.battlefields.shared.state import Cover, Zone, ZoneLink
from fallen_tui.model.game import GM
from fallen_tui.play.words.tokens import tokens_of
from fallen_tui.text.drawing import tokens as boxes
from fallen_tui.text.drawing.canvas import Canvas, Picture, Region
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.drawing.tokens import Note, Overlay
from fallen_tui.text.spans import BAD, GOOD, MUTED, STRONG

Spot = tuple[int, int]
Edge = tuple[int, int]  # An edge joins two zones, by their order on the map.

_DIAGONAL, _REMOTE = 1.5, 12
_ROW, _NARROW = 5, 1.5  # A line of height and a cramped box cost this much.
_TRIES = 6


@frozen
class Layout:
    columns: int
    rows: int
    spots: tuple[Spot, ...]


def touching(one: Spot, other: Spot) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def _strain(one: Spot, other: Spot) -> float:
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    if max(across, down) > 1:
        return _REMOTE + across + down
    return _DIAGONAL if across and down else 0


def _improve(spots: list[Spot], count: int, edges: tuple[Edge, ...]) -> float:
    """Swap spots for as long as that helps, and return the cost. Spots past `count` are empty."""
    linked = [[a + b - zone for a, b in edges if zone in (a, b)] for zone in range(len(spots))]

    def cost(zone: int) -> float:
        # All else being equal, the map reads from left to right in the order it was made.
        x, y = spots[zone]
        lean = (count - zone) * (x + y / 4) / count**2 if zone < count else 0
        return lean + sum(_strain(spots[zone], spots[other]) for other in linked[zone])

    improving = True
    while improving:
        improving = False
        for one, other in combinations(range(len(spots)), 2):
            before = cost(one) + cost(other)
            spots[one], spots[other] = spots[other], spots[one]
            if cost(one) + cost(other) < before - 1e-9:
                improving = True
            else:
                spots[one], spots[other] = spots[other], spots[one]
    strain = sum(_strain(spots[a], spots[b]) for a, b in edges)
    return strain + (sum(map(cost, range(count))) - 2 * strain) / count


def _closed_up(spots: list[Spot]) -> Layout:
    xs, ys = (sorted(set(axis)) for axis in zip(*spots, strict=True))
    return Layout(len(xs), len(ys), tuple((xs.index(x), ys.index(y)) for x, y in spots))


@lru_cache(maxsize=32)
def lay_out(count: int, edges: tuple[Edge, ...]) -> Layout:
    """The same map always gets the same layout."""
    shuffler, found = Random(0), []
    for columns in (3, 4) if count <= 12 else (5,):
        fewest = ceil(count / columns)
        for rows in range(fewest, min(fewest + 1, 4) + 1):
            spots: list[Spot] = [(x, y) for x, y in product(range(columns), range(rows))]
            for _ in range(_TRIES):
                cost = _improve(spots, count, edges)
                layout = _closed_up(spots[:count])
                cost += _ROW * layout.rows + _NARROW * max(0, layout.columns - 3)
                found.append((cost, layout))
                shuffler.shuffle(spots)
    return min(found, key=lambda option: option[0])[1]


_SHORTEST, _TALLEST, _WIDEST = 3, 6, 32
_WALLS = {Cover.NONE: "-|", Cover.SOFT: "~:", Cover.HARD: "##"}


class ChartPainter(CaptionedPainter):
    board: ChartField

    def link_mark(self, link: ZoneLink) -> Note:
        return "", MUTED

    def link_words(self, link: ZoneLink) -> str:
        return ""

    def _layout(self) -> Layout:
        order, links = list(self.board.chart.zones), self.board.chart.links
        ends = (sorted((order.index(link.start), order.index(link.end))) for link in links)
        return lay_out(len(order), tuple(sorted({(one, other) for one, other in ends})))

    def _remote(self) -> list[ZoneLink]:
        """Return the links between zones that are not side by side, which need words."""
        spots = dict(zip(self.board.chart.zones, self._layout().spots, strict=True))
        return [ln for ln in self.board.chart.links if not touching(spots[ln.start], spots[ln.end])]

    def figure_heights(self) -> tuple[int, int]:
        if not self.board.chart.zones:
            return 1, 3
        rows, extra = self._layout().rows, 0 if self._remote() else -1
        return rows * (_SHORTEST + 1) + extra, rows * (_TALLEST + 1) + extra

    def _frames(self, width: int, height: int) -> dict[str, Region]:
        layout = self._layout()
        gutter = 7 if width >= 19 * layout.columns else 5 if width >= 14 * layout.columns else 3
        wide = min(_WIDEST, (width + gutter) // layout.columns - gutter)
        tall = min(_TALLEST, (height + 1) // layout.rows - 1)
        left = (width + gutter - layout.columns * (wide + gutter)) // 2
        return {
            zone: Region(left + x * (wide + gutter), y * (tall + 1), wide, tall)
            for zone, (x, y) in zip(self.board.chart.zones, layout.spots, strict=True)
        }

    def paint(self, picture: Picture, area: Region, overlay: Overlay) -> None:
        board, canvas = self.board, picture.canvas
        if not board.chart.zones:
            advice = " Add one with its controls." if board.scene.seat == GM else ""
            canvas.put(0, 0, f"The map has no zones yet.{advice}", MUTED)
            return
        remote = self._remote()
        frames = self._frames(area.width, area.height - 1 if remote else area.height)
        for link in board.chart.links:
            if link not in remote:
                self._join(canvas, link, frames, lit=_on_the_way(link, list(overlay.lit)))
        tokens = tokens_of(self.scene, overlay)
        for zone in board.chart.zones.values():
            frame, lit = frames[zone.id], zone.id in overlay.lit
            boxes.outline(picture, frame, lit=lit, wall=_WALLS[zone.cover])
            boxes.label(picture, frame, frame.y, zone.name.upper(), STRONG if lit else "bold")
            footer, rest = _footer(zone, frame.width - 2)
            boxes.label(picture, frame, frame.bottom - 1, footer, BAD if zone.threat else MUTED)
            boxes.fill(picture, frame, zone.id, tokens, overlay, _inscriptions(zone, rest))
        if remote:
            also = f"Also linked: {', '.join(map(self.in_words, remote))}"
            canvas.put(0, area.bottom - 1, clip(also, area.width), MUTED)

    def plan(self, overlay: Overlay) -> Plan:
        plan, chart = super().plan(overlay), self.board.chart
        if not chart.zones:
            return evolve(plan, key="The map has no zones yet.")
        remote = self._remote()
        places = {
            zone.id: PlacePlan(
                facts=list(_facts(zone)),
                ways=list(self._ways(zone.id, remote)),
                area=Region(x, y, 1, 1),
                walls="" if zone.cover is Cover.NONE else zone.cover,
            )
            for zone, (x, y) in zip(chart.zones.values(), self._layout().spots, strict=True)
        }
        joins = [
            Join(ln.start, ln.end, self.link_mark(ln)[1], _on_the_way(ln, list(overlay.lit)))
            for ln in chart.links
            if ln not in remote
        ]
        return evolve(plan, shape="chart", places=places, joins=joins)

    def way_note(self, link: ZoneLink, start: str) -> Note:
        """Say what the link is like for someone who takes it from that end."""
        return self.link_words(link), self.link_mark(link)[1]

    def _ways(self, zone: str, remote: list[ZoneLink]) -> Iterator[Way]:
        for to, link in self.board.chart.exits(zone).items():
            words, role = self.way_note(link, zone)
            text = f"To {self.board.places()[to]}" + (words and f": {words}")
            yield Way(text, "remote" if link in remote else "marked" if words else "near", role)

    def in_words(self, link: ZoneLink) -> str:
        names, words = self.board.places(), self.link_words(link)
        return f"{names[link.start]} to {names[link.end]}" + (f" ({words})" if words else "")

    def _join(
        self, canvas: Canvas, link: ZoneLink, frames: dict[str, Region], *, lit: bool
    ) -> None:
        ends = sorted((link.start, link.end), key=lambda zone: frames[zone].offset)
        first, second = (frames[zone] for zone in ends)
        mark, style = self.link_mark(link)
        dash, bar, style = ("=", "!", STRONG) if lit else ("-", "|", style)
        gutter = second.x - first.right
        if first.y == second.y:
            text = mark[:gutter].center(gutter, dash)
            canvas.put(first.right, first.y + (first.height - 1) // 2, text, style)
        elif first.x == second.x:
            x = first.x + first.width // 2 - 1
            canvas.put(x, first.bottom, f"{bar}{mark[:6]}", style)
        else:
            _slant(canvas, first, second, dash, (mark[:6], style))

    def figure_legend(self) -> list[str]:
        board = self.board
        if not board.chart.zones:
            return ["The map has no zones yet."]
        zones = (
            f"{one.name}: {', '.join(self.zone_facts(one))}" for one in board.chart.zones.values()
        )
        remote = (f"Also linked: {self.in_words(link)}" for link in self._remote())
        return [*zones, *remote]

    def zone_facts(self, zone: Zone) -> list[str]:
        borders = [
            f"{border_of(link)} to {self.board.places()[to]}"
            for to, link in self.board.chart.exits(zone.id).items()
            if link.border or link.border_is
        ]
        return [*features(zone), *borders] or ["nothing of note"]


def _on_the_way(link: ZoneLink, way: list[str]) -> bool:
    ends = link.start, link.end
    return all(end in way for end in ends) and abs(way.index(ends[0]) - way.index(ends[1])) == 1


def _slant(canvas: Canvas, left: Region, right: Region, dash: str, mark: Note) -> None:
    """Draw from a corner of one box, between the rows, to a corner of the other."""
    (text, style), arm = mark, dash * ((right.x - left.right) // 2 - 1)
    middle, y = left.right + len(arm) + 1, min(left.bottom, right.bottom)
    falling = left.y < right.y
    canvas.put(left.right, y - 1 if falling else y + 1, arm + ("." if falling else "'"), style)
    canvas.put(middle + 1, y + 1 if falling else y - 1, ("'" if falling else ".") + arm, style)
    crossed = canvas.at(middle, y) in ("/", "\\")
    canvas.put(middle, y, "X" if crossed else "\\" if falling else "/", style)
    # Each label sits under its line's upper arm, so that crossing lines keep theirs apart.
    canvas.put(middle - len(text) if falling else middle + 1, y, text, style)


def _facts(zone: Zone) -> Iterator[Note]:
    if zone.cover is not Cover.NONE:
        yield f"{zone.cover} cover", GOOD
    for name, value, specialty, role in (
        ("Threat", zone.threat, zone.threat_is, BAD),
        ("Terrain", zone.terrain, zone.terrain_is, MUTED),
        ("Resources", zone.resources, zone.resources_is, GOOD),
    ):
        if value or specialty:
            yield rating(name, value, specialty), role
    yield from ((aspect, f"italic {MUTED}") for aspect in zone.aspects)


def _footer(zone: Zone, room: int) -> tuple[str, list[str]]:
    """Return as much of the zone's cover and ratings as fits its lower edge, and the rest."""
    values = {"Threat": zone.threat, "Terrain": zone.terrain, "Resources": zone.resources}
    parts = [] if zone.cover is Cover.NONE else [f"{zone.cover} cover"]
    parts += [f"{name} {value}" for name, value in values.items() if value]
    count = len(parts)
    while count > 1 and len(" ".join(parts[:count])) > room:
        count -= 1
    return " ".join(parts[:count]), parts[count:]


def _inscriptions(zone: Zone, ratings: list[str]) -> list[Note]:
    specialties = [(zone.threat_is, BAD), (zone.terrain_is, MUTED), (zone.resources_is, GOOD)]
    aspects = [(aspect, f"italic {MUTED}") for aspect in zone.aspects]
    notes = [*((one, MUTED) for one in ratings), *aspects[:1], *specialties, *aspects[1:]]
    return [note for note in notes if note[0]]
