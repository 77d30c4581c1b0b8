"""The values that T13's commands take."""

import re
from collections.abc import Sequence
from typing import Annotated

from fallen_tui.battlefields.shared.acting import fields_of
from fallen_tui.battlefields.shared.state import LONGEST_DISTANCE
from fallen_tui.battlefields.t13.rules.firing import Firing
from fallen_tui.battlefields.t13.rules.gaits import Gait
from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.battlefields.t13.rules.stature import RINGS
from fallen_tui.battlefields.t13.state import DEEPEST_WATER, TALLEST, Ground, Terrain
from fallen_tui.engine.arguments import Candidate, Kind, choose, flag, number, terms
from fallen_tui.model.errors import Refusal
from fallen_tui.play.context import Play

SPACES = fields_of(SpaceField)
_GROUNDS = [Candidate(ground, ground.label, ground) for ground in Ground]
_OTHER_NAMES = {
    Gait.MARCH: ("sneak",),
    Gait.CRAWL: ("creep",),
    Firing.HIP: ("hip-fire",),
    Firing.PRONE: ("tripod",),
}


def _choice(label: str, noun: str, members: Sequence[Gait | Firing]) -> Kind:
    picks = [Candidate(one, one.label, one, aliases=_OTHER_NAMES.get(one, ())) for one in members]
    return Kind(label, noun, options=lambda *_: picks)


def _metres(word: str) -> float:
    if word.lower() in RINGS:
        return RINGS[word.lower()]
    written = re.fullmatch(r"([0-9]{1,10}(?:\.[0-9]{1,6})?) ?(k?)m?", word.lower())
    metres = float(written[1]) * (1000 if written[2] else 1) if written else -1
    if not 0 <= metres <= LONGEST_DISTANCE:
        raise Refusal(f'"{word[:60]}" is not a distance, such as 30, 4.5, 2km or close.')
    return metres


def _gap(word: str) -> float | str:
    """A ring's name is kept, since its edge depends on whose ring it is."""
    return word.lower() if word.lower() in RINGS else _metres(word)


def _body_length(word: str) -> float:
    written = re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]{1,6})?) ?(cm|m)?", word.lower())
    metres = float(written[1]) / (100 if written[2] == "cm" else 1) if written else -1
    if not 0 <= metres * 100 <= TALLEST:
        raise Refusal(
            f'"{word[:60]}" is not a length up to {TALLEST // 100} m, such as 1.8 or 60cm.'
        )
    return metres


def _inches(word: str) -> float:
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,6})?", word):
        raise Refusal(f'"{word[:60]}" is not a length in inches, such as 8.4.')
    return float(word)


def _grounds(word: str) -> list[Ground]:
    names = [name for name in re.split(r"[\s,]+", word) if name.lower() not in ("", "none")]
    return list(dict.fromkeys(choose(name, _GROUNDS, "kind of ground").value for name in names))


def _angles(word: str) -> list[int]:
    angle = number(0, 180, "degrees of turn").parse
    assert angle
    return [angle(part) for part in re.split(r"[\s,]+", word) if part]


def _swell(word: str) -> str:
    if not re.fullmatch(r"1?d(4|6|8|10|12)|[1-9]|1[0-2]", word.lower()):
        raise Refusal(f'"{word[:60]}" is not a die from d4 to d12, or a roll from 1 to 12.')
    return word.lower()


def roll_swell(play: Play, swell: str) -> int:
    """Return what moving ground adds: the number given, or a roll of the die given."""
    _, die, sides = swell.partition("d")
    return play.dice.randint(1, int(sides)) if die else int(swell)


Metres = Annotated[
    float, Kind("METRES", "a distance: 30, 4.5, 2km, or a range such as Close", _metres)
]
AGap = Annotated[
    float | str, Kind("METRES", "a distance: 30, 4.5, 2km, or a range such as Close", _gap)
]
Height = Annotated[float, Kind("METRES", "their height; 0 for an ordinary human", _body_length)]
WeaponReach = Annotated[float, Kind("METRES", "the Reach of their weapon", _body_length)]
Inches = Annotated[float, Kind("INCHES", "what the ruler reads", _inches)]
ATerrain = Annotated[Terrain, terms("T", "type of terrain", Terrain)]
Grounds = Annotated[
    Sequence[Ground],
    Kind("A,B", "kinds of ground", _grounds, lambda *_: _GROUNDS, free=True, several=True),
]
Depth = Annotated[int, number(0, DEEPEST_WATER, "centimetres of water, if flooded")]
Swell = Annotated[str, Kind("DIE", "if moving: d4 to d12, or the number rolled", _swell)]
AFiring = Annotated[Firing, _choice("hip|braced|prone", "way of firing", list(Firing))]
Proficiencies = Annotated[int, number(0, 99, "how many of theirs cover the weapon")]
Prepared = Annotated[int, number(0, 999, "the Pips of the shooter's Prepared cards", "PIPS")]
Spotter = Annotated[int, number(0, 999, "Pips Prepared by a spotter with a Style Reserve", "PIPS")]
AGait = Annotated[Gait, _choice("GAIT", "way of moving", list(Gait))]
Pips = Annotated[int, number(0, 999, "the points on the cards played", "PIPS")]
Trump = Annotated[bool, flag("the card is a Trump: +2 Pips")]
Size = Annotated[int, number(0, 999, "T13's Size rating, for something large")]
Turns = Annotated[Sequence[int], Kind("45,90", "each change of direction, in degrees", _angles)]
