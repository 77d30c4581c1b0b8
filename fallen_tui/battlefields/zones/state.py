"""A skirmish's contact, turns, stances and objectives, and a journey's time and Threats."""

from collections.abc import Set
from typing import Literal

from attrs import Factory, define, evolve, field

from fallen_tui.battlefields.shared.state import Pair
from fallen_tui.model.limits import a_count, a_name, between
from fallen_tui.model.sections import FieldSection
from fallen_tui.model.terms import Term
from fallen_tui.model.text import Id, Ref
from fallen_tui.seats.allow_list import allow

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

    @property
    def zone_lost_note(self) -> str:
        return f"The objective {self.name} needs another zone."


@define(kw_only=True, slots=False)
class Skirmish(FieldSection):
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

    def objections_to_losing(self, place: str) -> list[str]:
        there = (one for one in self.objectives.values() if one.zone == place)
        return [one.zone_lost_note for one in there if one.outcome == "open"]


a_time = between(0, 10**9)


@define(kw_only=True, slots=False)
class Exposure:
    """One step of time under a zone's Threat, not yet defended against."""

    zone: Ref
    step: int = field(validator=a_time)


@define(kw_only=True, slots=False)
class Traveller:
    margin: int = field(default=0, validator=a_count)  # a runner's, for the next Terrain roll
    searched: int | None = field(default=None, validator=a_time)  # the step of the last search
    reached: int | None = field(default=None, validator=a_time)  # the step that they have got to
    defended: int = field(default=0, validator=a_time)  # the step of the last Threat rolled against
    travelled: bool = False  # older files have this in place of `reached`
    exposures: list[Exposure] = Factory(list)


@define(kw_only=True, slots=False)
class Journey(FieldSection):
    time: int = field(default=0, validator=a_time)
    leg: int = field(default=0, validator=a_time)  # when everyone last caught up
    travellers: dict[Id, Traveller] = Factory(dict)

    def without(self, tokens: Set[str]) -> "Journey":
        return evolve(
            self, travellers={k: t for k, t in self.travellers.items() if k not in tokens}
        )

    def unplayed(self) -> None:
        return None


# What players may know of it.
allow(Skirmish, "turn contacts postures objectives")
allow(Turn, "who quick moves boosts rolls short")
allow(Posture, "stance trigger action reacted readied sights acted fired")
allow(Objective, "id name kind zone who goal progress outcome")
allow(Journey, "time leg travellers")
allow(Traveller, "margin searched reached defended travelled exposures")
allow(Exposure, "zone step")
