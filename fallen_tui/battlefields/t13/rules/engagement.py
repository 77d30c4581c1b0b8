"""The levels of engagement between a pair, what they hold each to, and breaking away."""

from collections.abc import Callable, Iterator

from attrs import evolve, frozen

from fallen_tui.battlefields.t13.state import Engagement, Level
from fallen_tui.model.text import counted

Names = Callable[[str], str]


@frozen
class Breakaway:
    failure_levels: int
    goal: str  # The movement cards have to take the one who leaves this far.
    leaves: Level  # The pair are at this level afterwards.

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
    if pair is None:
        return Level.DISENGAGED
    if pair.leaving == token:
        return Level.DISENGAGING
    return Level.THREATENED if _threatened(pair, token) else pair.level


def relation(pair: Engagement, token: str, name: Names) -> str:
    level, other = level_of(evolve(pair, leaving=""), token), name(pair.partner(token))
    joint = {Level.THREATENED: " by", Level.THREATENING: "", Level.SUPPRESSING: ""}
    return f"{name(token)} is {level.label}{joint.get(level, ' with')} {other}"


def _reaction(pair: Engagement, token: str, name: Names) -> str:
    if pair.level is Level.SUPPRESSING:
        return f"{relation(pair, token, name)}, who is Suppressing them and may attack."
    return f"{relation(pair, token, name)}, who may attack first with 1 card and any Prepared."


def _threatened(pair: Engagement, token: str) -> bool:
    return pair.level in (Level.SUPPRESSING, Level.THREATENING) and token == pair.other


def _unpaid(pair: Engagement, token: str, name: Names) -> str:
    levels = breakaway(pair).failure_levels
    cost = f" with {counted(levels, 'automatic Failure Level')}" if levels else ""
    return (
        f"{relation(pair, token, name)}. Leaving takes a Disengagement action{cost}, "
        "and risks an attack. Use Disengage, in the battlefield's controls."
    )


def against_moving(
    pair: Engagement, token: str, name: Names, *, gain: int, in_reach: bool
) -> Iterator[str]:
    """`gain` is positive if the move takes the token farther off, and negative if closer."""
    if token in (pair.leaving, pair.stepping):
        return
    leaves = {Level.EMBRACED: True, Level.LOCKED: gain >= 0 and not in_reach}
    if leaves.get(pair.level, gain > 0):
        yield _unpaid(pair, token, name)
    elif _threatened(pair, token):
        yield _reaction(pair, token, name)


def against_turning_on(
    pairs: list[Engagement], token: str, target: str, name: Names
) -> Iterator[str]:
    """Say what the present engagements make of attacking the target, or of engaging them."""
    for pair in pairs:
        if _threatened(pair, token):
            yield _reaction(pair, token, name)
        elif pair.level is Level.EMBRACED and not pair.joins(token, target):
            if pair.touches({target}):
                yield (
                    f"{relation(pair, target, name)}, so any attack or Fumble threatens both. "
                    f"Each additional Success Level may take a Level off the Wound to "
                    f"{name(pair.partner(target))}."
                )
            elif target and pair.touches({token}):
                yield f"{relation(pair, token, name)}, and has not broken free."


def against_easing(pair: Engagement, token: str, level: Level, name: Names) -> Iterator[str]:
    """Only a Disengagement action loosens an engagement."""
    looseness = {Level.EMBRACED: -3, Level.LOCKED: -2, Level.ENGAGED: -1, Level.DISENGAGED: 1}
    if looseness.get(level, 0) > looseness.get(pair.level, 0):
        yield _unpaid(pair, token, name)
