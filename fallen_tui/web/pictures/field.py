"""The battlefield, drawn for the page from its facts."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import define, evolve, field, frozen
from markupsafe import Markup

from fallen_tui.battlefields.painters import painter_for
from fallen_tui.battlefields.shared.picture.captioned import CaptionedPainter
from fallen_tui.battlefields.shared.picture.plan import PlacePlan, Plan, Square, Way
from fallen_tui.model.game import View
from fallen_tui.play.words.tokens import (
    block_facts,
    sides,
    token_kind,
    token_notes,
    tokens_of,
    way_text,
)
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.grid import GridField
from fallen_tui.text.drawing.canvas import Region
from fallen_tui.text.drawing.tokens import Overlay, Token
from fallen_tui.text.spans import MUTED, RichText
from fallen_tui.web.markup import classes_of, picture
from fallen_tui.web.pictures.lattice import between, door, fitting, frames

Parts = dict[str, object]  # what a template is given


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
    facts: Sequence[RichText] = ()
    ways: Sequence[Way] = ()


class Tile(NamedTuple):
    """A square of a board has room for one badge."""

    label: str
    mark: str
    classes: str
    href: str
    chip: Chip | None
    shared: bool


def field_picture(
    view: View, *, links: Mapping[str, str] = {}, overlay: Overlay | None = None
) -> Markup:
    """`links` gives the address that each `place:ID` or `token:ID` leads to.

    With no encounter running, there is no picture.
    """
    if view.encounter is None:
        return Markup()
    board, painter, overlay = battlefield(view), painter_for(view), overlay or Overlay()
    plan = painter.plan(overlay) if isinstance(painter, CaptionedPainter) else Plan()
    drawer = _Drawer(view, links, overlay, plan, board.places())
    if isinstance(board, GridField):
        template, parts = "grid", drawer.grid(board)
    elif plan.shape in ("chart", "shots"):
        template, parts = "chart", drawer.chart()
    elif plan.shape == "squares":
        template, parts = "squares", drawer.squares()
    else:
        template, parts = "list", drawer.in_order()
    return picture(
        f"pictures/{template}.html",
        name=board.name,
        caption=overlay.caption,
        shape=plan.shape,
        pressing=[(text.strip(), role) for text, role in plan.notes if MUTED not in role.split()],
        background=[note for note in plan.notes if MUTED in note[1].split()],
        key=plan.key,
        absent=drawer.absent(),
        **parts,
    )


@define
class _Drawer:
    view: View
    links: Mapping[str, str]
    overlay: Overlay
    plan: Plan
    names: Mapping[str, str]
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
        notes = [*token_notes(self.view, token), *dict.fromkeys(self.plan.states.get(token.id, ()))]
        notes += ["planned"] if planned else []
        return Chip(token.sign, token.name, kind, classes, notes, self.links.get(key, ""))

    def groups(self, tokens: Sequence[Token]) -> list[list[Chip]]:
        return [list(map(self.chip, side)) for _, side in groupby(tokens, lambda one: one.side)]

    def place(self, key: str) -> Place:
        planned = self.plan.places.get(key, PlacePlan())
        return Place(
            name=self.names[key],
            groups=self.groups(self.standing.get(key, [])),
            href=self.links.get(f"place:{key}", ""),
            lit=key in self.overlay.lit,
            classes=planned.walls and f"is-{planned.walls}",
            area=planned.area,
            facts=planned.facts,
            ways=planned.ways,
        )

    def absent(self) -> list[Place]:
        groups = self.groups(self.standing.get(None, [])) if self.names else []
        return [Place(name="Off the board", groups=groups, classes="is-absent")] if groups else []

    def in_order(self) -> Parts:
        """Where there are no places, the team faces the rest."""
        if self.names:
            return {"places": list(map(self.place, self.names))}
        camps = zip(("The team", "The others"), sides(self.view, self.overlay), strict=True)
        return {"places": [Place(name=k, groups=self.groups(them)) for k, them in camps if them]}

    def chart(self) -> Parts:
        areas = {key: one.area for key, one in self.plan.places.items() if one.area}
        spread = 2 if self.plan.shape == "chart" else 1  # to leave gutters for the lines
        places = [
            evolve(self.place(key), area=area._replace(x=spread * area.x, y=spread * area.y))
            for key, area in areas.items()
        ]
        lines = [
            (*between(areas[start], areas[end]), "is-lit" if lit else classes_of(role))
            for start, end, role, lit in self.plan.joins
        ]
        fits = fitting(areas.values(), narrowest=True)
        return {"places": places, "lines": lines, "fitting": fits}

    def squares(self) -> Parts:
        lit, focus = set(self.overlay.lit), self._focus()
        rows = [[self._tile(one, lit, focus) for one in row] for row in self.plan.squares]
        places = [self.place(key) for key in self.names if key in self.standing]
        return {"columns": self.plan.columns, "rows": rows, "places": places}

    def _focus(self) -> str | None:
        """Return the square to keep in sight, on a board that has to be scrolled."""
        at = {token.id: place for place, tokens in self.standing.items() for token in tokens}
        aimed = [key for key in at if f"token:{key}" in self.overlay.lit]
        wanted = [*aimed, self.overlay.selected, self.view.seat, *self.view.game.characters]
        return next(filter(None, [*self.overlay.planned.values(), *map(at.get, wanted)]), None)

    def _tile(self, square: Square, lit: set[str], focus: str | None) -> Tile:
        key, first = square.place, (self.overlay.selected, self.view.seat)
        here = sorted(self.standing.get(key, ()), key=lambda token: token.id not in first)
        chips = list(map(self.chip, here))
        # A token that is about to move stands for the square that it would move to.
        aimed = here and here[0].id not in self.overlay.planned and chips[0].href
        classes = [
            square.ground and f"on-{square.ground}",
            *(f"edge-{side}" for side in square.edges),
            _classes(lit=key in lit, focus=key == focus),
        ]
        return Tile(
            ", ".join([self.names[key], *(chip.name for chip in chips)]),
            "*" if key in lit and not square.mark.strip() else square.mark,
            " ".join(filter(None, classes)),
            aimed or self.links.get(f"place:{key}", ""),
            chips[0] if chips else None,
            len(chips) > 1,
        )

    def grid(self, board: GridField) -> Parts:
        grid, areas = board.grid, frames(board.grid)
        ways = [(link, door(areas[link.start], areas[link.end])) for link in grid.links]
        blocks = [
            evolve(
                self.place(block.id),
                area=areas[block.id],
                classes=_classes(target=block.target, solid=block.solid, blind=not block.sight),
                facts=[fact.replace(" -", "\u00a0-") for fact in block_facts(board, block)],
                ways=[
                    Way(text, "shaft" if link.shaft else "near" if way else "remote")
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
