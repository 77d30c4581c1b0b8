"""What belongs to the whole table: its options, clocks and the team's record."""

from attrs import Factory, define, field

from fallen_tui.model.limits import MOST, a_count, a_name, between
from fallen_tui.model.terms import Option, Term
from fallen_tui.model.text import Id


class Tally(Term):
    HOPE = "hope"
    DESPAIR = "despair"
    MIASMA = "miasma"

    @property
    def label(self) -> str:
        return self.upper() if self is Tally.MIASMA else super().label


@define(kw_only=True, slots=False)
class Deed:
    """One change to the team's Hope, Despair or MIASMA."""

    id: str = ""
    tally: Tally
    amount: int = field(default=1, validator=between(-MOST, MOST))
    why: str = ""
    who: Id = ""
    mission: int = 1


@define(kw_only=True, slots=False)
class Clock:
    """A countdown, or an objective with steps to complete."""

    id: str = ""
    name: str = field(validator=a_name)
    filled: int = field(default=0, validator=between(0, 24))
    segments: int = field(default=6, validator=between(1, 24))
    objective: bool = False
    hidden: bool = False


@define(kw_only=True, slots=False)
class Campaign:
    encounter: Id = ""
    preparing: Id = ""  # an encounter that the GM has open and the players cannot see
    rules: list[Option] = Factory(list)
    mission: int = field(default=1, validator=a_count)
    gm_clock: int = field(default=1, validator=between(1, 6))
    stack: int = field(default=1, validator=a_count)
    stack_rerolls: int = field(default=0, validator=a_count)
    notes: str = ""
    owed: dict[Id, str] = Factory(dict)  # GM Moves, each with its cause
    clocks: dict[Id, Clock] = Factory(dict)
    deeds: dict[Id, Deed] = Factory(dict)

    def total(self, tally: Tally) -> int:
        return sum(deed.amount for deed in self.deeds.values() if deed.tally is tally)
