"""The parts of a Front, each of which is revealed by itself."""

from fallen_tui.model.clock import Clock
from fallen_tui.model.front import Front, Role, Stake, Threat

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
