"""What the commands for skirmish zones and rated zones share."""

from typing import Annotated

from fallen_tui.battlefields.shared.acting import Anyone, fields_of
from fallen_tui.battlefields.zones.rules.rated import RatedField
from fallen_tui.battlefields.zones.rules.skirmish import SkirmishField
from fallen_tui.engine.arguments import number
from fallen_tui.model.text import signed
from fallen_tui.play.context import Play

SKIRMISH = fields_of(SkirmishField)


def spend(play: Play, board: SkirmishField, who: Anyone, *, quick: int = 0, moves: int = 0) -> None:
    play.warn(*board.overspent(who.id, quick=quick, moves=moves))
    board.spend(who.id, quick=quick, moves=moves)


RATED = fields_of(RatedField)


Ability = Annotated[int, number(-20, 20, "their score in it, which is added to the dice")]
Bonus = Annotated[int, number(-99, 99, "from aspects, armour and the like")]
Dice = Annotated[int, number(-4, 4, "four Fate dice, -4 to +4 in all; rolled if left out")]


def fate_dice(play: Play, rolled: int | None) -> int:
    return sum(play.dice.randint(-1, 1) for _ in range(4)) if rolled is None else rolled


def contest(play: Play, dice: int | None, against: int, **parts: int) -> tuple[int, str]:
    """Return the margin, and the sum in words."""
    rolled = fate_dice(play, dice)
    total = rolled + sum(parts.values())
    added = (f"{signed(value)} {name}" for name, value in parts.items() if value)
    play.facts |= {"total": total, "margin": total - against}
    return total - against, " ".join([f"dice {signed(rolled)}", *added, f"= {total}"])
