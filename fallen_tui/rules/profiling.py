"""What profiling finds, and what an untrue answer costs. Every figure here is a house rule.

The finding follows from the claim and an open roll, and never from the true Loyalty, so nothing
that the table sees can tell whether the claim was true.
"""

from math import ceil

from fallen_tui.model.character import Character, OwedLoyalty
from fallen_tui.model.content import Content
from fallen_tui.model.mission import CommanderMove
from fallen_tui.model.terms import Band

LOWEST, HIGHEST = 1, 14
DOUBT = {Band.PARTIAL: 1, Band.MISS: 3}  # The finding is this far below the claim.
POINTS_PER_STEP = 3  # The true Loyalty takes one step towards a lie for each so many points of it.


def finding(claimed: int, band: Band) -> int:
    return max(LOWEST, claimed - DOUBT.get(band, 0))


def follows_from(found: int, content: Content) -> list[CommanderMove]:
    return [move for move in content.commander_moves.values() if found in move.findings]


def change_owed(owed: OwedLoyalty, loyalty: int) -> int:
    gap = 0 if owed.claimed is None else owed.claimed - loyalty
    return owed.change + ceil(abs(gap) / POINTS_PER_STEP) * (1 if gap > 0 else -1)


def true_loyalty(who: Character) -> int | None:
    """Count in all that is owed. Return None to a seat that may not know."""
    if who.private is None:
        return None
    loyalty = who.private.loyalty
    for owed in who.loyalty_owed.values():
        loyalty = max(LOWEST, min(HIGHEST, loyalty + change_owed(owed, loyalty)))
    return loyalty
