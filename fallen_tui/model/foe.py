"""The GM's creatures: bestiary entries, and the copies of them that fight."""

import re
from typing import Literal

from attrs import Factory, define, evolve, field, fields

from fallen_tui.model.entity import ContentEntry
from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import MOST, a_count, a_name, between
from fallen_tui.model.terms import Term
from fallen_tui.model.text import Ref
from fallen_tui.model.visibility import Known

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
        """Return the group's size advantage over one character."""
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
class Creature(ContentEntry):
    nature: Known[Nature] = Nature.TERRESTRIAL
    group: Known[Group | None] = None
    boxes: Known[int] = field(validator=between(1, MOST))
    armour: Known[int] = field(default=0, validator=between(0, 99))
    size: Known[int] = field(default=1, validator=between(0, 99))
    attack: Known[str] = field(default="1H", converter=_as_damage)
    shift: Known[str] = field(default="0", converter=_as_shift)
    tags: Known[list[str]] = Factory(list)
    vulnerable: Known[list[str]] = Factory(list)  # weapon tags, or harm or stress
    miasma: int | None = field(default=None, validator=a_count)  # its yield, if not the usual
    notes: str = ""
    specials: list[str] = Factory(list)


@define(kw_only=True, slots=False)
class Alias:
    """Players know a foe by an alias where its own numbers would betray one that is unseen."""

    key: str  # its id
    name: str = field(validator=a_name)
    number: int = field(validator=a_count)


_a_change = between(-MOST, MOST)


@define(kw_only=True, slots=False)
class Tuning:
    """What tuning has added to a foe is kept, so that it can be taken off again."""

    boxes: int = field(default=0, validator=_a_change)
    armour: int = field(default=0, validator=_a_change)
    harm: int = field(default=0, validator=_a_change)
    stress: int = field(default=0, validator=_a_change)
    shift: str = ""  # what it had, if that was too little to bring anyone into reach
    gained: str = ""  # a tag
    lost: str = ""
    added: bool = False  # the foe itself is a reinforcement
    place: Ref = ""  # where it stood, while it is left out

    @property
    def form(self) -> Literal["", "weakened", "veteran", "elite"]:
        more = self.harm + self.stress or self.armour or self.boxes
        if more < 0 or (self.lost and not (self.gained or more)):
            return "weakened"
        return "elite" if self.harm + self.stress > 1 else "veteran" if more else ""


@define(kw_only=True, slots=False)
class Foe(Creature):
    source: Known[str] = ""
    number: Known[int] = field(default=0, validator=a_count)  # its token
    damage: Known[int] = field(default=0, validator=a_count)
    eyes_lost: Known[int] = field(default=0, validator=between(0, EYES))
    advantage: Known[int] = field(default=0, validator=a_count)
    escape: Known[int] = field(default=0, validator=between(0, ESCAPED))
    harvested: Known[bool] = False  # its MIASMA has been drawn
    side: Known[int] = field(default=1, validator=between(1, 9))  # separated groups in the Target
    hidden: Known[bool] = False
    met: Known[bool] = False  # the players saw it before it was hidden, and so know its numbers
    waiting: bool = False  # so is any foe without a place, where the battlefield has places
    alias: Alias | None = None
    tuning: Tuning | None = None
    masked_as: Known[str] = ""  # only in a player's view: how it looks, in place of its numbers

    @property
    def look(self) -> str:
        """Say how hurt the foe is, in words that give no number away."""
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
        """A foe's kind is its name without its number."""
        kind, _, number = self.name.rpartition(" ")
        return kind if kind and number.isdecimal() else self.name

    def creature(self) -> Creature:
        """Return the creature that this foe is a copy of, as it now stands."""
        shared = {one.name: getattr(self, one.name) for one in fields(Creature)}
        return evolve(Creature(**shared), id=self.source, name=self.kind)


def has_eyes(foe: Foe) -> bool:
    return foe.nature is Nature.ALIEN
