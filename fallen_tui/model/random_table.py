"""Tables of results for the GM to draw from."""

from attrs import define, field

from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import a_name, between
from fallen_tui.model.terms import Origin
from fallen_tui.model.text import Ref


@define(kw_only=True, slots=False)
class TableResult:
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
    results: list[TableResult] = field()

    @results.validator
    def _some(self, _: object, results: list[TableResult]) -> None:
        if not results:
            raise Invalid("results needs at least one entry")
