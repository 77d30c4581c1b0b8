"""Which dice a roll uses, which two it keeps, and the exact odds of each band."""

from collections import Counter
from fractions import Fraction
from functools import cache

from attrs import frozen

from fallen_tui.model.terms import Band

SENDING_HEIGHT = 6


@frozen
class Throw:
    count: int = 2
    worst: bool = False
    added: int = 0
    safety: bool = False

    @property
    def faces(self) -> range:
        # Rerolling 1s without limit is the same as a die without them.
        return range(2 if self.safety else 1, 7)

    def __str__(self) -> str:
        kept = f", {'worst' if self.worst else 'best'} two" if self.count > 2 else ""
        return f"{self.count}d6{kept}{', 1s rerolled' if self.safety else ''}"


def throw_for(modifier: int, *, pool: bool, risky: bool, safety: bool) -> Throw:
    """In a dice pool, Risky is one more step towards the worst two."""
    extra = (modifier if pool else 0) - (1 if risky else 0)
    return Throw(2 + abs(extra), extra < 0, 0 if pool else modifier, safety)


def band(total: int) -> Band:
    if total <= 6:
        return Band.MISS
    if total <= 9:
        return Band.PARTIAL
    return Band.SUCCESS if total <= 12 else Band.CRITICAL


@cache
def odds(throw: Throw) -> dict[Band, Fraction]:
    # Only the kept pair matters, so a pool of any size has at most 21 states.
    ways: Counter[tuple[int, ...]] = Counter({(): 1})
    for _ in range(throw.count):
        before, ways = ways, Counter()
        for kept, number in before.items():
            for face in throw.faces:
                ways[tuple(sorted((*kept, face), reverse=not throw.worst)[:2])] += number
    chances = dict.fromkeys(Band, Fraction())
    for kept, number in ways.items():
        chances[band(sum(kept) + throw.added)] += Fraction(number, ways.total())
    return chances


def percent(chance: Fraction) -> str:
    """Round the chance, but never to a certainty that is not there."""
    whole = round(chance * 100)
    return f"{min(99, max(1, whole)) if 0 < chance < 1 else whole}%"
