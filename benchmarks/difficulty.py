"""Simulated fights, for fitting and checking the gauge. Every run gives the same figures."""

import json
from argparse import ArgumentParser
from collections import defaultdict
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, stdev

from benchmarks.cases import CONTENT, ENCOUNTERS, case
from benchmarks.fights import Result, simulate
from benchmarks.least_squares import least_squares
from benchmarks.teams import SIZES, STAGES, recruits, reward, seasoned
from fallen_tui.model.game import GM, Game, Scene
from fallen_tui.model.mission import Mission
from fallen_tui.rules.difficulty import WEIGHTS, Scales, Verdict, Weights
from fallen_tui.rules.fitting import fitted

TEAMS = list(product(STAGES, SIZES))
FITTING_CASES, HELD_OUT_CASES = 200, 200  # for each of the nine teams
TEAMS_FITTED_TO, CAMPAIGNS = 3, 16


class Fights:
    """A file can keep each seed's results, which hold until the rules or the policy change."""

    def __init__(self, path):
        self._path = path
        lines = path.read_text().splitlines() if path and path.exists() else []
        self._kept = dict(map(json.loads, lines))

    def play(self, seed, team, foes, fights):
        if seed not in self._kept:
            seeds = (f"{seed} fight {n}" for n in range(fights))
            self._kept[seed] = [simulate(CONTENT, team, foes, 1, one) for one in seeds]
            if self._path:
                with self._path.open("a") as file:
                    print(json.dumps([seed, self._kept[seed]]), file=file)
        return [Result(*one) for one in self._kept[seed]]


def scene_of(team):
    """Every ready-made encounter is in one of this table's missions, and so follows its team."""
    mission = Mission(id="all", name="All", encounters=list(CONTENT.encounters))
    game = Game(characters={who.id: who for who in team}, missions={"all": mission})
    return Scene(seat=GM, game=game, content=CONTENT)


def points(errors):
    """Give the mean in percentage points, with its standard error."""
    return f"{100 * mean(errors):+.1f} ± {100 * stdev(errors) / len(errors) ** 0.5:.1f}"


def outcome(results):
    toll, fell, lost, _ = map(mean, zip(*results, strict=True))
    return f"cost {toll:4.0%}, someone fell {fell:4.0%}, lost {lost:4.0%}"


def played(fights, part, cases, each):
    for (stage, size), number in product(TEAMS, range(cases)):
        one = case(part, stage, size, number)
        scales = Scales(scene_of(one.team))
        results = fights.play(one.seed, one.team, one.foes, each)
        yield (stage, size), scales, scales.gauge(one.foes), results


def fit(fights):
    """Find the weights of rules/difficulty.py that leave the least squared error."""
    cases = list(played(fights, "fitting", FITTING_CASES, 1))

    def errors(weights):
        by = Weights(*weights)
        return [scales.weigh(one.matchups, by).toll - r[0].toll for _, scales, one, r in cases]

    print(Weights(*(round(one, 2) for one in least_squares(errors, WEIGHTS))))


def check(fights):
    """Compare the gauge with encounters, teams and dice that it was not fitted to."""
    errors, by_verdict, products = defaultdict(list), defaultdict(list), []
    for team, _, found, (one, other) in played(fights, "held-out", HELD_OUT_CASES, 2):
        errors[team].append(found.toll - (one.toll + other.toll) / 2)
        by_verdict[found.verdict] += [one, other]
        # Two fights' luck is independent, so what their errors share is the gauge's own.
        products.append((found.toll - one.toll) * (found.toll - other.toll))
    for (stage, size), some in errors.items():
        print(f"{stage:8} {size}: bias {points(some)}")
    print(f"all: bias {points([error for some in errors.values() for error in some])}")
    print(f"root mean square error for one case, without luck: {mean(products) ** 0.5:.1%}")
    for verdict in Verdict:
        print(f"{verdict:8} {len(by_verdict[verdict]):4} fights: {outcome(by_verdict[verdict])}")


def intended(fights):
    """Fit every ready-made encounter to each team, and play the held-out ones that have a grid."""
    by_verdict, errors = defaultdict(list), []
    ready = [one for one in CONTENT.encounters.values() if one.intended]
    for stage, size in TEAMS:
        written, missed = 0, []
        for number in range(TEAMS_FITTED_TO):
            seed = f"intended {stage} {size} {number}"
            team = seasoned(CONTENT, Random(seed), size, STAGES[stage])
            scales = Scales(scene := scene_of(team))
            for one in ready:
                found = scales.of(after := fitted(scene, one))
                written += scales.of(one).verdict == one.intended
                if found.verdict != one.intended:
                    missed.append(f"{one.id} is {found.verdict}")
                elif one in ENCOUNTERS["held-out"] and one.field in CONTENT.grids:
                    (result,) = fights.play(f"{seed} {one.id}", team, after.foes.values(), 1)
                    by_verdict[found.verdict].append(result)
                    errors.append(found.toll - result.toll)
        tried = len(ready) * TEAMS_FITTED_TO
        print(
            f"{stage:8} {size}: of {tried}, {written} as written, {tried - len(missed)} fitted",
            *missed,
            sep="; ",
        )
    print(f"bias {points(errors)}")
    for verdict in filter(by_verdict.get, Verdict):
        print(f"{verdict:8} {len(by_verdict[verdict]):4} fights: {outcome(by_verdict[verdict])}")


def campaign(fights):
    """Teams of four play the missions in order. They are rested and whole before each fight."""
    tolls = defaultdict(list)
    for number in range(CAMPAIGNS):
        team = recruits(CONTENT, dice := Random(f"campaign {number}"))
        for done, mission in enumerate(CONTENT.missions.values(), 1):
            for one in map(CONTENT.encounters.get, mission.encounters):
                for form, fight in (("as written", one), ("fitted", fitted(scene_of(team), one))):
                    seed = f"campaign {number} {one.id} {form}"
                    tolls[mission.name, form] += fights.play(seed, team, fight.foes.values(), 1)
            reward(team, mission, done, CONTENT, dice)
    for (name, form), results in tolls.items():
        error = stdev(one.toll for one in results) / len(results) ** 0.5
        print(f"{name:20} {form:10} {outcome(results)} (cost ± {error:.0%})")


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (fit, check, intended, campaign)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--keep", type=Path, metavar="FILE", help=Fights.__doc__)
    arguments = parser.parse_args()
    measures[arguments.measure](Fights(arguments.keep))
