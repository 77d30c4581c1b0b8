"""Distances in words, and the cheapest ways through a graph of places."""

import heapq
from collections.abc import Callable, Iterable
from math import inf
from operator import add
from typing import TypeVar


def to_a_tenth(metres: float) -> float:
    """A whole number is returned as an int, so that it prints with no point."""
    tenths = round(metres, 1)
    return int(tenths) if tenths == int(tenths) else tenths


def length(metres: float) -> str:
    return f"{to_a_tenth(metres / 1000):,} km" if metres >= 10_000 else f"{to_a_tenth(metres):,} m"


Spot = TypeVar("Spot", bound=str | tuple[int, int])
Cost = tuple[float, float]  # The second part breaks ties.


def cheapest(
    start: Spot, onward: Callable[[Spot], Iterable[tuple[Spot, Cost]]], most: float = inf
) -> dict[Spot, tuple[Cost, list[Spot]]]:
    """Return the cost and the way, `start` included, for each place that can be reached."""
    found: dict[Spot, tuple[Cost, list[Spot]]] = {}
    queue: list[tuple[Cost, list[Spot]]] = [((0, 0), [start])]
    while queue:
        cost, way = heapq.heappop(queue)
        if way[-1] in found:
            continue
        found[way[-1]] = cost, way
        for place, step in onward(way[-1]):
            if place not in found and cost[0] + step[0] <= most:
                first, second = map(add, cost, step)
                heapq.heappush(queue, ((first, second), [*way, place]))
    return found
