"""A fight across skirmish zones: contact, turns, stances and objectives."""

from collections.abc import Set
from typing import Literal

from attrs import Factory, define, evolve, field

from fallen_tui.model.limits import a_count, a_name
from fallen_tui.model.terms import Term
from fallen_tui.model.text import Id, Ref

Outcome = Literal["open", "won", "lost"]


class Stance(Term):
    NONE = "none"
    OVERWATCH = "overwatch"
    BRACED = "braced"
    PREPARED = "prepared"


class Aim(Term):
    """The kinds of objective."""

    HOLD = "hold"
    EXTRACT = "extract"
    BREAK_THROUGH = "break-through"
    SURVIVE = "survive"
    PROTECT = "protect"


@define(kw_only=True, slots=False)
class Pair:
    one: Id
    other: Id

    def joins(self, one: str, other: str) -> bool:
        return {self.one, self.other} == {one, other}

    def touches(self, tokens: Set[str]) -> bool:
        return self.one in tokens or self.other in tokens

    def partner(self, token: str) -> str:
        return self.other if token == self.one else self.one


@define(kw_only=True, slots=False)
class Turn:
    who: Id
    quick: int = field(default=0, validator=a_count)  # a full action counts as two
    moves: int = field(default=0, validator=a_count)
    boosts: int = field(default=0, validator=a_count)
    rolls: int = field(default=0, validator=a_count)  # attack rolls since the last volley
    short: bool = False  # the price of having been BRACED


@define(kw_only=True, slots=False)
class Posture:
    stance: Stance = Stance.NONE
    trigger: str = ""
    action: str = ""
    reacted: bool = False  # since their last turn
    readied: bool = False  # the reaction is spent, and its attack is still to come
    sights: Id = ""  # whom a foe's OVERWATCH has caught, until the GM settles the shot
    acted: int = field(default=0, validator=a_count)  # the round of their last turn
    fired: int = field(default=0, validator=a_count)  # the round of their last OVERWATCH shot


@define(kw_only=True, slots=False)
class Objective:
    id: str = ""
    name: str = field(validator=a_name)
    kind: Aim
    zone: Ref = ""
    who: Id = ""
    goal: int = field(default=0, validator=a_count)
    progress: int = field(default=0, validator=a_count)
    outcome: Outcome = "open"


@define(kw_only=True, slots=False)
class Skirmish:
    turn: Turn | None = None
    contacts: list[Pair] = Factory(list)
    postures: dict[Id, Posture] = Factory(dict)
    objectives: dict[Id, Objective] = Factory(dict)

    def without(self, tokens: Set[str]) -> "Skirmish":
        return Skirmish(
            turn=None if self.turn and self.turn.who in tokens else self.turn,
            contacts=[pair for pair in self.contacts if not pair.touches(tokens)],
            postures={
                key: evolve(posture, sights="") if posture.sights in tokens else posture
                for key, posture in self.postures.items()
                if key not in tokens
            },
            objectives={key: one for key, one in self.objectives.items() if one.who not in tokens},
        )

    def unplayed(self) -> "Skirmish":
        fresh = {k: evolve(one, progress=0, outcome="open") for k, one in self.objectives.items()}
        return Skirmish(objectives=fresh)
