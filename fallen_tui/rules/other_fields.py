"""The class of each battlefield from another game. Imported only when one is in use."""

from fallen_tui.rules.open_field import OpenField
from fallen_tui.rules.t13.board import BoardField
from fallen_tui.rules.t13.drawn import ScaledField, SketchField
from fallen_tui.rules.t13.nodes import NodeField, PsychosocialField
from fallen_tui.rules.t13.rings import RingField
from fallen_tui.rules.t13.shots import ShotField
from fallen_tui.rules.t13.space import SpaceField
from fallen_tui.rules.zones.rated import RatedField
from fallen_tui.rules.zones.skirmish import SkirmishField

KINDS: dict[str, type[OpenField]] = {
    "zones": SkirmishField,
    "rated": RatedField,
    "theatre": SpaceField,
    "rings": RingField,
    "shots": ShotField,
    "nodes": NodeField,
    "sketch": SketchField,
    "board": BoardField,
    "scaled": ScaledField,
    "psychosocial": PsychosocialField,
}
