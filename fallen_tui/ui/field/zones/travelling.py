"""The controls of rated zones: the route planner, contests, and time."""

from itertools import zip_longest

from attrs import frozen
from rich.cells import cell_len
from textual.content import Content

from fallen_tui.drawing.cells import cell
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.rules.zones import routes
from fallen_tui.rules.zones.rated import RatedField
from fallen_tui.ui.field.moving import choose_place
from fallen_tui.ui.field.tools import Bench, Tool
from fallen_tui.ui.text import ink
from fallen_tui.words.roles import MUTED, STRONG
from fallen_tui.words.tokens import Overlay

_HEADING, _COLUMN = 16, 27


def _packed(parts: list[str], joint: str) -> list[str]:
    """As many to a line as fit, so that a long route leaves room for the choices."""
    lines = parts[:1]
    for part in parts[1:]:
        if cell_len(joined := f"{lines[-1]}{joint}{part}") < _COLUMN:
            lines[-1] = joined
        else:
            lines.append(part)
    return lines


def side_by_side(board: RatedField, quick: routes.Route, safe: routes.Route) -> list[Content]:
    lines = [ink(" " * _HEADING, (cell("Quickest", _COLUMN) + "Safest", STRONG))]
    left, right = routes.particulars(board, quick), routes.particulars(board, safe)
    for heading in left:
        joint = " > " if heading == "Way" else ", "
        both = _packed(left[heading], joint), _packed(right[heading], joint)
        for title, one, other in zip_longest([heading], *both, fillvalue=""):
            columns = f"{cell(one, _COLUMN - 1)} {cell(other, _COLUMN)}"
            lines.append(ink((cell(title, _HEADING), MUTED), columns.rstrip()))
    return lines


@frozen
class TravelTools(Bench):
    board: RatedField

    def tools(self) -> list[Tool]:
        controller = self.panel.controller
        return [
            Tool("g", "Route", self.route),
            Tool("h", "Hurry", lambda: self.contest("hurry")),
            Tool("c", "Cross", lambda: self.contest("cross")),
            Tool("f", "Search", lambda: controller.form("search", who=self.who)),
            Tool("d", "Defend", self.defend),
            Tool("w", "Wait", lambda: controller.send("wait"), gm=True),
        ]

    def _here(self) -> str:
        if (here := self.board.position(self.who)) is None:
            raise Refusal(f"{self.board.scene.name_of(self.who)} is off the board.")
        return here

    async def _zone(self, question: str, zones: list[str]) -> str | None:
        if not zones:
            raise Refusal("No link leads out of this zone.")
        return (
            zones[0]
            if len(zones) == 1
            else await choose_place(self.panel.controller, question, zones)
        )

    async def route(self) -> None:
        board, controller, here = self.board, self.panel.controller, self._here()
        reachable = [zone for zone in board.chart.zones if len(board.way(here, zone)) > 1]
        end = await self._zone("Plan a route to:", reachable)
        planned = end and routes.plan(board, here, end)
        if not end or not planned:
            return
        ways = {"the quickest way": False, "the safest way": True}
        goers = {"Go": False} | ({"Take the whole party": True} if board.scene.seat == GM else {})
        options: list[tuple[str, tuple[bool, bool] | str]] = [
            (f"{goer} {way}", (safest, party))
            for goer, party in goers.items()
            for way, safest in ways.items()
        ]
        lines, dash = side_by_side(board, *planned), routes.dash(board, here, end)
        if dash.rolls:
            lines.append(ink(("Dash: ", STRONG), routes.describe_dash(board, dash)))
            options.append((f"Dash, first to {board.places()[dash.places[1]]}", dash.places[1]))
        with self.panel.planning():
            self.panel.show(Overlay(lit=planned[0].places))
            choice = await controller.menu("Routes", options, Content("\n").join(lines))
        if isinstance(choice, str):
            await controller.form(
                "hurry", {"running": True, "rush": True}, who=self.who, zone=choice
            )
        elif choice:
            await controller.send(
                "travel", who=self.who, zone=end, safest=choice[0], party=choice[1]
            )

    async def contest(self, verb: str) -> None:
        exits = list(self.board.chart.exits(self._here()))
        if zone := await self._zone(f"{verb.capitalize()} to:", exits):
            await self.panel.controller.form(verb, who=self.who, zone=zone)

    async def defend(self) -> None:
        board, who = self.board, self.who
        owing = [token for token in board.fighters() if board.owed(token)]
        if board.scene.seat == GM and owing and who not in owing:
            self.panel.on_token(who := owing[0])
        if not board.owed(who):
            raise Refusal(f"{board.scene.name_of(who)} has no Threat to defend against.")
        await self.panel.controller.form("defend", who=who)
