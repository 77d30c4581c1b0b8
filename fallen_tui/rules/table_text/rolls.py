"""Which dice a table's numbers are for, and which of their numbers each result has."""

from fallen_tui.model.errors import Invalid, Refusal
from fallen_tui.model.random_table import MOST_SIDES, as_dice
from fallen_tui.model.text import counted
from fallen_tui.rules.random_tables import DIGIT_DICE, as_roll, can_show, numbers_in, ways_to_roll
from fallen_tui.rules.table_text.rows import KEEP_NUMBERS, Layout, Row

_NAME_THEM = "Name the dice on the first line, as in d20 or 2d6."


def rolls_of(layout: Layout) -> tuple[str, list[str]]:
    """Return the dice, and each row's roll. A list that only counts its results has neither."""
    rows = layout.rows
    try:
        named = list(map(as_dice, layout.dice))
    except Invalid as error:
        raise Refusal(f"This table's dice cannot be used: {error}.") from None
    if not rows[0].spans:
        return _one_each(named[0], rows) if named and not rows[0].weight else ("", [])
    counts = [span for row in rows for span in row.spans]
    in_order = [(int(low or -1), int(high or -1)) for low, high in counts]
    if not named and len(counts) == len(rows):
        ones, counted_off = [(1, 1)] * len(rows), [(n + 1, n + 1) for n in range(len(rows))]
        if in_order == counted_off or (in_order == ones and not layout.exact):
            return "", []
    dice = next((one for one in named if _fits(one, rows)), named[0] if named else _guess(rows))
    taken: dict[int, Row] = {}
    rolls = []
    for row in rows:
        numbers = _numbers(row, dice, layout.exact)
        if shared := [number for number in numbers if number in taken]:
            other = taken[shared[0]]
            both = as_roll((number for number in shared if taken[number] is other), dice)
            advice = layout.exact or f"Give each number to one result. {KEEP_NUMBERS}"
            raise Refusal(f"Two results are on {both}: {other}, and {row}. {advice}")
        taken |= dict.fromkeys(numbers, row)
        rolls.append(as_roll(numbers, dice))
    if layout.exact and (gap := ways_to_roll(dice).keys() - taken.keys()):
        raise Refusal(f"Nothing is on {as_roll(gap, dice)}. {layout.exact}")
    return dice, rolls


def _one_each(dice: str, rows: list[Row]) -> tuple[str, list[str]]:
    faces = ways_to_roll(dice)
    if len(faces) != len(rows):
        raise Refusal(
            f"{dice} shows {counted(len(faces), 'number')}, but the list has "
            f"{counted(len(rows), 'result')}. Put its numbers before each result, or leave out "
            "the dice to make all the results equally likely."
        )
    return dice, list(map(str, faces))


def _ends(rows: list[Row]) -> list[int]:
    """A die's 0 is its 10, and 00 is 100."""
    typed = [end for row in rows for span in row.spans for end in span if end]
    zero = 10 ** max(len(str(int(end))) if int(end) else len(end) for end in typed)
    return [int(end) or zero for end in typed]


def _fits(dice: str, rows: list[Row]) -> bool:
    return {*_ends(rows)} <= ways_to_roll(dice).keys()


def _guess(rows: list[Row]) -> str:
    ends = _ends(rows)
    low, high = min(ends), max(ends)
    open_ended = next((row for row in rows for span in row.spans if not span.high), None)
    if any(not span.low for row in rows for span in row.spans):
        low = 2 if open_ended else 1
    if open_ended:
        if low == 2 and 7 <= high <= 12:
            return "2d6"
        raise Refusal(
            f"The dice are not known, and {open_ended}, has no highest roll. {_NAME_THEM}"
        )
    if high > MOST_SIDES:
        row = next(row for row in rows if high in _ends([row]))
        raise Refusal(
            f"{high} on {row}, is over the limit of {MOST_SIDES:,} for a die. {KEEP_NUMBERS}"
        )
    for dice in DIGIT_DICE:
        if low == min(ways_to_roll(dice)) and _fits(dice, rows):
            return dice
    if low == 1 or any(span.low and not int(span.low) for row in rows for span in row.spans):
        # One die of 66 sides must not be taken for two of six.
        return f"d{10 ** len(str(high))}" if f"d{high}" in DIGIT_DICE else f"d{high}"
    if low < 10 and high / low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    raise Refusal(
        f"The numbers go from {low} to {high}, which fits no usual dice. "
        f"{_NAME_THEM} {KEEP_NUMBERS}"
    )


def _numbers(row: Row, dice: str, advice: str) -> list[int]:
    faces = ways_to_roll(dice)
    bottom, top = min(faces), max(faces)
    zero = top if top in (10, 100, 1000) else 0
    numbers: set[int] = set()
    for span in row.spans:
        low, high = int(span.low or bottom), int(span.high or top) or zero
        if not low and zero:  # The zero stands for the top, even in 00-49.
            numbers.add(zero)
            low = 1 if int(span.high or 1) else zero
        if (beyond := next((end for end in (low, high) if end not in faces), None)) is not None:
            raise Refusal(
                f"{dice} cannot show {beyond}, which is on {row}. It shows {can_show(dice)}. "
                f"{advice}".strip()
            )
        if low > high:
            raise Refusal(f"The range {span.low}-{span.high} on {row}, runs backwards.")
        numbers.update(numbers_in(f"{low}-{high}", dice))
    return sorted(numbers)
