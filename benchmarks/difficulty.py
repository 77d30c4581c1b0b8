"""Simulated fights, for tuning foes and for checking the gauge. Every run gives the same figures.

python -m benchmarks.difficulty [foes | eyes | encounters | fit | check]...
"""

import sys
from collections import defaultdict
from itertools import product
from random import Random
from statistics import correlation, mean

from attrs import evolve

from benchmarks.fights import foes_of, recruits, simulate, staged
from fallen_tui.model.foe import Creature, Nature
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.terms import Trait
from fallen_tui.model.track import Injury
from fallen_tui.rules import marking
from fallen_tui.rules.difficulty import Scales, Verdict, toll_of
from fallen_tui.storage.builtin import builtin_content

CONTENT = builtin_content()
FIGHTS = 40  # for each row of a table
CASES, FIGHTS_IN_A_CASE = 120, 24
FITTED_ON, CHECKED_ON = 1, 2  # seeds


def scene_of(team):
    return Scene(seat=GM, game=staged(team, []), content=CONTENT)


def row(name, foes):
    """Against four new characters, who are drawn afresh for each fight."""
    result, dice = simulate(CONTENT, foes, FIGHTS, seed=1), Random(1)
    toll = mean(Scales(scene_of(recruits(CONTENT, dice))).gauge(foes).toll for _ in range(FIGHTS))
    print(
        f"{name:26} gauge {toll:4.0%} {Verdict.of(toll):8} simulated {result.toll:4.0%}, "
        f"someone falls {result.fell:4.0%}, lost {result.lost:4.0%}, {result.rolls:2.0f} rolls"
    )


def foes():
    for one in CONTENT.creatures.values():
        count = 1 if one.boxes > 9 or one.group else 2 if one.boxes > 5 else 3
        row(f"{count} x {one.id}", foes_of([one] * count))


def eyes():
    """Each Alien unarmed and with an endless Host, so that only its Eyes can end the fight."""
    for one in CONTENT.creatures.values():
        if one.nature is Nature.ALIEN:
            harmless = foes_of([evolve(one, attack="0H", boxes=999)])
            rolls = simulate(CONTENT, harmless, FIGHTS, seed=1).rolls
            print(f"{one.id:26} size {one.size}, {rolls:.0f} rolls")


def encounters():
    for one in CONTENT.encounters.values():
        if one.field in CONTENT.grids and one.foes:
            row(one.id, list(one.foes.values()))


def improvised(dice):
    return Creature(
        name="Improvised",
        nature=dice.choice([Nature.MONSTER] * 5 + [Nature.ALIEN]),
        boxes=dice.randint(2, 12),
        armour=dice.choice([0, 0, 1, 1, 2]),
        attack=dice.choice(["1H", "2H", "3H", "4H", "1S", "2S", "1H+1S", "2H+1S"]),
        shift=dice.choice(["0", "2", "3", "4", "2*2", "2*3"]),
        tags=dice.sample(["range", "reach", "ap", "forceful"], dice.randint(0, 2)),
    )


def case(dice):
    """Two to six characters, some hurt and some seasoned, against one to four foes."""
    team = recruits(CONTENT, dice, dice.choice([2, 3, 4, 4, 4, 5, 6]))
    hurt, seasoned = dice.random() < 0.3, dice.random() < 0.3
    for who in team:
        for trait in dice.sample([Trait.ALERT, Trait.CALM, Trait.BODY], 2 * seasoned):
            who.traits[trait] += 1
        marking.take_blow(who, [Injury.HARM] * dice.randint(0, 4) * hurt)
    known = list(CONTENT.creatures.values())
    count = dice.choice([1, 1, 2, 2, 3, 4])
    picked = [improvised(dice) if dice.random() < 0.3 else dice.choice(known) for _ in range(count)]
    return team, foes_of(picked)


def played(seed):
    dice = Random(seed)
    for team, against in [case(dice) for _ in range(CASES)]:
        yield scene_of(team), against, simulate(CONTENT, against, FIGHTS_IN_A_CASE, seed, team)


def fit():
    """The constants of rules/difficulty.py that leave the least squared error."""
    cases, tried = list(played(FITTED_ON)), []
    for out_of_reach in (0, 0.2, 0.4, 0.6, 0.8, 1):
        pairs = [(Scales(s, out_of_reach).gauge(f).strain, r.toll) for s, f, r in cases]
        for scale, power in product([n / 20 for n in range(10, 91)], repeat=2):
            error = mean((toll_of(strain, scale, power) - toll) ** 2 for strain, toll in pairs)
            tried.append((error**0.5, scale, power, out_of_reach))
    print("error {:.3f}: SCALE, POWER, OUT_OF_REACH = {}, {}, {}".format(*min(tried)))


def check():
    """The gauge against teams and foes that it was not fitted to."""
    pairs = [(Scales(s).gauge(f).toll, result) for s, f, result in played(CHECKED_ON)]
    steps, by_verdict = list(Verdict), defaultdict(list)
    apart = [abs(steps.index(Verdict.of(t)) - steps.index(Verdict.of(r.toll))) for t, r in pairs]
    errors = [abs(toll - result.toll) for toll, result in pairs]
    alike = correlation([toll for toll, _ in pairs], [result.toll for _, result in pairs])
    print(f"{len(pairs)} cases: {apart.count(0)} the same verdict, {apart.count(1)} one step off")
    print(f"mean error {mean(errors):.1%}, worst {max(errors):.0%}, correlation {alike:.2f}")
    for toll, result in pairs:
        by_verdict[Verdict.of(toll)].append(result)
    for verdict in filter(by_verdict.get, steps):
        toll, fell, lost, _ = map(mean, zip(*by_verdict[verdict], strict=True))
        print(
            f"{verdict:8} {len(by_verdict[verdict]):3} cases: "
            f"toll {toll:4.0%}, someone falls {fell:4.0%}, lost {lost:4.0%}"
        )


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (foes, eyes, encounters, fit, check)}
    if set(sys.argv[1:]) - set(measures):
        sys.exit(__doc__)
    for name in sys.argv[1:] or ["check"]:
        measures[name]()
