"""The people of the campaign whom the GM plays."""

from typing import Literal

from attrs import define, field

from fallen_tui.model.foe import Creature
from fallen_tui.model.limits import MOST, a_name, between
from fallen_tui.model.terms import Origin
from fallen_tui.model.visibility import Known


@define(kw_only=True, slots=False)
class Npc:
    id: Known[str] = ""
    name: Known[str] = field(validator=a_name)
    origin: Known[Origin] = Origin.HOUSE
    kind: Known[Literal["person", "commander", "rival"]] = "person"  # a rival is a whole team
    hidden: Known[bool] = True
    about: Known[str] = ""  # what the players know
    secret: str = ""
    met: Known[str] = ""  # where
    rating: Known[int] = field(default=0, validator=between(-MOST, MOST))  # a rival team's
    stats: Creature | None = None
