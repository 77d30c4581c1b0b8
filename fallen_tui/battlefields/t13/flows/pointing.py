"""Choosing cells with the arrows or the mouse: to move, to spend Pips, and to paint."""

from collections.abc import Callable
from string import digits

from attrs import evolve

from fallen_tui.battlefields.controls import following, place_clicked
from fallen_tui.battlefields.shared.rules.measures import length
from fallen_tui.battlefields.t13.picture.cells import POINTER
from fallen_tui.battlefields.t13.rules.board import BoardField
from fallen_tui.battlefields.t13.rules.cells import CellField, block, cell_id, cell_of
from fallen_tui.battlefields.t13.rules.drawn import SketchField
from fallen_tui.battlefields.t13.rules.gaits import Effort, Gait, stride
from fallen_tui.battlefields.t13.rules.shots import SHOTS
from fallen_tui.battlefields.t13.state import MARKS
from fallen_tui.engine.asking import menu, quickly, send
from fallen_tui.engine.command import command
from fallen_tui.engine.steps import BACK, Asking, Flow, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.text.drawing.tokens import Overlay

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_WHERE = {"left right up down": "where"}


def _nudged(board: CellField, place: str, key: str) -> str:
    (x, y), (across, down) = cell_of(place), _ARROWS.get(key, (0, 0))
    columns, rows = board.size
    return cell_id((max(0, min(columns - 1, x + across)), max(0, min(rows - 1, y + down))))


def _point(
    board: CellField, place: str, show: Callable[[str], tuple[str, Overlay]]
) -> Asking[str | None]:
    """`show` gives the question and the overlay for the cell under the pointer."""
    while True:
        question, overlay = show(place)
        answer = yield from quickly(question, _WHERE | {"enter": "there"}, overlay=overlay)
        if answer in ("enter", BACK):
            return place if answer == "enter" else None
        if clicked := place_clicked(board, answer):
            return clicked
        place = _nudged(board, place, answer)


def walk(board: CellField, token: str, pointed: str = "") -> Flow:
    start = board.position(token) or board.entry(token)

    def show(place: str) -> tuple[str, Overlay]:
        far = length(board.between(start, place) or 0)
        far = SHOTS[board.shot(place)].name if isinstance(board, SketchField) else far
        question = f"Move {board.scene.name_of(token)} to {place.upper()} ({far})"
        return question, Overlay(selected=token, planned={token: place})

    place = yield from _point(board, pointed or start, show)
    return None if place in (None, board.position(token)) else send("move", who=token, place=place)


def _typed(number: int, key: str) -> int:
    if key in ("-", "+"):
        return max(0, min(999, number + int(f"{key}1")))
    if key == "backspace":
        return number // 10
    return (number * 10 + int(key)) % 1000 if key in tuple(digits) else number


def spend_pips(board: BoardField, token: str, reached: dict[Effort, list[str]]) -> Flow:
    """The squares in reach light up as the Pips are typed.

    `reached` keeps them, since they are slow to find and a flow is replayed for every key.
    """
    place = board.position(token)
    if place is None:
        raise Refusal(f"{board.scene.name_of(token)} is off the board.")
    effort, sizing = Effort(0), False
    while True:
        if effort not in reached:
            reached[effort] = board.within(token, effort)
        found = stride(effort, board.footing())
        overlay = Overlay(selected=token, lit=reached[effort], planned={token: place})
        hints = {
            " ".join(digits): "Size" if sizing else "Pips",
            "- +": "adjust",
            "g": f"gait: {effort.gait}",
            "t": "Trump ✓" if effort.trump else "Trump",
            "s": "Pips" if sizing else f"Size {effort.size}",
            **_WHERE,
            "enter": "move",
        }
        title = f"That goes {length(found.total)} ({found.working}), to any square with a *."
        title = title if effort.pips else "Type the Pips, or points, of the card played to move."
        answer = yield from quickly(title, hints, overlay=overlay)
        clicked = place_clicked(board, answer)
        place = clicked or _nudged(board, place, answer)
        if clicked or answer in ("enter", BACK):
            break
        sizing = not sizing if answer == "s" else sizing
        effort = evolve(
            effort,
            pips=effort.pips if sizing else _typed(effort.pips, answer),
            size=_typed(effort.size, answer) if sizing else effort.size,
            gait=following(Gait, effort.gait) if answer == "g" else effort.gait,
            trump=not effort.trump if answer == "t" else effort.trump,
        )
    if answer == BACK or place == board.position(token):
        return None
    too_far = "" if place in overlay.lit else f"{place.upper()} is beyond {effort.pips} Pips."
    return Send(command("move", who=token, place=place), warning=too_far)


def choose_cell(board: CellField, question: str, corner: str = "") -> Asking[str | None]:
    """With a corner, the block from there to the pointer is lit."""

    def show(place: str) -> tuple[str, Overlay]:
        lit = list(map(cell_id, block(corner or place, place)))
        return f"{question}: {place.upper()}", Overlay(lit=lit, planned={POINTER: place})

    return _point(board, corner or cell_id(board.entrance), show)


def paint(board: BoardField) -> Flow:
    paints = [(f"{mark * 3} {name}", name) for name, mark in MARKS.items()]
    ground = yield from menu("Paint squares", paints)
    corner = ground and (yield from choose_cell(board, "From"))
    opposite = corner and (yield from choose_cell(board, "To", corner))
    return send("paint", ground=ground, corner=corner, opposite=opposite) if opposite else None
