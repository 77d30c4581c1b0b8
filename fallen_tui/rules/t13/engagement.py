"""The levels of engagement between a pair, and the cost of breaking away."""

from attrs import frozen

from fallen_tui.model.space import Engagement, Level
from fallen_tui.model.text import counted


@frozen
class Breakaway:
    failure_levels: int
    goal: str  # where the movement cards have to take the one who leaves
    leaves: Level  # what the pair are afterwards

    def __str__(self) -> str:
        levels = counted(self.failure_levels, "automatic Failure Level")
        return f"get {self.goal}, with {levels} and the risk of an attack"


_LIGHT = Breakaway(0, "out of sight or away", Level.DISENGAGED)
_BREAKAWAYS = {
    Level.EMBRACED: Breakaway(5, "out to Reach", Level.LOCKED),
    Level.LOCKED: Breakaway(2, "beyond Reach", Level.ENGAGED),
    Level.ENGAGED: Breakaway(1, "beyond Range", Level.DISENGAGED),
}


def breakaway(pair: Engagement) -> Breakaway:
    return _BREAKAWAYS.get(pair.level, _LIGHT)


def level_of(pair: Engagement | None, token: str) -> Level:
    """The engagement as one of the pair has it."""
    if pair is None:
        return Level.DISENGAGED
    if pair.leaving == token:
        return Level.DISENGAGING
    one_sided = pair.level in (Level.SUPPRESSING, Level.THREATENING)
    return Level.THREATENED if one_sided and token == pair.other else pair.level
