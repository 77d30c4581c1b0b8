from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from fallen_tui.rules.shift import Budget


@given(
    st.sampled_from(["0", "3", "4", "7", "1*3", "2*2", "3*5"]),
    st.lists(st.integers(1, 4), max_size=6),
)
def test_a_whole_move_allows_whatever_some_split_into_two_shifts_allows(shift, moves):
    budget = Budget.of(shift)

    def share(sides, side):
        return [move for move, its in zip(moves, sides, strict=True) if its == side]

    splits = product((0, 1), repeat=len(moves))
    expected = any(budget.covers(share(s, 0)) and budget.covers(share(s, 1)) for s in splits)
    assert budget.allows(moves, whole=True) == expected
