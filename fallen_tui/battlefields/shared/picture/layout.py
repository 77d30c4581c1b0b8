"""Where each zone goes on a lattice, so that linked zones are neighbours if they can be."""

from functools import lru_cache
from itertools import combinations, product
from math import ceil
from random import Random

from attrs import frozen

Spot = tuple[int, int]
Edge = tuple[int, int]  # An edge joins two zones, by their order on the map.

_DIAGONAL, _REMOTE = 1.5, 12
_ROW, _NARROW = 5, 1.5  # A line of height and a cramped box cost this much.
_TRIES = 6


@frozen
class Layout:
    columns: int
    rows: int
    spots: tuple[Spot, ...]


def touching(one: Spot, other: Spot) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def _strain(one: Spot, other: Spot) -> float:
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    if max(across, down) > 1:
        return _REMOTE + across + down
    return _DIAGONAL if across and down else 0


def _improve(spots: list[Spot], count: int, edges: tuple[Edge, ...]) -> float:
    """Swap spots for as long as that helps, and return the cost. Spots past `count` are empty."""
    linked = [[a + b - zone for a, b in edges if zone in (a, b)] for zone in range(len(spots))]

    def cost(zone: int) -> float:
        # All else being equal, the map reads from left to right in the order it was made.
        x, y = spots[zone]
        lean = (count - zone) * (x + y / 4) / count**2 if zone < count else 0
        return lean + sum(_strain(spots[zone], spots[other]) for other in linked[zone])

    improving = True
    while improving:
        improving = False
        for one, other in combinations(range(len(spots)), 2):
            before = cost(one) + cost(other)
            spots[one], spots[other] = spots[other], spots[one]
            if cost(one) + cost(other) < before - 1e-9:
                improving = True
            else:
                spots[one], spots[other] = spots[other], spots[one]
    strain = sum(_strain(spots[a], spots[b]) for a, b in edges)
    return strain + (sum(map(cost, range(count))) - 2 * strain) / count


def _closed_up(spots: list[Spot]) -> Layout:
    xs, ys = (sorted(set(axis)) for axis in zip(*spots, strict=True))
    return Layout(len(xs), len(ys), tuple((xs.index(x), ys.index(y)) for x, y in spots))


@lru_cache(maxsize=32)
def lay_out(count: int, edges: tuple[Edge, ...]) -> Layout:
    """The same map always gets the same layout."""
    shuffler, found = Random(0), []
    for columns in (3, 4) if count <= 12 else (5,):
        fewest = ceil(count / columns)
        for rows in range(fewest, min(fewest + 1, 4) + 1):
            spots: list[Spot] = [(x, y) for x, y in product(range(columns), range(rows))]
            for _ in range(_TRIES):
                cost = _improve(spots, count, edges)
                layout = _closed_up(spots[:count])
                cost += _ROW * layout.rows + _NARROW * max(0, layout.columns - 3)
                found.append((cost, layout))
                shuffler.shuffle(spots)
    return min(found, key=lambda option: option[0])[1]
