"""The battle board: squares of 1.5 m with diagonals of 2 m, each with its own ground."""

from math import inf

from attrs import evolve

from fallen_tui.battlefields.shared.rules.measures import Cost, cheapest, length
from fallen_tui.battlefields.t13.rules.cells import Cell, CellField, cell_id, cell_of, line_between
from fallen_tui.battlefields.t13.rules.gaits import Effort, movement_difficulty, stride
from fallen_tui.battlefields.t13.rules.ground import Footing
from fallen_tui.battlefields.t13.state import BARE, GROUND_MARKS, WALL, Ground
from fallen_tui.rules.battlefield import Event

SQUARE, DIAGONAL = 1.5, 2
_BLANK = [BARE * 18] * 8


def metres_between(start: Cell, end: Cell) -> float:
    short, long = sorted((abs(start[0] - end[0]), abs(start[1] - end[1])))
    return short * DIAGONAL + (long - short) * SQUARE


class BoardField(CellField):
    @property
    def squares(self) -> list[str]:
        return self.space.squares or _BLANK

    @property
    def size(self) -> Cell:
        return max(map(len, self.squares)), len(self.squares)

    def mark(self, cell: Cell) -> str:
        return self.squares[cell[1]][cell[0] : cell[0] + 1] or BARE

    def blocked(self, cell: Cell) -> bool:
        return self.mark(cell) == WALL

    def _footing_on(self, mark: str) -> Footing:
        """A square's ground comes on top of what the whole space has."""
        whole, own = super().footing(), GROUND_MARKS.get(mark)
        return (
            evolve(whole, ground=(*whole.ground, own)) if own and own not in whole.ground else whole
        )

    def footing(self, token: str = "") -> Footing:
        here = self.position(token)
        return self._footing_on(self.mark(cell_of(here)) if here else BARE)

    def between(self, start: str, end: str) -> float:
        return metres_between(cell_of(start), cell_of(end))

    def remark(self, token: str, other: str) -> str:
        start, end = self.position(token), self.position(other)
        passed = line_between(cell_of(start), cell_of(end))[:-1] if start and end else []
        return "a wall between" if any(map(self.blocked, passed)) else ""

    def _marks(self) -> set[str]:
        return {*"".join(self.squares), BARE} - {WALL}

    def _walks(self, start: Cell, marks: set[str], most: float = inf) -> dict[Cell, float]:
        """Return the metres to each square, over these marks, and never between two walls."""

        def onward(cell: Cell) -> list[tuple[Cell, Cost]]:
            return [
                (to, (metres_between(cell, to), 0))
                for to in self.around(cell)
                if self.mark(to) in marks
                and not (self.blocked((cell[0], to[1])) and self.blocked((to[0], cell[1])))
            ]

        return {cell: cost[0] for cell, (cost, _) in cheapest(start, onward, most).items()}

    def within(self, token: str, effort: Effort) -> list[str]:
        """Return the squares that the effort reaches. The worst ground entered sets the pace.

        A square that no straight line leads to counts as one more right-angle turn.
        """
        here = self.position(token)
        if here is None:
            return []
        start, marks = cell_of(here), self._marks()
        turned = evolve(effort, turns=(*effort.turns, 90))
        reached: set[Cell] = set()
        for attempt in (effort, turned):
            strides = {mark: stride(attempt, self._footing_on(mark)).total for mark in marks}
            for metres in set(strides.values()):
                fair = {mark for mark in marks if strides[mark] >= metres}
                for cell in self._walks(start, fair, metres):
                    if attempt is turned or self._straight(start, cell, fair):
                        reached.add(cell)
        return [cell_id(cell) for cell in sorted(reached - {start})]

    def _straight(self, start: Cell, end: Cell, marks: set[str]) -> bool:
        return all(self.mark(cell) in marks for cell in line_between(start, end))

    def run(self, start: str, end: str) -> tuple[int, float] | None:
        """Return the fewest Pips that run from one square to another, and that way's metres."""
        first, last, marks = cell_of(start), cell_of(end), self._marks()

        def cost(metres: float, mark: str) -> int:
            return movement_difficulty(metres, self._footing_on(mark)).total

        options, direct = [], self.between(start, end)
        for worst in marks:
            fair = {mark for mark in marks if cost(direct, mark) <= cost(direct, worst)}
            if self.mark(last) in fair and (walk := self._walks(first, fair).get(last)):
                pips = max(cost(walk, mark) for mark in fair)
                options.append((pips if self._straight(first, last, fair) else pips + 1, walk))
        return min(options, default=None)

    def objections(self, token: str, place: str) -> list[str]:
        here, held = self.position(token), super().objections(token, place)
        if self.blocked(cell_of(place)):
            return [f"{place.upper()} is a wall.", *held]
        if here and cell_of(place) not in self._walks(cell_of(here), self._marks()):
            return [f"Walls cut {place.upper()} off from {here.upper()}.", *held]
        return held

    def jagged(self, start: str, end: str) -> bool:
        """The way is safe if one round the jagged squares is as short as the one that is priced."""
        marks = self._marks()
        safe = {mark for mark in marks if Ground.JAGGED not in self._footing_on(mark).ground}
        if safe == marks or (run := self.run(start, end)) is None:
            return False
        return cell_of(end) not in self._walks(cell_of(start), safe, run[1])

    def move(self, token: str, place: str) -> list[Event]:
        start, news = self.position(token), super().move(token, place)
        if start and start != place and (run := self.run(start, place)):
            pips = f"{run[0]:,} Pip{'s' if run[0] != 1 else ''}"
            news.insert(0, Event(f"That is {length(run[1])}, {pips} at a run.", (token,)))
        return news
