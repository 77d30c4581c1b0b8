"""The battlefield. Grids are drawn for the page, and the others keep their text drawing."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import define, evolve, field, frozen
from markupsafe import Markup

from fallen_tui.battlefields.painters import painter_for
from fallen_tui.model.game import View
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
from fallen_tui.text.drawing.canvas import Region
from fallen_tui.text.drawing.tokens import Overlay, Token
from fallen_tui.text.spans import MUTED
from fallen_tui.web.markup import picture
from fallen_tui.web.pictures.drawing import drawings
from fallen_tui.web.pictures.lattice import door, fitting, frames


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
