"""T13's number scale, and distances in words."""

from bisect import bisect_right
from math import cbrt

_LARGEST_BOON = 100_000


def value(boon: int) -> int:
    """One tier up."""
    return round(boon * 2 ** cbrt(boon))


def reduced(amount: float) -> int:
    """One tier down: the largest whole number whose Value is no more than this."""
    return max(0, bisect_right(range(_LARGEST_BOON), amount, key=value) - 1)


def tidy(metres: float) -> float:
    """To a tenth of a metre, and whole if it can be."""
    tenths = round(metres, 1)
    return int(tenths) if tenths == int(tenths) else tenths


def length(metres: float) -> str:
    return f"{tidy(metres / 1000):,} km" if metres >= 10_000 else f"{tidy(metres):,} m"
