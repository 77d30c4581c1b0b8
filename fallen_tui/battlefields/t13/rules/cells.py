"""Spaces whose places are cells, named as on a chessboard: `c4` is column 3, row 4."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import dist
from string import ascii_lowercase

from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.battlefields.t13.state import MOST_COLUMNS, MOST_ROWS

Cell = tuple[int, int]
COLUMNS = [*ascii_lowercase, *(f"a{letter}" for letter in ascii_lowercase)][:MOST_COLUMNS]


def cell_id(cell: Cell) -> str:
    return f"{COLUMNS[cell[0]]}{cell[1] + 1}"


CELLS = {cell_id(cell): cell for cell in product(range(MOST_COLUMNS), range(MOST_ROWS))}


def cell_of(place: str) -> Cell:
    return CELLS[place]


@lru_cache(maxsize=8)
def _names(columns: int, rows: int) -> dict[str, str]:
    ids = (cell_id((x, y)) for y in range(rows) for x in range(columns))
    return {key: key.upper() for key in ids}


def line_between(start: Cell, end: Cell) -> list[Cell]:
    """Return the cells that a straight line passes, without the first."""
    (x, y), count = start, max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    across, down = end[0] - x, end[1] - y
    return [
        (round(x + across * step / count), round(y + down * step / count))
        for step in range(1, count + 1)
    ]


def block(corner: str, opposite: str) -> list[Cell]:
    xs, ys = map(sorted, zip(cell_of(corner), cell_of(opposite), strict=True))
    return list(product(range(xs[0], xs[1] + 1), range(ys[0], ys[1] + 1)))


class CellField(SpaceField):
    @property
    def size(self) -> Cell:
        raise NotImplementedError

    def blocked(self, cell: Cell) -> bool:
        return False

    def places(self) -> dict[str, str]:
        return _names(*self.size)

    @property
    def entrance(self) -> Cell:
        given = self.space.entrance
        return cell_of(given) if given in self.places() else (1 % self.size[0], self.size[1] // 2)

    def entry(self, token: str) -> str:
        """Return the nearest free cell to the entrance, or for a foe to the point opposite it."""
        (x, y), (columns, rows) = self.entrance, self.size
        goal = (columns - 1 - x, rows - 1 - y) if token in self.encounter.foes else (x, y)
        # Stepping round a hidden foe would give it away.
        others = (key for key in self.encounter.positions if key != token)
        taken = {self.position(key) for key in others if self.hidden(token) or not self.hidden(key)}

        def unsuitable(place: str) -> tuple[bool, bool, float]:
            cell = cell_of(place)
            sideways = 2 * abs(cell[0] - goal[0])
            return self.blocked(cell), place in taken, sideways + abs(cell[1] - goal[1])

        return min(self.places(), key=unsuitable)

    def around(self, cell: Cell) -> Iterator[Cell]:
        columns, rows = self.size
        for x, y in product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2)):
            if (x, y) != cell and 0 <= x < columns and 0 <= y < rows and not self.blocked((x, y)):
                yield x, y

    def destinations(self, token: str) -> list[str]:
        here = self.position(token)
        return list(map(cell_id, self.around(cell_of(here)))) if here else [self.entry(token)]

    def apart(self, start: str, end: str) -> float:
        return dist(cell_of(start), cell_of(end))

    def steps(self, token: str, *, closer: bool) -> list[str]:
        """Return the one cell that leads most directly to the nearest enemy, or away."""
        goals = [place for place in self._goals(token) if place]
        taken = {self.position(other) for other in self.fighters() if not self.hidden(other)}
        onward = [place for place in super().steps(token, closer=closer) if place not in taken]
        if goals:
            onward.sort(
                key=lambda p: min(self.apart(p, goal) for goal in goals), reverse=not closer
            )
        return onward[:1] if goals else onward
