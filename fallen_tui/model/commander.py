"""What the GM can do as the team's Commander."""

from attrs import Factory, define, field

from fallen_tui.model.limits import MOST, a_name, between
from fallen_tui.model.move import Outcome
from fallen_tui.model.terms import Origin


@define(kw_only=True, slots=False)
class CommanderMove:
    id: str = ""
    name: str = field(validator=a_name)
    origin: Origin = Origin.HOUSE
    text: str = ""  # on when to make it
    team: bool = False  # it falls on everyone
    rating: int = field(default=0, validator=between(-MOST, MOST))  # the team's, changed once
    ranks: int = field(default=0, validator=between(-9, 9))
    award: bool = False
    strips_awards: bool = False
    profile: bool = False  # it demands a Loyalty
    findings: list[int] = Factory(list)  # the Loyalties found by profiling that bring it about
    effect: Outcome = Factory(Outcome)  # its choices are put to the player
