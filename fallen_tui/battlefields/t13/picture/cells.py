"""The battle board, the sketched arena and the scaled map. A large one follows the selection."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress

from attrs import evolve, frozen

from fallen_tui.battlefields.shared.picture.plan import PlacePlan, Plan, Square
from fallen_tui.battlefields.shared.rules.measures import length
from fallen_tui.battlefields.t13.picture.space import SpacePainter
from fallen_tui.battlefields.t13.rules.board import BoardField
from fallen_tui.battlefields.t13.rules.cells import (
    CELLS,
    COLUMNS,
    Cell,
    CellField,
    cell_id,
    cell_of,
)
from fallen_tui.battlefields.t13.rules.drawn import (
    CELL_WIDTH,
    CELLS_TO_THE_INCH,
    DrawnField,
    SketchField,
)
from fallen_tui.battlefields.t13.rules.shots import SHOTS
from fallen_tui.battlefields.t13.state import BARE, GROUND_MARKS, WALL
from fallen_tui.play.words.tokens import tokens_of
from fallen_tui.text.drawing.canvas import Picture, Region
from fallen_tui.text.drawing.tokens import Note, Overlay
from fallen_tui.text.spans import AREA, BAD, FAINT, MUTED, PICKED, STRONG, WARY

_MARGIN = 3
_STYLES = {BARE: FAINT, WALL: MUTED, "~": "#4f94d4", "^": BAD, "%": WARY}
_ARROWS = {(1, 0): ">>", (-1, 0): "<<", (0, 1): "vv", (0, -1): "^^"}
_EDGES = "right", "bottom"
POINTER = "pointer"  # The pointer that chooses a cell is planned like a token.


@frozen
class Window:
    """A window is the part of the space that is on show."""

    columns: range
    rows: range
    pitch: int

    def cells(self) -> Iterator[Cell]:
        return ((x, y) for y in self.rows for x in self.columns)

    def region(self, cell: Cell) -> Region:
        x = _MARGIN + (cell[0] - self.columns.start) * self.pitch
        return Region(x, 1 + cell[1] - self.rows.start, self.pitch, 1)

    def shows(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows


def _span(focus: int, total: int, room: int) -> range:
    """Scrolling by thirds keeps the view still while a token makes small moves."""
    room = max(1, min(total, room))
    stride = max(1, room // 3)
    start = max(0, min(total - room, (focus - stride) // stride * stride))
    return range(start, start + room)


def _window(board: CellField, area: Region, overlay: Overlay, pitch: int) -> Window:
    planned, chosen = overlay.planned, overlay.selected
    place = planned.get(POINTER) or planned.get(chosen) or board.position(chosen)
    (x, y), (columns, rows) = cell_of(place) if place else board.entrance, board.size
    across = (area.width - _MARGIN - 1) // pitch
    return Window(_span(x, columns, across), _span(y, rows, area.height - 1), pitch)


def _finish(picture: Picture, board: CellField, window: Window, overlay: Overlay) -> None:
    canvas, lit = picture.canvas, set(overlay.lit)
    for y in window.rows:
        more = "^" if 0 < y == window.rows.start else ""
        more = "v" if y == window.rows[-1] < board.size[1] - 1 else more
        canvas.put(0, window.region((0, y)).y, f"{y + 1:>2}{more}", STRONG if more else MUTED)
    canvas.put(1, 0, "<" if window.columns.start else "", STRONG)
    canvas.put(canvas.width - 1, 0, ">" if window.columns.stop < board.size[0] else "", STRONG)
    for cell in window.cells():
        region = window.region(cell)
        picture.hits.append((region, f"place:{cell_id(cell)}"))
        if cell_id(cell) in lit:
            canvas.put(region.x + 1, region.y, "*", STRONG)
            canvas.tint(region.x, region.y, region.width, AREA)
    tokens = [token for token in tokens_of(board.scene, overlay) if token.place in CELLS]
    crowd = Counter(token.place for token in tokens)
    for token in sorted(tokens, key=lambda t: (t.id == overlay.selected, cell_of(t.place or ""))):
        if window.shows(cell := cell_of(token.place or "")):
            x, y = window.region(cell).offset
            text = token.badge + ("+" if crowd[token.place] > 1 else "")
            canvas.put(
                x, y, text, PICKED if token.id == overlay.selected else f"bold {token.style}"
            )
            picture.hits.append((Region(x, y, len(token.badge), 1), f"token:{token.id}"))
    if pointer := overlay.planned.get(POINTER):
        x, y = window.region(cell_of(pointer)).offset
        canvas.put(x, y, ">+<"[: window.pitch], PICKED)


class CellPainter(SpacePainter):
    board: CellField

    def figure_heights(self) -> tuple[int, int]:
        return 1 + min(8, self.board.size[1]), 1 + self.board.size[1]

    def plan(self, overlay: Overlay) -> Plan:
        columns, rows = self.board.size
        taken = {token.place for token in tokens_of(self.scene, overlay)}
        return evolve(
            super().plan(overlay),
            shape="squares",
            columns=[name.upper() for name in COLUMNS[:columns]],
            squares=[[self._square((x, y)) for x in range(columns)] for y in range(rows)],
            places={key: PlacePlan(facts=self._facts(key)) for key in taken if key},
            key=self._key(),
        )

    def _square(self, cell: Cell) -> Square:
        raise NotImplementedError

    def _facts(self, place: str) -> list[Note]:
        return []

    def _key(self) -> str:
        return ""


class BoardPainter(CellPainter):
    board: BoardField

    def ground_notes(self) -> Iterator[Note]:
        yield from super().ground_notes()
        used = set("".join(self.board.squares)) - {BARE}
        yield from ((f"{mark} {GROUND_MARKS.get(mark, 'wall')}", MUTED) for mark in sorted(used))

    def paint(self, picture: Picture, area: Region, overlay: Overlay) -> None:
        pitch = 4 if 4 * self.board.size[0] + _MARGIN < area.width else 3
        window = _window(self.board, area, overlay, pitch)
        for x in window.columns:
            picture.canvas.put(window.region((x, 0)).x + 1, 0, COLUMNS[x].upper(), MUTED)
        for cell in window.cells():
            mark, (x, y) = self.board.mark(cell), window.region(cell).offset
            text = " ." if mark == BARE else mark * (pitch if mark == WALL else 3)
            picture.canvas.put(x, y, text, _STYLES.get(mark, MUTED))
        _finish(picture, self.board, window, overlay)

    def _square(self, cell: Cell) -> Square:
        mark = self.board.mark(cell)
        if mark == BARE:
            return Square(cell_id(cell))
        return Square(cell_id(cell), mark, GROUND_MARKS.get(mark, "wall"))

    def _facts(self, place: str) -> list[Note]:
        ground = self._square(cell_of(place)).ground
        return [(ground, MUTED)] if ground else []

    def _key(self) -> str:
        return "A square is 1.5 m across and 2 m from corner to corner."

    def figure_legend(self) -> list[str]:
        return [
            f"{self._key()} A * is within reach, and a + follows a token that shares its square."
        ]


class DrawnPainter(CellPainter):
    board: DrawnField

    def paint(self, picture: Picture, area: Region, overlay: Overlay) -> None:
        board, canvas = self.board, picture.canvas
        window = _window(board, area, overlay, CELL_WIDTH)
        start, stop = CELL_WIDTH * window.columns.start, CELL_WIDTH * window.columns.stop
        for y, row in enumerate(board.drawing[window.rows.start : window.rows.stop], 1):
            canvas.put(_MARGIN, y, row[start:stop], MUTED)
        for x in window.columns:
            canvas.put(window.region((x, 0)).x, 0, self._heading(x), MUTED)
        self._annotate(picture, window)
        _finish(picture, board, window, overlay)

    def _square(self, cell: Cell) -> Square:
        x, rows = CELL_WIDTH * cell[0], self.board.drawing[cell[1] :]
        return Square(cell_id(cell), rows[0][x : x + CELL_WIDTH] if rows else "", "drawn")

    def _heading(self, column: int) -> str:
        raise NotImplementedError

    def _annotate(self, picture: Picture, window: Window) -> None:
        """Draw whatever goes over the drawing and under the tokens."""


class ScaledPainter(DrawnPainter):
    def _heading(self, column: int) -> str:
        """The headings make a ruler, with a mark at every inch."""
        letters, (inches, past) = COLUMNS[column].upper(), divmod(column, CELLS_TO_THE_INCH)
        far = length(inches * self.board.space.scale).replace(" ", "")
        return "" if past else f"|{letters} {far}".ljust(CELL_WIDTH * CELLS_TO_THE_INCH, "_")

    def _square(self, cell: Cell) -> Square:
        ends = [(n + 1) % CELLS_TO_THE_INCH == 0 for n in cell]
        return super()._square(cell)._replace(edges=tuple(compress(_EDGES, ends)))

    def _key(self) -> str:
        return f"The dotted lines are an inch apart, which is {length(self.board.space.scale)}."

    def figure_legend(self) -> list[str]:
        inch = length(self.board.space.scale)
        return [f"The ruler has a mark at every inch, which is {inch}, or five rows."]


class SketchPainter(DrawnPainter):
    board: SketchField

    def ground_notes(self) -> Iterator[Note]:
        yield from super().ground_notes()
        yield "Dots edge the camera shots, which set distances", MUTED

    def _heading(self, column: int) -> str:
        return "" if column % 2 else COLUMNS[column].upper()

    def _annotate(self, picture: Picture, window: Window) -> None:
        """Dot the edges of the shot zones, wherever the drawing leaves room."""
        board = self.board
        shots = {cell: board.shot(cell_id(cell)) for cell in window.cells()}
        for (x, y), shot in shots.items():
            region = window.region((x, y))
            edge = any(shots.get(beside, shot) != shot for beside in ((x + 1, y), (x, y + 1)))
            around = (picture.canvas.at(region.x + n, region.y) for n in range(3))
            if edge and not "".join(around).strip():
                picture.canvas.put(region.x + 1, region.y, ".", FAINT)
        if window.shows(board.entrance):
            picture.canvas.put(*window.region(board.entrance).offset, _ARROWS[board.facing], STRONG)

    def plan(self, overlay: Overlay) -> Plan:
        board, plan = self.board, super().plan(overlay)
        shots = {cell_of(place): board.shot(place) for place in board.places()}
        way_in = {board.entrance: _ARROWS[board.facing]}

        def annotated(square: Square) -> Square:
            x, y = cell = cell_of(square.place)
            beyond = (shots.get(beside, shots[cell]) for beside in ((x + 1, y), (x, y + 1)))
            edges = compress(_EDGES, (shot != shots[cell] for shot in beyond))
            return square._replace(mark=way_in.get(cell, square.mark), edges=tuple(edges))

        return evolve(plan, squares=[list(map(annotated, row)) for row in plan.squares])

    def _facts(self, place: str) -> list[Note]:
        return [(SHOTS[self.board.shot(place)].name, MUTED)]

    def figure_legend(self) -> list[str]:
        way_in = cell_id(self.board.entrance).upper()
        return [f"Dots block off the shot zones around the entrance, which is at {way_in}."]
