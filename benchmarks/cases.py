"""Seeded cases for the gauge: a team and its foes. No encounter or seed is in both sets."""

from random import Random
from typing import NamedTuple

from attrs import evolve

from benchmarks.fights import foes_of
from benchmarks.teams import STAGES, seasoned
from fallen_tui.model.foe import Creature, Nature
from fallen_tui.model.track import Injury
from fallen_tui.rules import marking
from fallen_tui.rules.damage import foe_blow
from fallen_tui.storage.builtin import builtin_content

CONTENT = builtin_content()
_READY = [one for _, one in sorted(CONTENT.encounters.items()) if one.foes]
ENCOUNTERS = {"fitting": _READY[::2], "held-out": _READY[1::2]}


class Case(NamedTuple):
    seed: str
    stage: str
    team: list
    foes: list


def case(part, stage, size, number):
    """Two cases in three are a ready-made encounter, and one team in five comes hurt."""
    seed = f"{part} {stage} {size} {number}"
    dice = Random(seed)
    team = seasoned(CONTENT, dice, size, STAGES[stage])
    for who in team if dice.random() < 0.2 else ():
        marking.take_blow(who, [Injury.HARM] * dice.randint(0, 4))
    if number % 3:
        foes = list(dice.choice(ENCOUNTERS[part]).foes.values())
    else:
        known = list(CONTENT.creatures.values())
        count = range(dice.choice([1, 1, 2, 2, 3, 4]))
        foes = foes_of(
            _improvised(dice) if dice.random() < 0.3 else dice.choice(known) for _ in count
        )
    if dice.random() < 0.6:
        foes = _altered(foes, round(dice.gauss((size - 4) / 2 + STAGES[stage] / 4, 1)), dice)
    return Case(seed, stage, team, foes)


def _improvised(dice):
    return Creature(
        name="Improvised",
        nature=dice.choice([Nature.MONSTER] * 5 + [Nature.ALIEN]),
        boxes=dice.randint(2, 12),
        armour=dice.choice([0, 0, 1, 1, 2]),
        attack=dice.choice(["1H", "2H", "3H", "4H", "1S", "2S", "1H+1S", "2H+1S"]),
        shift=dice.choice(["0", "2", "3", "4", "2*2", "2*3"]),
        tags=dice.sample(["range", "reach", "ap", "forceful"], dice.randint(0, 2)),
    )


def _altered(foes, steps, dice):
    """Make the foes stronger or weaker, so that every team meets fights of every verdict."""

    def one(foe):
        blow, more = foe_blow(foe), round(steps * dice.uniform(0.3, 0.9))
        harm = max(1, blow.harm + more) if blow.harm else 0
        stress = blow.stress if blow.harm else max(1, blow.stress + more)
        return evolve(
            foe,
            attack="+".join(f"{n}{kind}" for n, kind in ((harm, "H"), (stress, "S")) if n),
            boxes=max(1, round(foe.boxes * 1.25**steps)),
            armour=max(0, foe.armour + int(steps * dice.random() / 2)),
        )

    ordinary = [foe for foe in foes if foe.nature is not Nature.ALIEN]
    more = (
        [dice.choice(ordinary) for _ in range(dice.randint(0, max(0, steps)))] if ordinary else []
    )
    return [one(foe) for foe in foes + more]
