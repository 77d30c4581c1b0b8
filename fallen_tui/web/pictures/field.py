"""The battlefield. Grids are drawn for the page, and the others keep their text drawing."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import define, evolve, field, frozen
from markupsafe import Markup

from fallen_tui.battlefields.painters import Painter, painter_for
from fallen_tui.model.game import View
from fallen_tui.model.grid import Grid
from fallen_tui.play.words.tokens import (
    block_facts,
    sides,
    token_kind,
    token_notes,
    tokens_of,
    way_text,
)
from fallen_tui.rules.battlefield import battlefield, field_kind
from fallen_tui.rules.grid import GridField
from fallen_tui.text.drawing.canvas import Picture, Region
from fallen_tui.text.drawing.tokens import Overlay, Token
from fallen_tui.text.spans import MUTED, plain, spans
from fallen_tui.web.markup import classes_of, picture

PHONE_LANES = 3  # the most Blocks abreast that leave room for names on a phone
LAPTOP_LANES = 7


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


def fitting(areas: Iterable[Region]) -> str:
    """Say how the grid fits a phone, then a laptop: upright, turned on its side, or listed."""
    columns, rows = map(max, zip(*((area.right, area.bottom) for area in areas), strict=True))

    def within(lanes: int) -> str:
        return "upright" if columns <= lanes else "turned" if rows <= lanes else "listed"

    return f"s-{within(PHONE_LANES)} m-{within(LAPTOP_LANES)}"


WIDTHS = (52, 64, 78, 96, 128)  # in characters; pictures.css has a class for each
_WIDE = 96
_TALL = 64  # lines, for a board that a terminal would scroll


class TextDrawing(NamedTuple):
    width: int
    lines: list[list[tuple[str, str]]]  # runs of text, with their classes


def drawings(painter: Painter, places: Collection[str], overlay: Overlay) -> dict[str, TextDrawing]:
    """A page cannot scroll a board as a terminal does, so it grows until it shows every place."""
    wanted, tried = {f"place:{key}" for key in places}, []

    def missing(picture: Picture) -> int:
        return len(wanted - {what for _, what in picture.hits})

    for width, height in ((w, h) for h in (painter.heights()[1], _TALL) for w in WIDTHS):
        tried.append(painter.draw(width, height, overlay))
        if not missing(tried[-1]):
            break
    narrow = min(tried, key=missing)
    if narrow.canvas.width >= _WIDE:
        return {"only": _with_classes(narrow)}
    wide = painter.draw(_WIDE, narrow.canvas.height, overlay)
    return {"narrow": _with_classes(narrow), "wide": _with_classes(wide)}


def _with_classes(picture: Picture) -> TextDrawing:
    lines = picture.canvas.lines()
    while lines and not plain(lines[-1]).strip():
        lines.pop()
    runs = [[(text, classes_of(role)) for text, role in spans(line)] for line in lines]
    return TextDrawing(picture.canvas.width, runs)


class Chip(NamedTuple):
    badge: str
    name: str
    kind: str
    classes: str
    notes: list[str]
    href: str


@frozen(kw_only=True)
class Place:
    name: str
    groups: list[list[Chip]]  # foes who are separated stand apart
    href: str = ""
    lit: bool = False
    classes: str = ""
    area: Region | None = None
    facts: Sequence[str] = ()
    ways: Sequence[tuple[str, str]] = ()  # the text, and whether it is a door, a shaft or remote


def field_picture(
    view: View, *, links: Mapping[str, str] = {}, overlay: Overlay | None = None
) -> Markup:
    """`links` gives the address that each `place:ID` or `token:ID` leads to.

    With no encounter running, there is no picture.
    """
    if view.encounter is None:
        return Markup()
    board, drawer = battlefield(view), _Drawer(view, links, overlay or Overlay())
    shared = {"name": board.name, "caption": drawer.overlay.caption}
    if isinstance(board, GridField):
        return picture("pictures/grid.html", **shared, **drawer.grid(board), places=drawer.absent())
    if not (names := board.places()):
        team, rest = sides(view, drawer.overlay)
        camps = {"The team": team, "The others": rest}
        places = [Place(name=k, groups=drawer.groups(them)) for k, them in camps.items() if them]
    else:
        places = drawer.occupied(names) + drawer.absent()
    laid_out = field_kind(view, view.encounter)
    drawn = drawings(painter_for(view), names, drawer.overlay) if laid_out else {}
    return picture("pictures/drawing.html", **shared, drawings=drawn, places=places)


@define
class _Drawer:
    view: View
    links: Mapping[str, str]
    overlay: Overlay
    standing: dict[str | None, list[Token]] = field(init=False, factory=dict)

    def __attrs_post_init__(self) -> None:
        for token in tokens_of(self.view, self.overlay):
            if token.flag != "gone":
                self.standing.setdefault(token.place, []).append(token)

    def chip(self, token: Token) -> Chip:
        kind, key = token_kind(self.view, token), f"token:{token.id}"
        planned = token.id in self.overlay.planned
        states = _classes(
            faded=token.style == MUTED or token.flag == "down",
            chosen=token.id == self.overlay.selected,
            lit=key in self.overlay.lit,
            planned=planned,
        )
        classes = f"is-{kind} {states}".strip()
        notes = token_notes(self.view, token) + (["planned"] if planned else [])
        return Chip(token.sign, token.name, kind, classes, notes, self.links.get(key, ""))

    def groups(self, tokens: Sequence[Token]) -> list[list[Chip]]:
        return [list(map(self.chip, side)) for _, side in groupby(tokens, lambda one: one.side)]

    def place(self, key: str, name: str) -> Place:
        return Place(
            name=name,
            groups=self.groups(self.standing.get(key, [])),
            href=self.links.get(f"place:{key}", ""),
            lit=key in self.overlay.lit,
        )

    def occupied(self, names: Mapping[str, str]) -> list[Place]:
        """Return the places with someone in them, and then the others that are links."""
        linked = [key for key in names if f"place:{key}" in self.links]
        keys = dict.fromkeys([*(key for key in names if key in self.standing), *linked])
        return [self.place(key, names[key]) for key in keys]

    def absent(self) -> list[Place]:
        groups = self.groups(self.standing.get(None, []))
        return [Place(name="Off the board", groups=groups, classes="is-absent")] if groups else []

    def grid(self, board: GridField) -> dict[str, object]:
        grid, areas = board.grid, frames(board.grid)
        ways = [(link, door(areas[link.start], areas[link.end])) for link in grid.links]
        blocks = [
            evolve(
                self.place(block.id, block.name),
                area=areas[block.id],
                classes=_classes(target=block.target, solid=block.solid, blind=not block.sight),
                facts=block_facts(board, block),
                ways=[
                    (text, "shaft" if link.shaft else "near" if way else "remote")
                    for link, way in ways
                    if (text := way_text(grid, link, block.id))
                ],
            )
            for block in grid.blocks.values()
        ]
        return {
            "blocks": blocks,
            "doors": [(link, way) for link, way in ways if way],
            "fitting": fitting(areas.values()),
            "backdrop": grid.backdrop,
        }


def _classes(**states: bool) -> str:
    return " ".join(f"is-{name}" for name, holds in states.items() if holds)
