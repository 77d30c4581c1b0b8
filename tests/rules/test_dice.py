"""The odds and the modifier, against slower ways of working them out."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fallen_tui.rules import dice
from fallen_tui.rules.modifier import Addend, add_up


def enumerated(count, worst, added, safety):
    """Every throw, where Safety keeps only those without a 1."""
    bands = Counter()
    for faces in product(range(1, 7), repeat=count):
        if not (safety and 1 in faces):
            total = sum(sorted(faces)[:2] if worst else sorted(faces)[-2:]) + added
            name = "miss" if total < 7 else "partial" if total < 10 else "success"
            bands["critical" if total > 12 else name] += 1
    return {band: Fraction(ways, bands.total()) for band, ways in bands.items()}


def possible(throw):
    return {band: chance for band, chance in dice.odds(throw).items() if chance}


@pytest.mark.parametrize("safety", [False, True])
@pytest.mark.parametrize("risky", [False, True])
def test_odds_of_a_plain_roll(risky, safety):
    for modifier in range(-7, 5):
        throw = dice.throw_for(modifier, pool=False, risky=risky, safety=safety)
        assert possible(throw) == enumerated(2 + risky, risky, modifier, safety)


@pytest.mark.parametrize("safety", [False, True])
@pytest.mark.parametrize(
    ("modifier", "risky", "count", "worst"),
    [
        (0, False, 2, False),
        (1, False, 3, False),
        (4, False, 6, False),
        (-2, False, 4, True),
        (1, True, 2, False),
        (-1, True, 4, True),
    ],
)
def test_odds_of_a_dice_pool(modifier, risky, count, worst, safety):
    throw = dice.throw_for(modifier, pool=True, risky=risky, safety=safety)
    assert possible(throw) == enumerated(count, worst, 0, safety)


def test_at_plus_four_only_two_ones_miss():
    assert dice.odds(dice.Throw(added=4))["miss"] == Fraction(1, 36)


def test_percentages_never_round_to_a_false_certainty():
    chances = [Fraction(n, 1000) for n in (0, 1, 999, 1000)]
    assert [dice.percent(chance) for chance in chances] == ["0%", "1%", "99%", "100%"]


@settings(max_examples=300)
@given(st.integers(-2, 3), st.lists(st.integers(-3, 3), max_size=6))
def test_the_itemised_parts_come_to_the_rules_formula(trait, others):
    terms = [Addend("trait", "", trait), *(Addend(str(n), "", v) for n, v in enumerate(others))]
    summed, net = add_up(terms), trait + sum(others)
    assert summed.modifier == min(4, max(0, trait) + max([0, *others]), net)
    assert summed.narrate == (net >= 4)
    for part in summed.parts:
        assert part.counts == part.term.value or 0 <= part.counts < part.term.value
