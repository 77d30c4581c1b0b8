"""What belongs to the whole table: its options, clocks and the team's record."""

from attrs import Factory, define, field

from fallen_tui.model.clock import Clock
from fallen_tui.model.limits import MOST, a_count, between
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
    session: int = 1


@define(kw_only=True, slots=False)
class Endgame:
    """The end of the campaign. Declared Loyalties and epilogues are on the sheets."""

    date: str = ""
    announced_by: Id = ""  # a character, or nobody if the GM called it
    future: dict[Id, str] = Factory(dict)  # the table's answers, by question


@define(kw_only=True, slots=False)
class Campaign:
    encounter: Id = ""
    preparing: Id = ""  # an encounter that the GM has open and the players cannot see
    rules: list[Option] = Factory(list)
    mission: int = field(default=1, validator=a_count)
    session: int = field(default=1, validator=a_count)
    rating: int = field(default=0, validator=between(-MOST, MOST))  # the team's, with the City
    commander: Id = ""
    downtime_limit: int = field(default=2, validator=a_count)  # Downtime Moves for each character
    gm_clock: int = field(default=1, validator=between(1, 6))
    stack: int = field(default=1, validator=a_count)
    stack_rerolls: int = field(default=0, validator=a_count)
    notes: str = ""
    owed: dict[Id, str] = Factory(dict)  # GM Moves, each with its cause
    clocks: dict[Id, Clock] = Factory(dict)
    deeds: dict[Id, Deed] = Factory(dict)
    endgame: Endgame | None = None

    def total(self, tally: Tally) -> int:
        return sum(deed.amount for deed in self.deeds.values() if deed.tally is tally)
