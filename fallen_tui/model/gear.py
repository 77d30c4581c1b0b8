"""Weapons, armour and other equipment."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.limits import a_count, a_name, between
from fallen_tui.model.move import Choice
from fallen_tui.model.terms import Origin
from fallen_tui.model.text import slug


@define(kw_only=True, slots=False)
class Item:
    id: str = ""
    name: str = field(validator=a_name)
    source: str = ""  # the catalogue entry that this is a copy of
    origin: Origin = Origin.HOUSE
    harm: int = field(default=0, validator=between(0, 99))
    stress: int = field(default=0, validator=between(0, 99))
    armour: int = field(default=0, validator=between(0, 99))
    tags: list[str] = Factory(list)
    uses: int | None = field(default=None, validator=a_count)
    use: Choice | None = None  # what calling on it does, for one of its uses
    price: int = field(default=0, validator=between(0, 999_999))  # credits; 0 if not for sale
    rating: int = field(default=0, validator=a_count)  # that a team needs in order to buy it
    stowed: bool = False
    notes: str = ""

    def has(self, *tags: str) -> bool:
        return any(slug(tag) in tags for tag in self.tags)

    @property
    def is_weapon(self) -> bool:
        return bool(self.harm or self.stress)

    @property
    def is_medkit(self) -> bool:
        return "medkit" in (self.source, self.id)

    @property
    def attack(self) -> Literal["melee", "ranged"]:
        return "ranged" if self.has("range", "thrown", "near", "far") else "melee"

    @property
    def ready(self) -> bool:
        return not self.stowed and not self.has("broken", "jammed") and self.uses != 0
