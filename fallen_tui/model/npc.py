"""The people of the campaign whom the GM plays."""

from typing import Literal

from attrs import define, field

from fallen_tui.model.foe import Creature
from fallen_tui.model.limits import MOST, a_name, between
from fallen_tui.model.terms import Origin


@define(kw_only=True, slots=False)
class Npc:
    id: str = ""
    name: str = field(validator=a_name)
    origin: Origin = Origin.HOUSE
    kind: Literal["person", "commander", "rival"] = "person"  # a rival is a whole team
    hidden: bool = True
    about: str = ""  # what the players know
    secret: str = ""
    met: str = ""  # where
    rating: int = field(default=0, validator=between(-MOST, MOST))  # a rival team's
    stats: Creature | None = None
