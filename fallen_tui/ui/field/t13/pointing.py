"""Choosing cells with the arrows or the mouse: to move, to spend Pips, and to paint."""

from collections.abc import Callable
from itertools import product
from string import digits

from attrs import evolve

from fallen_tui.model.errors import Refusal
from fallen_tui.rules.t13.board import BoardField
from fallen_tui.rules.t13.cells import CellField, cell_id, cell_of
from fallen_tui.rules.t13.drawn import SketchField
from fallen_tui.rules.t13.gaits import Effort, Gait, stride
from fallen_tui.rules.t13.numbers import length
from fallen_tui.rules.t13.shots import SHOTS
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.ui.field.t13.cells import POINTER
from fallen_tui.verbs.t13.drawing import MARKS
from fallen_tui.words.tokens import Overlay

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_WHERE = {"left right up down": "where"}


def _nudged(board: CellField, place: str, key: str) -> str:
    (x, y), (across, down) = cell_of(place), _ARROWS.get(key, (0, 0))
    columns, rows = board.size
    return cell_id((max(0, min(columns - 1, x + across)), max(0, min(rows - 1, y + down))))


def _clicked(board: CellField, answer: str) -> str | None:
    kind, _, name = answer.partition(":")
    return name if kind == "place" else board.position(name) if kind == "token" else None


async def point(
    panel: FieldPanel, board: CellField, place: str, show: Callable[[str], tuple[str, Overlay]]
) -> str | None:
    """`show` gives the question and the overlay for the cell under the pointer."""
    with panel.planning():
        while True:
            question, overlay = show(place)
            panel.show(overlay)
            answer = await panel.controller.key(question, _WHERE | {"enter": "there"})
            if answer in ("enter", "escape"):
                return place if answer == "enter" else None
            if clicked := _clicked(board, answer):
                return clicked
            place = _nudged(board, place, answer)


async def walk(panel: FieldPanel, board: CellField, token: str) -> None:
    start = board.position(token) or board.entry(token)

    def show(place: str) -> tuple[str, Overlay]:
        far = length(board.between(start, place) or 0)
        far = SHOTS[board.shot(place)].name if isinstance(board, SketchField) else far
        question = f"Move {board.scene.name_of(token)} to {place.upper()} ({far})"
        return question, Overlay(selected=token, planned={token: place})

    place = await point(panel, board, start, show)
    if place and place != board.position(token):
        await panel.controller.send("move", who=token, place=place)


def _typed(number: int, key: str) -> int:
    if key == "backspace":
        return number // 10
    return (number * 10 + int(key)) % 1000 if key in tuple(digits) else number


async def spend_pips(panel: FieldPanel, board: BoardField, token: str) -> None:
    """The squares in reach light up as the Pips are typed."""
    place = board.position(token)
    if place is None:
        raise Refusal(f"{board.scene.name_of(token)} is off the board.")
    effort, sizing = Effort(0), False
    with panel.planning():
        while True:
            lit, found = board.within(token, effort), stride(effort, board.footing())
            panel.show(Overlay(selected=token, lit=lit, planned={token: place}))
            hints = {
                " ".join(digits): "Size Boon" if sizing else "Pips",
                "g": effort.gait,
                "t": "Trump" + " ✓" * effort.trump,
                "s": "Pips" if sizing else f"Size {effort.size}",
                **_WHERE,
                "enter": "move",
            }
            answer = await panel.controller.key(f"{length(found.total)} ({found.working})", hints)
            clicked = _clicked(board, answer)
            place = clicked or _nudged(board, place, answer)
            if clicked or answer in ("enter", "escape"):
                break
            sizing ^= answer == "s"
            gaits = list(Gait)
            effort = evolve(
                effort,
                pips=effort.pips if sizing else _typed(effort.pips, answer),
                size=_typed(effort.size, answer) if sizing else effort.size,
                gait=gaits[(gaits.index(effort.gait) + (answer == "g")) % len(gaits)],
                trump=effort.trump ^ (answer == "t"),
            )
    if answer != "escape" and place != board.position(token):
        await panel.controller.send("move", who=token, place=place)
        if place not in lit:
            panel.controller.tell(f"{place.upper()} is beyond {effort.pips} Pips.", "warning")


async def choose_cell(
    panel: FieldPanel, board: CellField, question: str, corner: str = ""
) -> str | None:
    """With a corner, the block from there to the pointer is lit."""

    def show(place: str) -> tuple[str, Overlay]:
        xs, ys = map(sorted, zip(cell_of(corner or place), cell_of(place), strict=True))
        block = product(range(xs[0], xs[1] + 1), range(ys[0], ys[1] + 1))
        lit = [cell_id(cell) for cell in block]
        return f"{question}: {place.upper()}", Overlay(lit=lit, planned={POINTER: place})

    return await point(panel, board, corner or cell_id(board.entrance), show)


async def paint(panel: FieldPanel, board: BoardField) -> None:
    paints = [(f"{mark * 3} {name}", name) for name, mark in MARKS.items()]
    ground = await panel.controller.menu("Paint squares", paints)
    corner = ground and await choose_cell(panel, board, "From")
    opposite = corner and await choose_cell(panel, board, "To", corner)
    if opposite:
        await panel.controller.send("paint", ground=ground, corner=corner, opposite=opposite)
