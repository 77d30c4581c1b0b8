"""One fight: its foes, and where everyone stands. Characters' wounds stay on their sheets."""

from collections.abc import Callable, MutableMapping, Set
from typing import Literal, TypeVar

import attrs
from attrs import Factory, define, evolve

from fallen_tui.model.conditions import Passing
from fallen_tui.model.entity import Entity
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.limits import a_count, between
from fallen_tui.model.sections import FieldSection, section_key
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import Id, Ref
from fallen_tui.model.visibility import Known

S = TypeVar("S", bound=FieldSection)


@define(kw_only=True, slots=False)
class Marker(Entity):
    """A marker is a device, or someone who is no foe: a captive, an ally or a bystander."""

    kind: Known[Literal["captive", "device"]] = "captive"
    owner: Known[Id] = ""  # the character who set a device, or the foe that holds a captive
    item: Known[Item | None] = None  # the gear that a device was set from
    linked: Known[list[Id]] = Factory(list)  # the foes that a device will hit
    # Anyone can be carried off, so these are of the kind "captive" even while they stand free.
    npc: Known[Literal["ally", "bystander"] | None] = None

    @property
    def role(self) -> str:
        return self.npc or self.kind


@define(kw_only=True, slots=False)
class Spotlight:
    moves: Known[int] = attrs.field(default=0, validator=a_count)
    last: Known[int] = 0  # how many Moves the whole team had made at this character's latest


@define(kw_only=True, slots=False)
class LooseBlast:
    """A character's area attack has hit its target, and the GM has yet to lay the rest of it."""

    size: Known[Blast]
    harm: Known[int] = attrs.field(default=0, validator=a_count)
    stress: Known[int] = attrs.field(default=0, validator=a_count)
    tags: Known[list[str]] = Factory(list)
    struck: Known[Id] = ""  # the foe that has had its share


@define(kw_only=True, slots=False)
class SetAside:
    """What lasts only for a fight is kept here while that fight is paused."""

    gm_clock: int = attrs.field(default=1, validator=between(1, 6))
    owed: dict[Id, str] = Factory(dict)
    team: dict[Id, Passing] = Factory(dict)


@define(kw_only=True, slots=False)
class Encounter(Entity):
    field: Known[Ref] = "standard"
    ended: Known[bool] = False
    round: Known[int] = attrs.field(default=1, validator=a_count)
    notes: str = ""
    positions: Known[dict[Id, Ref]] = Factory(dict)  # whoever is left out is off the board
    foes: Known[dict[Id, Foe]] = Factory(dict)
    markers: Known[dict[Id, Marker]] = Factory(dict)
    copies: dict[Id, int] = Factory(dict)  # the highest number each name has had
    spotlight: Known[dict[Id, Spotlight]] = Factory(dict)
    blasts: Known[dict[Id, LooseBlast]] = Factory(dict)  # by the character who loosed it
    set_aside: SetAside | None = None
    wounded: dict[Id, list[str]] = Factory(dict)  # the marks that each character came with
    intended: Literal["", "easy", "fair", "hard", "deadly"] = ""  # how hard it is meant to be
    reinforcements: list[Ref] = Factory(list)  # the creatures that tuning may add
    left_out: dict[Id, Foe] = Factory(dict)  # by tuning, which may bring them back
    fitted: str = ""  # a checksum of its foes as they were fitted, to tell if they were edited
    settled: bool = False  # it has been tuned or begun, and no longer follows the team
    # What battlefields keep of their own. In a file, each section is a key like those above.
    sections: Known[MutableMapping[str, FieldSection]] = Factory(dict)

    def __attrs_post_init__(self) -> None:
        # A foe written in by hand has no token yet.
        for foe in self.foes.values():
            foe.number = foe.number or self.next_number()

    def next_number(self) -> int:
        used = (max(foe.number, foe.known_as.number) for foe in self.foes.values())
        return 1 + max(used, default=0)

    def section(self, cls: type[S]) -> S | None:
        return next((one for one in self.sections.values() if isinstance(one, cls)), None)

    def keep(self, section: FieldSection) -> None:
        self.sections[section_key(type(section))] = section

    def sections_as(
        self, part: Callable[[FieldSection], FieldSection | None]
    ) -> dict[str, FieldSection]:
        """Return that part of each section, for the sections that have one."""
        return {key: kept for key, one in self.sections.items() if (kept := part(one))}

    def without(self, tokens: Set[str]) -> "Encounter":
        """Return a copy with no trace of these tokens. It shares objects with the original."""
        return evolve(
            self,
            positions={key: at for key, at in self.positions.items() if key not in tokens},
            foes={key: foe for key, foe in self.foes.items() if key not in tokens},
            markers={
                key: evolve(
                    marker,
                    owner="" if marker.owner in tokens else marker.owner,
                    linked=[foe for foe in marker.linked if foe not in tokens],
                )
                for key, marker in self.markers.items()
                if key not in tokens
            },
            spotlight={key: turn for key, turn in self.spotlight.items() if key not in tokens},
            blasts={key: one for key, one in self.blasts.items() if one.struck not in tokens},
            sections=self.sections_as(lambda section: section.without(tokens)),
        )
