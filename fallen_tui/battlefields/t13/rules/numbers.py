"""T13's number scale."""

from bisect import bisect_right
from math import cbrt

_LARGEST_BOON = 100_000


def value(boon: int) -> int:
    """One tier up."""
    return round(boon * 2 ** cbrt(boon))


def reduced(amount: float) -> int:
    """One tier down: the largest whole number whose Value is no more than this."""
    return max(0, bisect_right(range(_LARGEST_BOON), amount, key=value) - 1)
