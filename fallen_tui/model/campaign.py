"""What belongs to the whole table: its options, clocks and the team's record."""

from attrs import Factory, define, field

from fallen_tui.model.entity import Entity
from fallen_tui.model.limits import MOST, a_count, between
from fallen_tui.model.terms import Option, Term
from fallen_tui.model.text import Id
from fallen_tui.model.visibility import Known

MOST_SEGMENTS = 24
_a_size = between(1, MOST_SEGMENTS)


@define(kw_only=True, slots=False)
class Clock(Entity):
    """A clock is a countdown, or an objective with steps to complete."""

    filled: Known[int] = field(default=0, validator=between(0, MOST_SEGMENTS))
    segments: Known[int] = field(default=6, validator=_a_size)
    objective: Known[bool] = False
    hidden: Known[bool] = False
    steps: Known[list[str]] = Factory(list)  # what happens as each segment is filled

    @property
    def full(self) -> bool:
        return self.filled >= self.segments


@define(kw_only=True, slots=False)
class FrontClock(Clock):
    """Like all of a Front, its clock is secret until the GM reveals it."""

    hidden: Known[bool] = True


@define(kw_only=True, slots=False)
class Objective(Clock):
    segments: Known[int] = field(default=1, validator=_a_size)
    objective: Known[bool] = True


class Tally(Term):
    HOPE = "hope"
    DESPAIR = "despair"
    MIASMA = "miasma"

    @property
    def label(self) -> str:
        return self.upper() if self is Tally.MIASMA else super().label


@define(kw_only=True, slots=False)
class Deed:
    id: Known[str] = ""
    tally: Known[Tally]
    amount: Known[int] = field(default=1, validator=between(-MOST, MOST))
    why: Known[str] = ""
    who: Known[Id] = ""
    mission: Known[int] = 1
    session: Known[int] = 1


@define(kw_only=True, slots=False)
class Matter:
    """A matter is a question of the Endgame about something in this campaign."""

    id: Known[str] = ""
    question: Known[str]  # with mentions, as in a memory
    answer: Known[str] = ""
    about: str = ""  # written like a mention, until that thing is deleted
    hidden: bool = False  # it was a secret when it was deleted


@define(kw_only=True, slots=False)
class Endgame:
    """The Endgame's declared Loyalties and epilogues are kept on the sheets."""

    date: Known[str] = ""
    announced_by: Known[Id] = ""  # a character, or nobody if the GM called it
    future: Known[dict[Id, str]] = Factory(dict)  # the table's answers, by question
    # A file has those that are answered. A view has all that are asked, in plain words.
    matters: Known[dict[Id, Matter]] = Factory(dict)


@define(kw_only=True, slots=False)
class Campaign:
    encounter: Known[Id] = ""
    preparing: Id = ""  # an encounter that the GM has open and the players cannot see
    rules: Known[list[Option]] = Factory(list)
    mission: Known[int] = field(default=1, validator=a_count)
    session: Known[int] = field(default=1, validator=a_count)
    rating: Known[int] = field(default=0, validator=between(-MOST, MOST))  # with the City
    commander: Known[Id] = ""
    downtime_limit: Known[int] = field(default=2, validator=a_count)  # Moves for each character
    gm_clock: Known[int] = field(default=1, validator=between(1, 6))
    stack: Known[int] = field(default=1, validator=a_count)
    stack_rerolls: Known[int] = field(default=0, validator=a_count)
    notes: str = ""
    owed: Known[dict[Id, str]] = Factory(dict)  # GM Moves, each with its cause
    clocks: Known[dict[Id, Clock]] = Factory(dict)
    deeds: Known[dict[Id, Deed]] = Factory(dict)
    endgame: Known[Endgame | None] = None

    def total(self, tally: Tally) -> int:
        return sum(deed.amount for deed in self.deeds.values() if deed.tally is tally)
