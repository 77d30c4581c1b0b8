"""The scale of a map of rated zones."""

from typing import Annotated

from fallen_tui.battlefields.shared.acting import board_of
from fallen_tui.battlefields.shared.state import Scale
from fallen_tui.battlefields.zones.acting import RATED
from fallen_tui.battlefields.zones.rules.rated import AREAS, TIME_STEPS, RatedField
from fallen_tui.engine.arguments import Candidate, Given, Kind
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.game import Scene
from fallen_tui.play.context import Play


def _scales(_: Scene, __: Given) -> list[Candidate]:
    also = {Scale.LOCATION: ("scene", "skirmish")}
    return [
        Candidate(s, s.label, s, f"{AREAS[s]}, by the {TIME_STEPS[s]}", also.get(s, ()))
        for s in Scale
    ]


@verb("scale campaign", Access.GM, on=RATED)
def scale(play: Play, scale: Annotated[Scale, Kind("SCALE", "scale", options=_scales)]) -> None:
    """Say how large the zones are, which sets the step of time."""
    board = board_of(play, RatedField)
    board.chart.scale = scale
    roughest = max((one.terrain for one in board.chart.zones.values()), default=0)
    play.warn(*board.size_objections(roughest))
    play.say(f"Each zone is {AREAS[scale]}, and time passes by the {TIME_STEPS[scale]}.")
