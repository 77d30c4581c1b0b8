"""Where a battlefield's places go in a page's grid, and which way up that grid fits."""

from collections.abc import Iterable
from typing import NamedTuple

from fallen_tui.model.grid import Grid
from fallen_tui.text.drawing.canvas import Region

PHONE_LANES = 3  # the most places abreast that leave room for names on a phone
# pictures.css has a width for each: a phone, and a phone on its side or anything larger.
_LANES = {"s": PHONE_LANES, "m": 7}


class Door(NamedTuple):
    """A door joins two Blocks that touch. It lies on the left or top edge of its area."""

    area: Region
    heading: str  # from the link's start: east, west, south or north


def door(start: Region, end: Region) -> Door | None:
    xs = range(max(start.x, end.x), min(start.right, end.right))
    ys = range(max(start.y, end.y), min(start.bottom, end.bottom))
    if ys and xs.start == xs.stop:
        return Door(Region(xs.start, ys.start, 1, len(ys)), "east" if start.x < end.x else "west")
    if xs and ys.start == ys.stop:
        return Door(Region(xs.start, ys.start, len(xs), 1), "south" if start.y < end.y else "north")
    return None


def frames(grid: Grid) -> dict[str, Region]:
    """Return each Block's area, without the columns and rows that no Block or door needs."""
    drawn = {b.id: Region(b.column, b.row, b.width, b.height) for b in grid.blocks.values()}
    doors = (door(drawn[link.start], drawn[link.end]) for link in grid.links)
    across, down = list(drawn.values()), list(drawn.values())
    for way in filter(None, doors):
        (down if way.heading in ("east", "west") else across).append(way.area)
    columns = _fewest(range(area.x, area.right) for area in across)
    rows = _fewest(range(area.y, area.bottom) for area in down)
    # In a long grid the Target's column counts twice, since it holds the most names.
    target = next(drawn[block.id] for block in grid.blocks.values() if block.target)
    if len(columns) > max(PHONE_LANES, len(rows)):
        columns.append(next(x for x in columns if target.x <= x < target.right))

    def corner(x: int, y: int) -> tuple[int, int]:
        return sum(column < x for column in columns), sum(row < y for row in rows)

    return {
        key: Region.from_corners(*corner(area.x, area.y), *corner(area.right, area.bottom))
        for key, area in drawn.items()
    }


def _fewest(spans: Iterable[range]) -> list[int]:
    """Return the fewest lines that leave one in every span."""
    kept: list[int] = []
    for span in sorted(spans, key=lambda span: span.stop):
        if not kept or kept[-1] not in span:
            kept.append(span[-1])
    return kept


def fitting(areas: Iterable[Region], *, narrowest: bool = False) -> str:
    """Say how the places fit each width: upright, turned on their side, or listed.

    With `narrowest`, a phone gets whichever way has the fewer places abreast.
    """
    columns, rows = map(max, zip(*((area.right, area.bottom) for area in areas), strict=True))

    def within(lanes: int) -> str:
        lanes = min(lanes, columns, rows) if narrowest and lanes == PHONE_LANES else lanes
        return "upright" if columns <= lanes else "turned" if rows <= lanes else "listed"

    return " ".join(f"{width}-{within(lanes)}" for width, lanes in _LANES.items())


def between(start: Region, end: Region) -> tuple[Region, str]:
    """A chart has a gutter after each column and row. Return the one between, and its slope."""
    rise = (end.x - start.x) * (end.y - start.y)
    slope = (
        "falling" if rise > 0 else "rising" if rise else "level" if start.y == end.y else "sheer"
    )
    return Region(start.x + end.x, start.y + end.y, 1, 1), slope
