"""The GM's creatures: bestiary entries, and the copies of them that fight."""

import re
from typing import Literal

from attrs import Factory, define, field, fields

from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import MOST, a_count, a_name, between
from fallen_tui.model.terms import Origin, Term

EYES = 9
ESCAPED = 3
DAMAGE = re.compile(r"(?:(\d{1,2})H)?\+?(?:(\d{1,2})S)?")
SHIFT = re.compile(r"(\d{1,2})(?:\*(\d{1,2}))?")


class Nature(Term):
    TERRESTRIAL = "terrestrial"
    MONSTER = "monster"
    ALIEN = "alien"


class Group(Term):
    SMALL = "small"
    MEDIUM = "medium"
    BIG = "big"
    LARGE = "large"

    @property
    def steps(self) -> int:
        """Its size advantage over one character."""
        return list(Group).index(self) + 1


def _as_damage(text: str) -> str:
    tidy = text.upper().replace(" ", "")
    tidy += "H" if tidy.isdigit() else ""
    if not DAMAGE.fullmatch(tidy):
        raise Invalid("a foe's attack is written like 2H, 1S or 2H+1S")
    return tidy


def _as_shift(text: str) -> str:
    tidy = re.sub("[x×]", "*", text.lower().replace(" ", ""))
    if not SHIFT.fullmatch(tidy):
        raise Invalid("Shift is written like 4 or 2*2")
    return tidy


@define(kw_only=True, slots=False)
class Creature:
    id: str = ""
    name: str = field(validator=a_name)
    origin: Origin = Origin.HOUSE
    nature: Nature = Nature.TERRESTRIAL
    group: Group | None = None
    boxes: int = field(validator=between(1, MOST))
    armour: int = field(default=0, validator=between(0, 99))
    size: int = field(default=1, validator=between(0, 99))
    attack: str = field(default="1H", converter=_as_damage)
    shift: str = field(default="0", converter=_as_shift)
    tags: list[str] = Factory(list)
    vulnerable: list[str] = Factory(list)  # weapon tags, or harm or stress
    miasma: int | None = field(default=None, validator=a_count)  # its yield, if not the usual
    notes: str = ""
    specials: list[str] = Factory(list)


@define(kw_only=True, slots=False)
class Alias:
    """What the players call a foe, where its own numbers would betray one that is unseen."""

    key: str  # its id
    name: str = field(validator=a_name)
    number: int = field(validator=a_count)


@define(kw_only=True, slots=False)
class Foe(Creature):
    source: str = ""
    number: int = field(default=0, validator=a_count)  # its token
    damage: int = field(default=0, validator=a_count)
    eyes_lost: int = field(default=0, validator=between(0, EYES))
    advantage: int = field(default=0, validator=a_count)
    escape: int = field(default=0, validator=between(0, ESCAPED))
    harvested: bool = False  # its MIASMA has been drawn
    side: int = field(default=1, validator=between(1, 9))  # separated groups in the Target
    hidden: bool = False
    met: bool = False  # the players saw it before it was hidden, so its numbers are no secret
    waiting: bool = False  # so is any foe without a place, where the battlefield has places
    alias: Alias | None = None
    masked_as: str = ""  # only in a player's view: how it looks, in place of its numbers

    @property
    def look(self) -> str:
        """How hurt it is, in words that give no number away."""
        if self.damage >= self.boxes:
            return "beaten"
        if self.damage * 3 >= self.boxes * 2:
            return "nearly done"
        return "bloodied" if self.damage else "unhurt"

    @property
    def known_as(self) -> Alias:
        return self.alias or Alias(key=self.id, name=self.name, number=self.number)

    def be_known_as(self, alias: Alias) -> None:
        self.alias = None
        self.alias = None if alias == self.known_as else alias

    @property
    def state(self) -> Literal["up", "out", "gone"]:
        if self.escape == ESCAPED:
            return "gone"
        return "out" if self.damage >= self.boxes or self.eyes_lost == EYES else "up"

    @property
    def breakable(self) -> bool:
        return self.group not in (None, Group.SMALL) and self.state == "up"

    @property
    def kind(self) -> str:
        """Its name without its number."""
        kind, _, number = self.name.rpartition(" ")
        return kind if kind and number.isdecimal() else self.name

    def creature(self) -> Creature:
        """What this is a copy of, as it now stands."""
        creature = Creature(
            **{shared.name: getattr(self, shared.name) for shared in fields(Creature)}
        )
        creature.id, creature.name = self.source, self.kind
        return creature


def has_eyes(foe: Foe) -> bool:
    return foe.nature is Nature.ALIEN
