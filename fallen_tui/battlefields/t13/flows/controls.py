"""The tools of a T13 action space, and those with which the GM draws it."""

from collections.abc import Iterator
from functools import partial

from fallen_tui.battlefields.controls import Tool
from fallen_tui.battlefields.shared.flows.controls import ChartBuilder, OpenControls
from fallen_tui.battlefields.shared.state import ZoneLink
from fallen_tui.battlefields.t13.flows.pointing import choose_cell, paint, spend_pips, walk
from fallen_tui.battlefields.t13.rules.board import BoardField
from fallen_tui.battlefields.t13.rules.cells import CellField, cell_id, cell_of, line_between
from fallen_tui.battlefields.t13.rules.drawn import DrawnField
from fallen_tui.battlefields.t13.rules.engagement import breakaway, level_of
from fallen_tui.battlefields.t13.rules.firing import Firing
from fallen_tui.battlefields.t13.rules.gaits import Effort
from fallen_tui.battlefields.t13.rules.nodes import NodeField, PsychosocialField
from fallen_tui.battlefields.t13.rules.rings import RingField
from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.battlefields.t13.state import MARGIN, Level
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import ending, form, menu, report, search, send
from fallen_tui.engine.command import Argument, Command, command
from fallen_tui.engine.steps import Flow, Page, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View

_LEVELS = {
    Level.EMBRACED: "grappling, and unable to move",
    Level.LOCKED: "hand to hand, each within the other's Reach",
    Level.ENGAGED: "fighting, but beyond Reach",
    Level.SUPPRESSING: "pinning the other down",
    Level.THREATENING: "ready to attack if the other acts",
    Level.THREATENED: "open to attack for acting",
    Level.DISENGAGING: "trying to break away",
    Level.DISENGAGED: "not fighting the other",
}
_SUMS = {
    "d": ("difficulty", "Difficulty", "work out a shot over any distance"),
    "s": ("stride", "Stride", "work out how far a card moves someone"),
    "r": ("reach", "Reach", "work out how far a hand weapon strikes"),
}
_FIRINGS = [Firing.BRACED, Firing.PRONE, Firing.HIP]


