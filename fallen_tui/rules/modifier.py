"""The modifier rule: a trait and the best other bonus count; spare bonuses cancel penalties."""

from collections.abc import Sequence
from typing import NamedTuple

CAP = 4


class Addend(NamedTuple):
    key: str
    label: str
    value: int
    source: str = ""  # Two +1s from one source are a +2.
    chosen: bool = False  # It is used only if the player ticks it.
    hold: str | None = None  # It spends 1 of the Hold from this source.

    def __str__(self) -> str:
        return f"{self.value:+d} {self.label}"


class Counted(NamedTuple):
    term: Addend
    counts: int
    cancels: bool = False

    @property
    def left_out(self) -> bool:
        return bool(self.term.value) and not self.counts

    @property
    def remark(self) -> str:
        """Only a spare bonus `cancels`, and nothing but the cap cuts any other short."""
        if self.counts == self.term.value:
            return "cancels a penalty" if self.cancels else ""
        if not self.cancels:
            why = f"{CAP:+d} is the most"
        else:
            why = "it cancels a penalty" if self.counts else "only the best bonus applies"
        return f"counted as {self.counts:+d}: {why}" if self.counts else f"not counted: {why}"

    def __str__(self) -> str:
        short = self.counts != self.term.value
        return f"{self.term} ({self.remark})" if short else str(self.term)


class Sum(NamedTuple):
    parts: tuple[Counted, ...]
    narrate: bool

    @property
    def modifier(self) -> int:
        return sum(part.counts for part in self.parts)


def _paired(terms: Sequence[Addend]) -> list[Addend]:
    paired: list[Addend] = []
    for term in terms:
        twins = [t for t in paired if t.source == term.source and t.value == term.value == 1]
        if term.source and twins:
            paired[paired.index(twins[0])] = twins[0]._replace(value=2)
        else:
            paired.append(term)
    return paired


def add_up(terms: Sequence[Addend]) -> Sum:
    """The trait is the term with the key `trait`."""
    terms = _paired(terms)
    negatives = -sum(term.value for term in terms if term.value < 0)
    positives = sorted(
        (term for term in terms if term.value > 0), key=lambda t: (t.key != "trait", -t.value)
    )
    allowed = positives[: 2 if positives and positives[0].key == "trait" else 1]
    net = sum(term.value for term in positives) - negatives
    left = min(CAP, sum(term.value for term in allowed), net) + negatives
    counted = {}
    for term in positives:
        counted[term.key] = Counted(term, min(term.value, left), term not in allowed)
        left -= counted[term.key].counts
    parts = (counted.get(term.key, Counted(term, term.value)) for term in terms)
    return Sum(tuple(parts), narrate=net >= CAP)
