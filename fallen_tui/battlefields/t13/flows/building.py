"""The GM describes, draws and paints an action space."""

from functools import partial

from fallen_tui.battlefields.controls import Tool
from fallen_tui.battlefields.shared.flows.building import ChartBuilder
from fallen_tui.battlefields.shared.state import ZoneLink
from fallen_tui.battlefields.t13.flows.pointing import choose_cell, paint
from fallen_tui.battlefields.t13.rules.board import BoardField
from fallen_tui.battlefields.t13.rules.cells import CellField
from fallen_tui.battlefields.t13.rules.drawn import DrawnField
from fallen_tui.battlefields.t13.rules.nodes import NodeField, PsychosocialField
from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.battlefields.t13.state import MARGIN
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import form, search, send
from fallen_tui.engine.command import Argument, Command, command
from fallen_tui.engine.steps import Flow, Page, Send


def space_tools(board: SpaceField) -> list[Tool]:
    found = []
    if isinstance(board, NodeField):
        found += ChartBuilder(board, ["aspects"], partial(_link_fields, board)).tools()
        found.append(
            Tool(
                "c",
                "Line colours",
                "the length and Difficulty of each kind of link",
                partial(_line, board),
            )
        )
    found.append(
        Tool(
            "t",
            "Terrain",
            "how open the space is, and what is underfoot",
            partial(_describe, board),
        )
    )
    if isinstance(board, DrawnField):
        text = "\n".join(board.drawing)
        page = Page("Draw with any characters", text, _store_sketch, wraps=False)
        found.append(
            Tool(
                "d",
                "Draw",
                "type the picture that the tokens stand on",
                lambda: Send(None, page=page),
            )
        )
    if isinstance(board, BoardField):
        found.append(
            Tool("p", "Paint", "put walls or rough ground on squares", partial(paint, board))
        )
        found.append(
            Tool("b", "Board size", "how many squares across and down", lambda: form("squares"))
        )
    if isinstance(board, CellField):
        found.append(Tool("e", "Entrance", "where the team comes on", partial(_entrance, board)))
    return found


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


def _store_sketch(text: str) -> Command:
    return command("sketch", drawing="\n".join(MARGIN + row for row in text.split("\n")))


def _entrance(board: CellField) -> Flow:
    place = yield from choose_cell(board, "The way in")
    return send("space", entrance=place) if place else None
