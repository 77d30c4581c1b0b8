"""The controls of each battlefield from another game. Imported only when one is used."""

from fallen_tui.model.errors import Refusal
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.open_field import OpenField
from fallen_tui.rules.t13.cells import CellField
from fallen_tui.rules.t13.space import SpaceField
from fallen_tui.rules.zones.rated import RatedField
from fallen_tui.rules.zones.skirmish import SkirmishField
from fallen_tui.ui.field.building import build
from fallen_tui.ui.field.measuring import measure
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.ui.field.t13.pointing import walk
from fallen_tui.ui.field.t13.tools import SpaceTools
from fallen_tui.ui.field.tools import Bench, Tool
from fallen_tui.ui.field.zones.readout import has_ratings
from fallen_tui.ui.field.zones.skirmishing import SkirmishTools
from fallen_tui.ui.field.zones.travelling import TravelTools


def _board(panel: FieldPanel) -> OpenField:
    if not isinstance(board := battlefield(panel.view), OpenField):
        raise Refusal("This battlefield has no controls of its own.")
    return board


async def measure_to(panel: FieldPanel, other: str) -> None:
    await measure(panel, _board(panel), panel.token(), other)


async def offer(panel: FieldPanel) -> None:
    board = _board(panel)
    bench = Bench(panel, board)
    tools = [Tool("m", "Measure", lambda: measure(panel, board, bench.who))]
    if isinstance(board, SkirmishField):
        tools += SkirmishTools(panel, board).tools()
    if isinstance(board, RatedField) and has_ratings(board):
        tools += TravelTools(panel, board).tools()
    if isinstance(board, SpaceField):
        tools += SpaceTools(panel, board).tools()
    await bench.offer([*tools, Tool("z", "Edit the map", lambda: build(panel), gm=True)])


async def go(panel: FieldPanel, token: str) -> bool:
    """Move the token in the battlefield's own way. False if a list of places will do."""
    board = _board(panel)
    if isinstance(board, CellField):
        await walk(panel, board, token)
    elif isinstance(board, SpaceField) and board.encounter.field == "theatre":
        await SpaceTools(panel, board).spot()
    else:
        return False
    return True
