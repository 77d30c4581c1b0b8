"""A skirmish's contact, turns, stances and objectives, and a journey's time and Threats."""

from collections.abc import Set
from typing import Literal

from attrs import Factory, define, evolve, field

from fallen_tui.battlefields.shared.state import Pair
from fallen_tui.model.limits import a_count, a_name, between
from fallen_tui.model.sections import FieldSection
from fallen_tui.model.terms import Term
from fallen_tui.model.text import Id, Ref
from fallen_tui.model.visibility import Known

Outcome = Literal["open", "won", "lost"]


class Stance(Term):
    NONE = "none"
    OVERWATCH = "overwatch"
    BRACED = "braced"
    PREPARED = "prepared"


class ObjectiveKind(Term):
    HOLD = "hold"
    EXTRACT = "extract"
    BREAK_THROUGH = "break-through"
    SURVIVE = "survive"
    PROTECT = "protect"


@define(kw_only=True, slots=False)
class Turn:
    who: Known[Id]
    quick: Known[int] = field(default=0, validator=a_count)  # A full action counts as two.
    moves: Known[int] = field(default=0, validator=a_count)
    boosts: Known[int] = field(default=0, validator=a_count)
    # These are attack rolls since the last volley.
    rolls: Known[int] = field(default=0, validator=a_count)
    short: Known[bool] = False  # A short turn is the price of having been Braced.


@define(kw_only=True, slots=False)
class Posture:
    stance: Known[Stance] = Stance.NONE
    trigger: Known[str] = ""
    action: Known[str] = ""
    reacted: Known[bool] = False  # It is cleared by their next turn.
    readied: Known[bool] = False  # The reaction is spent, and its attack is still to come.
    # A foe's Overwatch has caught this token, and the GM has yet to settle the shot.
    sights: Known[Id] = ""
    # These are the rounds of their last turn, and of their last Overwatch shot.
    acted: Known[int] = field(default=0, validator=a_count)
    fired: Known[int] = field(default=0, validator=a_count)


@define(kw_only=True, slots=False)
class SkirmishObjective:
    id: Known[str] = ""
    name: Known[str] = field(validator=a_name)
    kind: Known[ObjectiveKind]
    zone: Known[Ref] = ""
    who: Known[Id] = ""
    goal: Known[int] = field(default=0, validator=a_count)
    progress: Known[int] = field(default=0, validator=a_count)
    outcome: Known[Outcome] = "open"

    @property
    def zone_lost_note(self) -> str:
        return f"The objective {self.name} needs another zone."


@define(kw_only=True, slots=False)
class Skirmish(FieldSection):
    turn: Known[Turn | None] = None
    contacts: Known[list[Pair]] = Factory(list)
    postures: Known[dict[Id, Posture]] = Factory(dict)
    objectives: Known[dict[Id, SkirmishObjective]] = Factory(dict)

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
    zone: Known[Ref]
    step: Known[int] = field(validator=a_time)


@define(kw_only=True, slots=False)
class Traveller:
    # A runner carries this margin on to the next Terrain roll.
    margin: Known[int] = field(default=0, validator=a_count)
    # These are steps of time: of the last search, of where they are, and of the last Threat faced.
    searched: Known[int | None] = field(default=None, validator=a_time)
    reached: Known[int | None] = field(default=None, validator=a_time)
    defended: Known[int] = field(default=0, validator=a_time)
    travelled: Known[bool] = False  # Older files have this in place of `reached`.
    exposures: Known[list[Exposure]] = Factory(list)


@define(kw_only=True, slots=False)
class Journey(FieldSection):
    time: Known[int] = field(default=0, validator=a_time)
    leg: Known[int] = field(default=0, validator=a_time)  # Everyone last caught up at this step.
    travellers: Known[dict[Id, Traveller]] = Factory(dict)

    def without(self, tokens: Set[str]) -> "Journey":
        return evolve(
            self, travellers={k: t for k, t in self.travellers.items() if k not in tokens}
        )

    def unplayed(self) -> None:
        return None
