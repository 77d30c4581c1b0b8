"""The GM's drawing of an arena or a map, and the squares of a battle board."""

from typing import Annotated

from fallen_tui.battlefields.shared.acting import board_of, fields_of
from fallen_tui.battlefields.t13.rules.board import BoardField
from fallen_tui.battlefields.t13.rules.cells import CELLS, CellField, block, cell_id, cell_of
from fallen_tui.battlefields.t13.rules.drawn import DrawnField
from fallen_tui.battlefields.t13.state import BARE, MARGIN, MARKS, MOST_COLUMNS, MOST_ROWS
from fallen_tui.engine.arguments import Candidate, Given, Kind, number, text
from fallen_tui.engine.verb import Access, Values, verb
from fallen_tui.model.game import Scene
from fallen_tui.model.text import counted
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Place
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.text.edits import from_to

_PAINTS = [Candidate(name, name, name, mark) for name, mark in MARKS.items()]
BOARD = fields_of(BoardField)


def _bring_inside(board: CellField) -> None:
    """Whoever is left outside by a smaller drawing stands at its edge."""
    (columns, rows), positions = board.size, board.encounter.positions
    for token, place in positions.items():
        if place not in board.places() and place in CELLS:
            x, y = cell_of(place)
            positions[token] = cell_id((min(x, columns - 1), min(y, rows - 1)))


def _drawn(scene: Scene, given: Given) -> Values:
    board, row = battlefield(scene), given.get("row")
    lines = board.space.drawing if isinstance(board, DrawnField) else []
    return {"drawing": "\n".join(lines[row - 1 : row] if row else lines)}


@verb('sketch "|  +--door--+" row=2', Access.GM, on=fields_of(DrawnField), edits=_drawn)
def sketch(
    play: Play,
    drawing: Annotated[str, text("the drawing; a | before every line is a margin", long=True)] = "",
    *,
    row: Annotated[int, number(1, MOST_ROWS, "the first row to replace, leaving the rest")] = 0,
) -> None:
    """Replace the drawing that the tokens stand on."""
    board, lines = board_of(play, DrawnField), drawing.split("\n")
    if not all(line.startswith(MARGIN) for line in lines):
        lines = [MARGIN + line for line in lines]
    if row:
        kept = board.space.drawing + [MARGIN] * row
        lines = [*kept[: row - 1], *lines, *kept[row - 1 + len(lines) :]]
    lines = [line.rstrip() for line in lines]
    while lines and lines[-1] == MARGIN:
        lines.pop()
    before, board.space.drawing = board.space.drawing, lines
    _bring_inside(board)
    play.say("The map is redrawn.")
    if before not in ([], lines):
        play.say(f"It is changed {from_to(' '.join(before), ' '.join(lines))}.", public="")


def _size_now(scene: Scene, _: Given) -> Values:
    board = battlefield(scene)
    return (
        {"columns": board.size[0], "rows": board.size[1]} if isinstance(board, BoardField) else {}
    )


@verb("squares 20 10", Access.GM, on=BOARD, edits=_size_now)
def squares(
    play: Play,
    columns: Annotated[int, number(1, MOST_COLUMNS, "squares across")],
    rows: Annotated[int, number(1, MOST_ROWS, "squares down")],
) -> None:
    """Change the size of the board."""
    board = board_of(play, BoardField)
    across, down = board.size
    kept = (board.squares + [""] * rows)[:rows]
    board.space.squares = [line[:columns].ljust(columns, BARE) for line in kept]
    _bring_inside(board)
    play.say(f"The board is {counted(columns, 'square')} by {rows}, and was {across} by {down}.")


@verb("paint rough c2 e4", Access.GM, on=BOARD)
def paint(
    play: Play,
    ground: Annotated[str, Kind("GROUND", "kind of square", options=lambda *_: _PAINTS)],
    corner: Place,
    opposite: Place = "",
) -> None:
    """Give a square, or a block of them, a kind of ground or a wall."""
    board = board_of(play, BoardField)
    cells = block(corner, opposite or corner)
    rows = [list(line.ljust(board.size[0], BARE)) for line in board.squares]
    for x, y in cells:
        rows[y][x] = MARKS[ground]
    board.space.squares = ["".join(row) for row in rows]
    for token in board.encounter.positions:
        if ground == "wall" and board.position(token) in [cell_id(cell) for cell in cells]:
            play.warn(f"{play.name_of(token)} is inside that wall.")
    span = " to ".join(place.upper() for place in (corner, opposite) if place)
    play.say(f"{span}: {counted(len(cells), 'square')}, now {ground}.")
