"""What a character has been asked and has not yet answered."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import between
from fallen_tui.model.move import Choice
from fallen_tui.model.terms import Trait
from fallen_tui.model.visibility import Known

COMMANDER = "commander"  # begins the id of what the Commander has put to a character
Fire = Literal["", "burst", "auto"]


@define(kw_only=True, slots=False)
class Situation:
    move: Known[str] = ""
    foe: Known[str] = ""
    ally: Known[str] = ""
    weapon: Known[str] = ""
    fire: Known[Fire] = ""
    doubles: Known[bool] = False  # the roll hit, and showed doubles
    shifted_from: Known[str] = ""


@define(kw_only=True, slots=False)
class Prompt:
    id: Known[str] = ""
    text: Known[str]
    choices: Known[list[Choice]] = Factory(list)
    picks: Known[int] = field(default=1, validator=between(1, 9))
    situation: Known[Situation] = Factory(Situation)
    from_roll: Known[bool] = False  # such a prompt lapses at the character's next roll
    by_gm: Known[bool] = False  # the GM has asked for it, and no rule calls for it


def roll_request(key: str, name: str, text: str) -> Prompt:
    return Prompt(id=key, text=text, choices=[Choice(text=f"Roll {name}", roll=key)])


@define(kw_only=True, slots=False)
class RolledDice:
    """A sheet keeps rolled dice only while its player may still go to the Stack."""

    trait: Known[Trait]
    dice: Known[list[int]] = field()
    worst: Known[bool] = False  # keep the worst two, not the best
    added: Known[int] = 0
    situation: Known[Situation] = Factory(Situation)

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
