"""Time passing over rated zones, and what it leaves each traveller owing."""

from collections.abc import Set

from attrs import Factory, define, evolve, field

from fallen_tui.model.limits import a_count, between
from fallen_tui.model.text import Id, Ref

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
class Journey:
    time: int = field(default=0, validator=a_time)
    leg: int = field(default=0, validator=a_time)  # when everyone last caught up
    travellers: dict[Id, Traveller] = Factory(dict)

    def without(self, tokens: Set[str]) -> "Journey":
        return evolve(
            self, travellers={k: t for k, t in self.travellers.items() if k not in tokens}
        )
