"""Shot zones, as seen from where the GM's camera stands, and the Pips that it takes to change."""

from collections.abc import Iterable
from math import dist

from attrs import frozen

from fallen_tui.battlefields.shared.rules.measures import Cost, cheapest
from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.battlefields.t13.rules.stature import shot_size
from fallen_tui.rules.battlefield import Event

CLOSE_UP = "close-up"
CLOSE_UP_EDGE, MEDIUM_EDGE = 5, 20  # Each is in metres from the camera.


@frozen
class Shot:
    name: str
    pips: int
    middle: tuple[int, int]  # It is this many metres right of and ahead of the camera.
    across: int  # Two who share it are this many metres apart.


SHOTS = {
    CLOSE_UP: Shot("Close-up", 5, (0, 0), 2),
    "normal": Shot("Normal Medium-shot", 10, (0, 12), 10),
    "reverse": Shot("Reverse Medium-shot", 10, (0, -12), 10),
    "normal-left": Shot("Normal Left Long-shot", 20, (-28, 28), 20),
    "normal-right": Shot("Normal Right Long-shot", 20, (28, 28), 20),
    "reverse-left": Shot("Reverse Left Long-shot", 20, (-28, -28), 20),
    "reverse-right": Shot("Reverse Right Long-shot", 20, (28, -28), 20),
}
_MEDIUMS = ["normal", "reverse"]
_LONGS = [shot for shot in SHOTS if shot not in (CLOSE_UP, *_MEDIUMS)]


def next_shots(shot: str) -> list[str]:
    if shot == CLOSE_UP:
        return list(_MEDIUMS)
    if shot in _MEDIUMS:
        near = [CLOSE_UP, *_MEDIUMS, f"{shot}-left", f"{shot}-right"]
    else:
        near = [shot.partition("-")[0], *_LONGS]
    return [other for other in near if other != shot]


def pips_between(start: str, end: str) -> int:
    def onward(shot: str) -> list[tuple[str, Cost]]:
        return [(other, (SHOTS[shot].pips, 0)) for other in next_shots(shot)]

    return int(cheapest(start, onward)[end][0][0])


def metres_between(start: str, end: str) -> int:
    if start == end:
        return SHOTS[start].across
    return round(dist(SHOTS[start].middle, SHOTS[end].middle))


def shot_at(right: float, ahead: float) -> str:
    metres, side = dist((0, 0), (right, ahead)), "normal" if ahead >= 0 else "reverse"
    if metres <= CLOSE_UP_EDGE:
        return CLOSE_UP
    return side if metres <= MEDIUM_EDGE else f"{side}-{'left' if right < 0 else 'right'}"


def change_of_shot(token: str, start: str | None, end: str) -> list[Event]:
    if start is None or start == end:
        return []
    pips = pips_between(start, end)
    return [Event(f"{SHOTS[start].name} to {SHOTS[end].name} takes {pips} Pips.", (token,))]


class ShotField(SpaceField):
    def places(self) -> dict[str, str]:
        return {key: shot.name for key, shot in SHOTS.items()}

    def entry(self, token: str) -> str:
        return "normal" if token in self.encounter.foes else CLOSE_UP

    def destinations(self, token: str) -> list[str]:
        here = self.position(token)
        return next_shots(here) if here else [self.entry(token)]

    def _goals(self, token: str) -> Iterable[str]:
        return [CLOSE_UP]

    def between(self, start: str, end: str) -> float:
        return metres_between(start, end)

    def remark(self, token: str, other: str) -> str:
        if stature := self.space.statures.get(token):
            size = shot_size(self.metres(token, other) or 0, stature)
            return f"a {size} for {self.scene.name_of(token)}"
        return "between the middles of their shots" if self.stated(token, other) is None else ""

    def move(self, token: str, place: str) -> list[Event]:
        return change_of_shot(token, self.position(token), place) + super().move(token, place)
