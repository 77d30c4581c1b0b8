"""What a character has been asked and has not yet answered."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import between
from fallen_tui.model.move import Choice
from fallen_tui.model.terms import Trait

COMMANDER = "commander"  # begins the id of what the Commander has put to a character


@define(kw_only=True, slots=False)
class Situation:
    """Whom and what a Move involves, by id."""

    move: str = ""
    foe: str = ""
    ally: str = ""
    weapon: str = ""
    fire: Literal["", "burst", "auto"] = ""
    doubles: bool = False  # the roll hit, and showed doubles
    shifted_from: str = ""


@define(kw_only=True, slots=False)
class Prompt:
    id: str = ""
    text: str
    choices: list[Choice] = Factory(list)
    picks: int = field(default=1, validator=between(1, 9))
    situation: Situation = Factory(Situation)
    from_roll: bool = False  # such a prompt lapses at the character's next roll


@define(kw_only=True, slots=False)
class RolledDice:
    """Dice on the table. A sheet keeps one only while its player may still go to the Stack."""

    trait: Trait
    dice: list[int] = field()
    worst: bool = False  # keep the worst two, not the best
    added: int = 0
    situation: Situation = Factory(Situation)

    @dice.validator
    def _are_dice(self, _: object, dice: list[int]) -> None:
        if len(dice) < 2 or not all(1 <= die <= 6 for die in dice):
            raise Invalid("dice must be two or more numbers from 1 to 6")

    @property
    def kept(self) -> list[int]:
        return sorted(self.dice, reverse=not self.worst)[:2]

    @property
    def doubles(self) -> bool:
        return self.kept[0] == self.kept[1]

    @property
    def total(self) -> int:
        return sum(self.kept) + self.added
