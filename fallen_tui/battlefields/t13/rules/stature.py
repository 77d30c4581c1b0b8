"""What someone's height makes of the ranges around them."""

from itertools import accumulate
from math import ceil

from fallen_tui.battlefields.t13.state import Stature

HUMAN_HEIGHT = 180  # This is in centimetres.
# The rings end at these metres for someone of human height. Past Close they are house figures.
RINGS = {
    "melee": 1,
    "measure": 5,
    "close": 9,
    "medium": 30,
    "long": 100,
    "far": 500,
    "horizon": 5000,
}


def _metres(centimetres: float) -> int:
    return ceil(centimetres / 100)


def ring_edges(stature: Stature | None) -> dict[str, int]:
    if stature is None:
        return RINGS
    height = stature.height
    # The outer rings grow with a giant, or else Close would swallow them.
    edges = {ring: ceil(RINGS[ring] * max(height, HUMAN_HEIGHT) / HUMAN_HEIGHT) for ring in RINGS}
    edges["melee"] = _metres(height / 2)
    edges["measure"] = _metres(height + stature.reach)
    edges["close"] = _metres(height * 5)
    return dict(zip(edges, accumulate(edges.values(), max), strict=True))


def ring_at(metres: float, edges: dict[str, int]) -> str:
    return next((ring for ring, edge in edges.items() if metres <= edge), "horizon")


def shot_edges(stature: Stature) -> tuple[float, float]:
    return stature.height * 3 / 100, stature.height * 12 / 100


def shot_size(metres: float, stature: Stature) -> str:
    close_up, medium = shot_edges(stature)
    return "Close-up" if metres < close_up else "Medium-shot" if metres <= medium else "Long-shot"
