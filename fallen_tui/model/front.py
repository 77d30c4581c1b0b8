"""Fronts, which the GM reveals part by part, and the people of the campaign."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.campaign import Clock, FrontClock
from fallen_tui.model.entity import ContentEntry, Entity
from fallen_tui.model.foe import Creature
from fallen_tui.model.limits import MOST, a_count, between
from fallen_tui.model.text import Id
from fallen_tui.model.visibility import Known


@define(kw_only=True, slots=False)
class Threat(Entity):
    impulse: Known[str] = ""
    hidden: Known[bool] = True


@define(kw_only=True, slots=False)
class Stake:
    id: Known[str] = ""
    question: Known[str]
    answer: Known[str] = ""
    hidden: Known[bool] = True


@define(kw_only=True, slots=False)
class Role:
    """A role is an NPC's part in a Front, and has the NPC's id."""

    id: Known[str] = ""
    hidden: Known[bool] = True


@define(kw_only=True, slots=False)
class Front(ContentEntry):
    hidden: Known[bool] = True
    drive: Known[str] = ""
    drive_hidden: Known[bool] = True
    notes: str = ""
    moved_after: int = field(default=0, validator=a_count)  # the mission, once the GM has said how
    threats: Known[dict[Id, Threat]] = Factory(dict)
    stakes: Known[dict[Id, Stake]] = Factory(dict)
    cast: Known[dict[Id, Role]] = Factory(dict)
    clocks: Known[dict[Id, FrontClock]] = Factory(dict)


DRIVE, EVERYTHING = "drive", "everything"
# The Front itself stands for its drive.
Part = Front | Threat | Stake | Role | Clock


def parts_of(front: Front) -> dict[str, Part]:
    parts: dict[str, Part] = {DRIVE: front}
    parts |= {f"threat-{key}": one for key, one in front.threats.items()}
    parts |= {f"stake-{key}": one for key, one in front.stakes.items()}
    parts |= {f"cast-{key}": one for key, one in front.cast.items()}
    return parts | {f"clock-{key}": one for key, one in front.clocks.items()}


def is_known(front: Front, part: Part) -> bool:
    """A clock can be in plain sight while nobody knows what is behind it."""
    hidden = part.drive_hidden if isinstance(part, Front) else part.hidden
    return not hidden and (isinstance(part, Clock) or not front.hidden)


@define(kw_only=True, slots=False)
class Npc(ContentEntry):
    kind: Known[Literal["person", "commander", "rival"]] = "person"  # a rival is a whole team
    hidden: Known[bool] = True
    about: Known[str] = ""  # what the players know
    secret: str = ""
    met: Known[str] = ""  # where
    rating: Known[int] = field(default=0, validator=between(-MOST, MOST))  # a rival team's
    stats: Creature | None = None
