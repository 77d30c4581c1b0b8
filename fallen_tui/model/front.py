"""A Front: a danger with a drive of its own, which the GM reveals part by part."""

from attrs import Factory, define, field

from fallen_tui.model.clock import Clock, FrontClock
from fallen_tui.model.limits import a_name
from fallen_tui.model.terms import Origin
from fallen_tui.model.text import Id


@define(kw_only=True, slots=False)
class Threat:
    id: str = ""
    name: str = field(validator=a_name)
    impulse: str = ""
    hidden: bool = True


@define(kw_only=True, slots=False)
class Stake:
    """A question that only play can answer."""

    id: str = ""
    question: str
    answer: str = ""
    hidden: bool = True


@define(kw_only=True, slots=False)
class Role:
    """An NPC's part in a Front. Its id is the NPC's."""

    id: str = ""
    hidden: bool = True


@define(kw_only=True, slots=False)
class Front:
    id: str = ""
    name: str = field(validator=a_name)
    origin: Origin = Origin.HOUSE
    hidden: bool = True
    drive: str = ""
    drive_hidden: bool = True
    notes: str = ""
    threats: dict[Id, Threat] = Factory(dict)
    stakes: dict[Id, Stake] = Factory(dict)
    cast: dict[Id, Role] = Factory(dict)
    clocks: dict[Id, FrontClock] = Factory(dict)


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
