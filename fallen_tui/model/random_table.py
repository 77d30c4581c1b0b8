"""Tables of results for the GM to draw from."""

import re

from attrs import define, field

from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import a_name, between
from fallen_tui.model.terms import Origin
from fallen_tui.model.text import Ref

MOST_SIDES = 1000
_DICE = r"d(?:1000|[1-9]\d?\d?)|[2-9]d(?:100|[1-9]\d?)|d[1-9]\d?\+d[1-9]\d?"
_NUMBERS = r"\d{1,4}(?:-\d{1,4})?"


def as_dice(text: str) -> str:
    tidy = re.sub(r"\b1d", "d", "".join(text.lower().split()))
    tidy = "d100" if tidy in ("d%", "d00") else tidy
    if tidy and not re.fullmatch(_DICE, tidy, re.ASCII):
        raise Invalid(f"dice are written like d20, 2d6, d66 or d8+d12, up to d{MOST_SIDES}")
    return tidy


def _as_roll(text: str) -> str:
    tidy = re.sub("[–—−]", "-", "".join(text.split()))
    if tidy and not re.fullmatch(f"{_NUMBERS}(?:,{_NUMBERS}){{0,99}}", tidy, re.ASCII):
        raise Invalid("a roll is written like 5, 1-4 or 2, 12")
    return tidy.replace(",", ", ")


@define(kw_only=True, slots=False)
class TableResult:
    roll: str = field(default="", converter=_as_roll)  # It counts only if the table has dice.
    text: str
    weight: int = field(default=1, validator=between(1, 999))
    creature: Ref = ""
    item: Ref = ""


@define(kw_only=True, slots=False)
class RandomTable:
    id: str = ""
    name: str = field(validator=a_name)
    origin: Origin = Origin.HOUSE
    text: str = ""  # when to draw from it
    dice: str = field(default="", converter=as_dice)  # With these, rolls take the place of weights.
    results: list[TableResult] = field()

    @results.validator
    def _some(self, _: object, results: list[TableResult]) -> None:
        if not results:
            raise Invalid("results needs at least one entry")
