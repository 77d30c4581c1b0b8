"""Weapons, armour and other equipment."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.entity import Entity
from fallen_tui.model.limits import a_count, between
from fallen_tui.model.move import Choice
from fallen_tui.model.terms import Origin
from fallen_tui.model.text import slug
from fallen_tui.model.visibility import Known


@define(kw_only=True, slots=False)
class Item(Entity):
    source: Known[str] = ""  # the catalogue entry that this is a copy of
    origin: Known[Origin] = Origin.HOUSE
    harm: Known[int] = field(default=0, validator=between(0, 99))
    stress: Known[int] = field(default=0, validator=between(0, 99))
    armour: Known[int] = field(default=0, validator=between(0, 99))
    tags: Known[list[str]] = Factory(list)
    uses: Known[int | None] = field(default=None, validator=a_count)
    use: Known[Choice | None] = None  # what calling on it does, for one of its uses
    price: Known[int] = field(
        default=0, validator=between(0, 999_999)
    )  # credits; 0 is not for sale
    rating: Known[int] = field(default=0, validator=a_count)  # that a team needs in order to buy it
    stowed: Known[bool] = False
    notes: Known[str] = ""
    hidden: Known[bool] = False  # players do not find this entry until one of them has it

    def has(self, *tags: str) -> bool:
        return not set(tags).isdisjoint(map(slug, self.tags))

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
