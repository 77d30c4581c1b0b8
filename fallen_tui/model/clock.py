"""Countdowns and objectives."""

from attrs import Factory, define, field

from fallen_tui.model.limits import a_name, between

MOST_SEGMENTS = 24
_a_size = between(1, MOST_SEGMENTS)


@define(kw_only=True, slots=False)
class Clock:
    """A countdown, or an objective with steps to complete."""

    id: str = ""
    name: str = field(validator=a_name)
    filled: int = field(default=0, validator=between(0, MOST_SEGMENTS))
    segments: int = field(default=6, validator=_a_size)
    objective: bool = False
    hidden: bool = False
    steps: list[str] = Factory(list)  # what happens as each segment is filled

    @property
    def full(self) -> bool:
        return self.filled >= self.segments


@define(kw_only=True, slots=False)
class FrontClock(Clock):
    """Like all of a Front, it is secret until the GM reveals it."""

    hidden: bool = True


@define(kw_only=True, slots=False)
class Objective(Clock):
    """Something that a mission asks of the team."""

    segments: int = field(default=1, validator=_a_size)
    objective: bool = True
