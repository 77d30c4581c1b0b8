"""A foe's Shift: its budget, and what a set of moves costs."""

from collections.abc import Sequence
from itertools import product

from attrs import frozen

from fallen_tui.model.foe import SHIFT, Foe
from fallen_tui.model.text import counted, slug
from fallen_tui.rules.grid import GridField


@frozen
class Budget:
    """`4` is four points of characters plus Blocks; `2*3` is two characters and three Blocks."""

    first: int
    blocks: int | None

    @classmethod
    def of(cls, shift: str) -> "Budget":
        written = SHIFT.fullmatch(shift)
        assert written
        return cls(int(written[1]), int(written[2]) if written[2] else None)

    def covers(self, moves: Sequence[int]) -> bool:
        if self.blocks is None:
            return len(moves) + sum(moves) <= self.first
        return len(moves) <= self.first and sum(moves) <= self.blocks

    def covers_twice(self, moves: Sequence[int]) -> bool:
        """As a whole Move there are two budgets, and nobody is moved by both."""
        # Tokens that go equally far are interchangeable, which keeps the search small.
        lengths = sorted(set(moves))
        for shares in product(*(range(moves.count(length) + 1) for length in lengths)):
            split = list(zip(lengths, shares, strict=True))
            one = [length for length, n in split for _ in range(n)]
            other = [length for length, n in split for _ in range(moves.count(length) - n)]
            if self.covers(one) and self.covers(other):
                return True
        return False

    def allows(self, moves: Sequence[int], *, whole: bool) -> bool:
        return self.covers_twice(moves) if whole else self.covers(moves)

    def spending(self, moves: Sequence[int], *, whole: bool) -> str:
        twice = "2 x " if whole else ""
        if self.blocks is None:
            return f"{len(moves) + sum(moves)} of {twice}{self.first} spent"
        return (
            f"{len(moves)} of {twice}{counted(self.first, 'character')}, "
            f"{sum(moves)} of {twice}{counted(self.blocks, 'Block')}"
        )


def shift_cost(
    board: GridField, foe: Foe, moves: dict[str, str], *, whole: bool
) -> tuple[bool, str]:
    """Say whether the foe can take these tokens to these places, and what that spends."""
    distances = (
        board.distance(board.position(token) or board.entry(token), place, shafts=True)
        for token, place in moves.items()
    )
    budget, lengths = Budget.of(foe.shift), list(filter(None, distances))
    return budget.allows(lengths, whole=whole), budget.spending(lengths, whole=whole)


def swallows(foe: Foe) -> bool:
    return "swallow" in slug(" ".join([*foe.tags, *foe.specials]))
