"""Missions, the Mission Playbooks that they start from, and the Review that ends each."""

from attrs import Factory, define, field

from fallen_tui.model.clock import Objective
from fallen_tui.model.limits import MOST, a_count, a_name, between
from fallen_tui.model.move import Outcome
from fallen_tui.model.terms import Origin
from fallen_tui.model.text import Id, Ref

_some_credits = between(0, 999_999)
_a_change = between(-MOST, MOST)


@define(kw_only=True, slots=False)
class MissionPlaybook:
    """A kind of job, or one that another GM has prepared."""

    id: str = ""
    name: str = field(validator=a_name)
    origin: Origin = Origin.HOUSE
    summary: str = ""  # a line for the GM, on how it plays
    briefing: str = ""
    notes: str = ""  # the GM's
    quota: int = field(default=0, validator=a_count)  # MIASMA to bring back
    pay: int = field(default=100, validator=_some_credits)  # for each character, on a success
    issued: list[Ref] = Factory(list)  # items that each character is lent
    moves: list[Ref] = Factory(list)  # that each character has until the Review
    encounters: list[Id] = Factory(list)
    tables: list[Ref] = Factory(list)
    front: Id = ""
    cast: list[Id] = Factory(list)
    objectives: dict[Id, Objective] = Factory(dict)


@define(kw_only=True, slots=False)
class ReviewResult:
    """A verdict that the Commander can give, and what it is worth."""

    id: str = ""
    name: str = field(validator=a_name)
    origin: Origin = Origin.HOUSE
    text: str = ""
    share: int = field(default=100, validator=a_count)  # of the mission's pay, in hundredths
    rating: int = field(default=0, validator=_a_change)
    xp: int = field(default=0, validator=a_count)
    promotions: int = field(default=0, validator=a_count)  # that the Commander has to give
    bounty: int = field(default=10, validator=_some_credits)  # each, per MIASMA past the quota
    # It is suggested once this much of the mission is done, in hundredths. None: never.
    merit: int | None = field(default=None, validator=a_count)


@define(kw_only=True, slots=False)
class Review:
    """What a mission came to."""

    result: Ref
    date: str = ""
    miasma: int = field(default=0, validator=a_count)  # handed in
    pay: int = field(default=0, validator=_some_credits)  # to each character, before rank
    rating: int = field(default=0, validator=_a_change)
    xp: int = field(default=0, validator=a_count)
    remarks: str = ""
    promoted: list[Id] = Factory(list)


@define(kw_only=True, slots=False)
class Mission(MissionPlaybook):
    number: int = field(default=0, validator=a_count)  # 0 until it begins
    playbook: Ref = ""
    review: Review | None = None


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
