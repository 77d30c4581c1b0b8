"""A random table's odds, and the result that a die's number gives."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, product

from fallen_tui.model.errors import Refusal
from fallen_tui.model.random_table import RandomTable, TableResult
from fallen_tui.model.text import opening

DIGIT_DICE = ("d66", "d88", "d666")  # Each digit is a die of its own.


@lru_cache(maxsize=32)
def ways_to_roll(dice: str) -> Mapping[int, int]:
    """Count the throws that give each number, in the numbers' order."""
    if dice in DIGIT_DICE:
        digits = ("123456789"[: int(sides)] for sides in dice[1:])
        return {int("".join(throw)): 1 for throw in product(*digits)}
    ways = Counter([0])
    for count, _, sides in (term.partition("d") for term in dice.split("+")):
        for _ in range(int(count or 1)):
            before, ways = ways, Counter[int]()
            for total, face in product(before, range(1, int(sides) + 1)):
                ways[total + face] += before[total]
    return dict(sorted(ways.items()))


def numbers_in(roll: str, dice: str) -> list[int]:
    """Return those that the dice can show."""
    ends = [(int(one.split("-")[0]), int(one.split("-")[-1])) for one in roll.split(",") if one]
    faces = ways_to_roll(dice)
    top = max(faces)
    return sorted({n for low, high in ends for n in range(low, min(high, top) + 1) if n in faces})


def as_roll(numbers: Iterable[int], dice: str) -> str:
    """Write the numbers as ranges, in which 21 follows 16 if the dice are d66."""
    places = {face: place for place, face in enumerate(ways_to_roll(dice))}
    runs = groupby(enumerate(sorted(numbers)), lambda pair: places[pair[1]] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{one[0]}-{one[-1]}" if one[1:] else str(one[0]) for one in spans)


def places_by_number(table: RandomTable) -> dict[int, int]:
    """Map each number to its result's place in the list. Without dice, results count from 1."""
    places: dict[int, int] = {}
    for place, result in enumerate(table.results):
        for number in numbers_in(result.roll, table.dice) if table.dice else [place + 1]:
            places.setdefault(number, place)
    return places


def weights(table: RandomTable) -> list[int]:
    if not table.dice:
        return [result.weight for result in table.results]
    found, ways = [0] * len(table.results), ways_to_roll(table.dice)
    for number, place in places_by_number(table).items():
        found[place] += ways[number]
    return found


def chances(table: RandomTable) -> list[Fraction]:
    """A number with no result is rolled again, so the others share its chance."""
    total = sum(found := weights(table)) or 1
    return [Fraction(weight, total) for weight in found]


def can_show(dice: str) -> str:
    *_, highest = faces = list(ways_to_roll(dice))
    digits = f", with each digit from 1 to {dice[1]}" if dice in DIGIT_DICE else ""
    return f"{faces[0]} to {highest}{digits}"


def result_on(table: RandomTable, number: int) -> TableResult:
    """A die's 0 is its 10, and 00 is 100."""
    faces = ways_to_roll(table.dice) if table.dice else range(1, len(table.results) + 1)
    number = number or (max(faces) if max(faces) in (10, 100, 1000) else 0)
    if (place := places_by_number(table).get(number)) is not None:
        return table.results[place]
    if not table.dice:
        raise Refusal(f"{table.name} goes from 1 to {len(table.results)}, and has no {number}.")
    if number in faces:
        raise Refusal(f"{table.name} has nothing on {number}. Roll again.")
    raise Refusal(
        f"{table.name} is rolled with {table.dice}, which cannot show {number}. "
        f"It shows {can_show(table.dice)}."
    )


def flaws(table: RandomTable) -> Iterator[str]:
    """Name each gap and overlap, and each result that cannot come up."""
    if not table.dice:
        if any(result.roll for result in table.results):
            yield 'its results have rolls, which count only once it has dice, as in dice = "d6"'
        return
    places = places_by_number(table)
    if gap := ways_to_roll(table.dice).keys() - places.keys():
        yield f"nothing is on {as_roll(gap, table.dice)}, so that is rolled again"
    for place, result in enumerate(table.results):
        numbers, text = numbers_in(result.roll, table.dice), opening(result.text, 40)
        if not numbers:
            yield f'"{text}" has no roll that {table.dice} can show, so it is never drawn'
        elif taken := [number for number in numbers if places[number] != place]:
            yield f'"{text}" shares {as_roll(taken, table.dice)} with an earlier result, which wins'
