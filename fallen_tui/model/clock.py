"""Countdowns and objectives."""

from attrs import Factory, define, field

from fallen_tui.model.limits import a_name, between
from fallen_tui.model.visibility import Known

MOST_SEGMENTS = 24
_a_size = between(1, MOST_SEGMENTS)


@define(kw_only=True, slots=False)
class Clock:
    """A countdown, or an objective with steps to complete."""

    id: Known[str] = ""
    name: Known[str] = field(validator=a_name)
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
    """Like all of a Front, it is secret until the GM reveals it."""

    hidden: Known[bool] = True


@define(kw_only=True, slots=False)
class Objective(Clock):
    """Something that a mission asks of the team."""

    segments: Known[int] = field(default=1, validator=_a_size)
    objective: Known[bool] = True
