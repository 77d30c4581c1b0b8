"""The tools of rated zones, and which tools each kind of zone map has."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from rich.cells import cell_len

from fallen_tui.battlefields.controls import Tool, choose_place
from fallen_tui.battlefields.shared.flows.controls import ChartBuilder, OpenControls
from fallen_tui.battlefields.shared.state import ZoneLink
from fallen_tui.battlefields.zones.flows.skirmishing import SkirmishTools
from fallen_tui.battlefields.zones.rules import routes
from fallen_tui.battlefields.zones.rules.rated import RatedField
from fallen_tui.battlefields.zones.rules.skirmish import ATTACKS, SkirmishField
from fallen_tui.battlefields.zones.verbs.hazards import scale
from fallen_tui.engine.asking import finish, form, pick_rest, send
from fallen_tui.engine.command import Argument
from fallen_tui.engine.steps import Ask, Asking, Flow, Option, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.marks import Comparison
from fallen_tui.text.spans import MUTED, STRONG, RichText, spaced

_HEADING, _COLUMN = 16, 29
_JOINTS = {"Way": " to ", "Time": ", ", "Threat rolls": ", ", "Rolls to hurry": ", "}


def _wrapped(text: str) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(f"{lines[-1]} {word}") < _COLUMN:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def side_by_side(board: RatedField, quick: routes.Route, safe: routes.Route) -> Comparison:
    left, right = routes.particulars(board, quick), routes.particulars(board, safe)
    rows = [
        (heading, joint.join(quickest), joint.join(safest))
        for (heading, joint), quickest, safest in zip(_JOINTS.items(), left, right, strict=True)
    ]
    lines: list[RichText] = [[" " * _HEADING, (cell("Quickest", _COLUMN) + "Safest", STRONG)]]
    for heading, *both in rows:
        for title, one, other in zip_longest([heading], *map(_wrapped, both), fillvalue=""):
            columns = f"{cell(one, _COLUMN - 1)} {cell(other, _COLUMN)}"
            lines.append([(cell(title, _HEADING), MUTED), columns.rstrip()])
    return Comparison(("Quickest", "Safest"), rows, spaced(lines, "\n"))


class TravelTools(OpenControls):
    board: RatedField

    def tools(self) -> list[Tool]:
        hurry, cross = partial(self.contest, "hurry"), partial(self.contest, "cross")
        return [
            Tool("g", "Route", "compare the ways to a zone, and travel there", self.route),
            Tool("h", "Hurry", "roll to reach the next zone sooner", hurry),
            Tool("c", "Cross", "roll to get over a Border during a fight", cross),
            Tool("f", "Search", "roll to find something here", self.own_form("search")),
            Tool("d", "Defend", "roll against a zone's Threat", self.defend),
            Tool("w", "Wait", "let time pass for everyone", lambda: send("wait"), gm=True),
        ]

    def _here(self) -> str:
        if (here := self.board.position(self.who)) is None:
            raise Refusal(f"{self.view.name_of(self.who)} is off the board.")
        return here

    def _zone(self, question: str, zones: list[str]) -> Asking[str | None]:
        if not zones:
            raise Refusal("No link leads out of this zone.")
        if len(zones) == 1:
            return zones[0]
        return (yield from choose_place(self.board, question, zones))

    def route(self) -> Flow:
        board, who, here = self.board, self.who, self._here()
        reachable = [zone for zone in board.chart.zones if len(board.way(here, zone)) > 1]
        end = yield from self._zone("Plan a route to:", reachable)
        planned = end and routes.plan(board, here, end)
        if not end or not planned:
            return None
        ways = {"the quickest way": False, "the safest way": True}
        goers = {"Go": False} | ({"Take the whole party": True} if self.view.seat == GM else {})
        choices = [
            (f"{goer} {way}", send("travel", who=who, zone=end, safest=safest, party=party))
            for goer, party in goers.items()
            for way, safest in ways.items()
        ]
        lines: list[RichText] = [side_by_side(board, *planned)]
        dash = routes.dash(board, here, end)
        if dash.rolls:
            lines.append([("Dash: ", STRONG), routes.describe_dash(board, dash)])
            hurry = form("hurry", {"running": True, "rush": True}, who=who, zone=dash.places[1])
            choices.append((f"Dash, first to {board.places()[dash.places[1]]}", hurry))
        numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
        options = [Option(key, label) for key, (label, _) in numbered.items()]
        overlay = Overlay(lit=planned[0].places)
        answer = yield Ask("Routes", options, text=spaced(lines, "\n"), overlay=overlay)
        return numbered[answer][1] if answer in numbered else None

    def contest(self, verb: str) -> Flow:
        exits = list(self.board.chart.exits(self._here()))
        zone = yield from self._zone(f"{verb.capitalize()} to:", exits)
        return form(verb, who=self.who, zone=zone) if zone else None

    def defend(self) -> Send:
        board, who = self.board, self.who
        owing = [token for token in board.fighters() if board.owed(token)]
        if self.view.seat == GM and owing and who not in owing:
            who = owing[0]
        if not board.owed(who):
            raise Refusal(f"{self.view.name_of(who)} has no Threat to defend against.")
        roll = form("defend", who=who)
        return Send(roll.command, roll.form, select=who if who != self.who else "")


_RATINGS = ["terrain", "terrain_is", "resources", "resources_is", "threat", "threat_is"]


def _border_fields(link: ZoneLink | None, start: str, end: str) -> dict[str, Argument]:
    link = link or ZoneLink(start=start, end=end)
    return {"border": link.border or "", "border_is": link.border_is}


class ZoneControls(OpenControls):
    board: RatedField

    def tools(self) -> Iterator[Tool]:
        if isinstance(self.board, SkirmishField):
            yield from SkirmishTools(self.view, self.selected).tools()
        if self.board.has_ratings():
            yield from TravelTools(self.view, self.selected).tools()

    def map_tools(self) -> Iterator[Tool]:
        cover = ["cover"] if isinstance(self.board, SkirmishField) else []
        yield from ChartBuilder(self.board, [*cover, "aspects", *_RATINGS], _border_fields).tools()
        rescale = partial(finish, self.view, scale, pick_rest("scale"))
        yield Tool("c", "Scale", "how large a zone is, and how fast time passes", rescale)

    def reading(self, other: str, mode: int) -> tuple[str, str]:
        board, attack = self.board, ATTACKS[mode % len(ATTACKS)]
        if not isinstance(board, SkirmishField):
            return super().reading(other, mode)
        found = board.difficulty(self.who, other, attack)
        return f"{board.distance(self.who, other).label}, {found}", f"attack: {attack}"
