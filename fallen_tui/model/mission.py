"""Missions, the Mission Playbooks that they start from, and the Review that ends each."""

from attrs import Factory, define, field

from fallen_tui.model.campaign import Objective
from fallen_tui.model.entity import ContentEntry
from fallen_tui.model.limits import MOST, a_count, between
from fallen_tui.model.move import Outcome
from fallen_tui.model.text import Id, Ref
from fallen_tui.model.visibility import Known

_some_credits = between(0, 999_999)
_a_change = between(-MOST, MOST)


@define(kw_only=True, slots=False)
class MissionPlaybook(ContentEntry):
    """A Mission Playbook is a kind of job, or one that another GM has prepared."""

    summary: str = ""  # a line for the GM, on how it plays
    briefing: Known[str] = ""
    notes: str = ""  # the GM's
    quota: Known[int] = field(default=0, validator=a_count)  # MIASMA to bring back
    pay: Known[int] = field(default=100, validator=_some_credits)  # for each, on a success
    issued: Known[list[Ref]] = Factory(list)  # items that each character is lent
    moves: Known[list[Ref]] = Factory(list)  # that each character has until the Review
    encounters: list[Id] = Factory(list)
    tables: list[Ref] = Factory(list)
    front: Id = ""
    cast: list[Id] = Factory(list)
    objectives: Known[dict[Id, Objective]] = Factory(dict)


@define(kw_only=True, slots=False)
class ReviewResult(ContentEntry):
    text: Known[str] = ""
    share: Known[int] = field(default=100, validator=a_count)  # of the mission's pay, in hundredths
    rating: Known[int] = field(default=0, validator=_a_change)
    xp: Known[int] = field(default=0, validator=a_count)
    promotions: Known[int] = field(default=0, validator=a_count)  # that the Commander has to give
    bounty: Known[int] = field(default=10, validator=_some_credits)  # each, per surplus MIASMA
    # It is suggested once this much of the mission is done, in hundredths. None: never.
    merit: Known[int | None] = field(default=None, validator=a_count)


@define(kw_only=True, slots=False)
class Review:
    result: Known[Ref]
    date: Known[str] = ""
    miasma: Known[int] = field(default=0, validator=a_count)  # handed in
    pay: Known[int] = field(default=0, validator=_some_credits)  # to each character, before rank
    rating: Known[int] = field(default=0, validator=_a_change)
    xp: Known[int] = field(default=0, validator=a_count)
    remarks: Known[str] = ""
    promoted: Known[list[Id]] = Factory(list)
    unpaid: Known[list[Id]] = Factory(list)  # those who missed it, until the GM pays them


@define(kw_only=True, slots=False)
class Mission(MissionPlaybook):
    number: Known[int] = field(default=0, validator=a_count)  # 0 until it begins
    playbook: Ref = ""
    review: Known[Review | None] = None


@define(kw_only=True, slots=False)
class CommanderMove(ContentEntry):
    text: Known[str] = ""  # on when to make it
    team: Known[bool] = False  # it falls on everyone
    rating: Known[int] = field(default=0, validator=_a_change)  # the team's, changed once
    ranks: Known[int] = field(default=0, validator=between(-9, 9))
    award: Known[bool] = False
    strips_awards: Known[bool] = False
    profile: Known[bool] = False  # it demands a Loyalty
    findings: Known[list[int]] = Factory(list)  # the profiled Loyalties that bring it about
    effect: Known[Outcome] = Factory(Outcome)  # its choices are put to the player