class SpaceControls(OpenControls):
    board: SpaceField
    CLICK_MEASURES = True

    def __init__(self, view: View, selected: str) -> None:
        super().__init__(view, selected)
        self._reached: dict[Effort, list[str]] = {}

    def tools(self) -> Iterator[Tool]:
        if isinstance(self.board, BoardField):
            yield Tool("p", "Move by card", "see the squares that a card's Pips reach", self.card)
        if isinstance(self.board, RingField):
            centre = self.own_command("centre")
            yield Tool("c", "Centre", "draw the rings around this token", centre, gm=True)
        if self.board.encounter.field == "theatre":
            yield Tool("w", "Where", "say in words where this token is", self.own_form("spot"))
        if not isinstance(self.board, PsychosocialField):
            height = self.own_form("height")
            about = "say how many metres off someone is"
            yield Tool("a", "Set distance", about, self.apart, gm=True)
            yield Tool("h", "Height", "size the ranges for someone large or small", height)
            yield Tool("f", "Fire", "work out a shot at someone", self.fire)
        yield Tool("e", "Engage", "say how closely two are fighting", self.engage)
        yield Tool("x", "Disengage", "break away from an opponent", self.disengage)
        for key, (verb, label, about) in _SUMS.items():
            yield Tool(key, label, about, partial(form, verb, None, report(label)))

    def map_tools(self) -> Iterator[Tool]:
        board = self.board
        if isinstance(board, NodeField):
            yield from ChartBuilder(board, ["aspects"], partial(_link_fields, board)).tools()
            about = "the length and Difficulty of each kind of link"
            yield Tool("c", "Line colours", about, partial(_line, board))
        about = "how open the space is, and what is underfoot"
        yield Tool("t", "Terrain", about, partial(_describe, board))
        if isinstance(board, DrawnField):
            text = "\n".join(board.drawing)
            draw = Send(None, page=Page("Draw with any characters", text, _sketch, wraps=False))
            yield Tool("d", "Draw", "type the picture that the tokens stand on", lambda: draw)
        if isinstance(board, BoardField):
            yield Tool("p", "Paint", "put walls or rough ground on squares", partial(paint, board))
            about = "how many squares across and down"
            yield Tool("b", "Board size", about, partial(form, "squares"))
        if isinstance(board, CellField):
            yield Tool("e", "Entrance", "where the team comes on", partial(_entrance, board))

    def go(self) -> Flow:
        if self.selected and isinstance(self.board, CellField):
            return walk(self.board, self.selected)
        if self.selected and self.board.encounter.field == "theatre":
            return ending(form("spot", who=self.who))
        return super().go()

    def go_to(self, place: str) -> Flow:
        """A square is smaller than a thumb, so a tap only says where to start pointing."""
        if isinstance(self.board, CellField) and place in self.board.places():
            return walk(self.board, self.who, place)
        return super().go_to(place)

    def reading(self, other: str, mode: int) -> tuple[str, str]:
        board, firing = self.board, _FIRINGS[mode % len(_FIRINGS)]
        pair = board.engagement(self.who, other)
        level = f"; {level_of(pair, self.who).label}" if pair else ""
        text = board.measure(self.who, other, firing).text + level
        return text, "" if isinstance(board, PsychosocialField) else f"firing: {firing}"

    def ruled(self, other: str) -> list[str]:
        start, end = self.board.position(self.who), self.board.position(other)
        if isinstance(self.board, CellField) and start and end:
            return [cell_id(cell) for cell in line_between(cell_of(start), cell_of(end))[:-1]]
        return []

    def apart(self) -> Flow:
        other = yield from self.choose("How far from:", self.others())
        return form("apart", who=self.who, other=other) if other else None

    def card(self) -> Flow:
        assert isinstance(self.board, BoardField)
        return spend_pips(self.board, self.who, self._reached)

    def fire(self) -> Flow:
        if not (other := (yield from self.choose("A shot at:", self.others()))):
            return None
        return form("measure", None, report("The shot"), who=self.who, other=other)

    def engage(self) -> Flow:
        who = self.who
        levels = [(f"{level.label}: {about}", level) for level, about in _LEVELS.items()]
        other = yield from self.choose("With whom?", (t for t in self.board.fighters() if t != who))
        level = other and (yield from menu(f"{self.view.name_of(who)} is", levels))
        return send("engage", who=who, other=other, level=level) if level else None

    def disengage(self) -> Flow:
        who = self.who
        pairs = {p.partner(who): p for p in self.board.space.engagements if p.touches({who})}
        if not pairs:
            raise Refusal(f"{self.view.name_of(who)} is not engaged with anyone.")
        other = (yield from self.choose("From whom?", pairs)) if len(pairs) > 1 else min(pairs)
        if not other:
            return None
        cards, cost = form("disengage", who=who, other=other), breakaway(pairs[other])
        return Send(cards.command, cards.form, notice=f"To break away, {cost}.")


def _link_fields(
    board: NodeField, link: ZoneLink | None, start: str, end: str
) -> dict[str, Argument]:
    now: dict[str, Argument] = {"line": board.chart.colour(link.line if link else "")}
    if board.HAS_PATHS:
        now["path"] = link.path_from(start) if link else ""
        now["back"] = link.path_from(end) if link and link.back else ""
    return now


def _line(board: NodeField) -> Flow:
    picks = [
        Candidate(key, board.chart.colour(key), line) for key, line in board.chart.lines.items()
    ]
    if not (pick := (yield from search("Colours of line", picks, free="as a new colour"))):
        return None
    return form("line", colour=pick.name)


def _describe(board: SpaceField) -> Send:
    fields = ["terrain", "description", "ground", "depth", "swell"]
    if isinstance(board, PsychosocialField):
        fields = ["terrain", "description", "eidolon"]
    fields += ["scale"] if isinstance(board, DrawnField) else []
    return form("space", only=" ".join(fields))


def _sketch(text: str) -> Command:
    return command("sketch", drawing="\n".join(MARGIN + row for row in text.split("\n")))


def _entrance(board: CellField) -> Flow:
    place = yield from choose_cell(board, "The way in")
    return send("space", entrance=place) if place else None
