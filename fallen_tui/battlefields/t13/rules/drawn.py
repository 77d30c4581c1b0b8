"""The two spaces that the GM draws: a sketched arena, and a map to scale."""

from math import ceil, dist

from fallen_tui.battlefields.shared.rules.measures import length
from fallen_tui.battlefields.t13.rules.cells import Cell, CellField, cell_of
from fallen_tui.battlefields.t13.rules.gaits import movement_difficulty
from fallen_tui.battlefields.t13.rules.shots import SHOTS, change_of_shot, metres_between, shot_at
from fallen_tui.battlefields.t13.state import MARGIN, MOST_COLUMNS
from fallen_tui.model.text import counted
from fallen_tui.rules.battlefield import Event

CELL_WIDTH = 2  # Two characters make a cell about square on a terminal.
CELLS_TO_THE_INCH = 5
_BLANK = 34, 7


class DrawnField(CellField):
    @property
    def drawing(self) -> list[str]:
        return [row.removeprefix(MARGIN) for row in self.space.drawing]

    @property
    def size(self) -> Cell:
        rows = self.space.drawing
        columns = ceil((max(map(len, rows), default=1) - 1) / CELL_WIDTH)
        return max(min(columns, MOST_COLUMNS), _BLANK[0]), max(len(rows), _BLANK[1])

    @property
    def cell_metres(self) -> float:
        return self.space.scale / CELLS_TO_THE_INCH


class SketchField(DrawnField):
    """The shot zones lie around the entrance, looking towards the middle of the drawing."""

    @property
    def facing(self) -> Cell:
        (x, y), (columns, rows) = self.entrance, self.size
        across, down = 0.5 - (x + 0.5) / columns, 0.5 - (y + 0.5) / rows
        if abs(across) > abs(down):
            return (1 if across > 0 else -1), 0
        return 0, (1 if down > 0 else -1)

    def shot(self, place: str) -> str:
        (x, y), (start_x, start_y), (east, south) = cell_of(place), self.entrance, self.facing
        across, down = (x - start_x) * self.cell_metres, (y - start_y) * self.cell_metres
        return shot_at(down * east - across * south, across * east + down * south)

    def between(self, start: str, end: str) -> float:
        return metres_between(self.shot(start), self.shot(end))

    def remark(self, token: str, other: str) -> str:
        shots = (
            SHOTS[self.shot(place)].name for place in map(self.position, (token, other)) if place
        )
        return " to ".join(dict.fromkeys(shots))

    def move(self, token: str, place: str) -> list[Event]:
        start = self.position(token)
        change = change_of_shot(token, start and self.shot(start), self.shot(place))
        return change + super().move(token, place)


class ScaledField(DrawnField):
    def inches(self, start: str, end: str) -> float:
        return dist(cell_of(start), cell_of(end)) / CELLS_TO_THE_INCH

    def between(self, start: str, end: str) -> float:
        return round(self.inches(start, end) * self.space.scale, 1)

    def remark(self, token: str, other: str) -> str:
        start, end = self.position(token), self.position(other)
        ruled = self.stated(token, other) is None
        return f"{self.inches(start, end):.1f} inches" if start and end and ruled else ""

    def move(self, token: str, place: str) -> list[Event]:
        start, news = self.position(token), super().move(token, place)
        if start and (metres := self.between(start, place)):
            pips = movement_difficulty(min(metres, 10**6), self.footing()).total
            cost = f", {counted(pips, 'Pip')} at a run" if pips < 1000 else ""
            news.insert(0, Event(f"That is {length(metres)}{cost}.", (token,)))
        return news
