"""How hard an encounter looks for the team as it stands. docs/difficulty.md has the method."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from math import exp
from typing import NamedTuple

from attrs import asdict, frozen

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Creature, Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.terms import Term
from fallen_tui.model.track import Injury
from fallen_tui.rules import marking, tags, track
from fallen_tui.rules.roster import present
from fallen_tui.rules.shift import Budget
from fallen_tui.rules.tactics import DETACHED, Duel, arms, pace, team_tactics

MOST_ROUNDS = 40  # A foe that cannot be hurt still gives a figure.
INFLICTED = 2  # A tag such as Poisoned is reckoned as this much damage.
# `python -m benchmarks.difficulty fit` fits these. The last is what a GM Move is worth to a foe
# that cannot Shift its victim into reach.
SCALE, POWER, OUT_OF_REACH = 2.6, 1.4, 0.6


class Verdict(Term):
    TRIVIAL = "trivial"
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"

    @classmethod
    def of(cls, toll: float) -> "Verdict":
        return list(cls)[bisect_right((0.08, 0.25, 0.5, 0.75), toll)]


class Matchup(NamedTuple):
    foe: Foe
    rounds: float  # Everyone rolls once in each round, until the foe is beaten.
    misses: float  # Each miss in a round gives the GM a Move.
    traded: float  # The team takes this much damage in a round by its own choices.
    blow: float  # A GM Move with this foe deals this much damage.
    unhurt: tuple[Character, ...]
    proof: bool  # No plain hit of the team's hurts it, and it has no Eyes to go for.


@frozen(kw_only=True)
class Gauge:
    team: Sequence[Character]
    matchups: Sequence[Matchup]  # They are in the order in which the foes are fought.
    shares: Sequence[float]
    strain: float  # This is the damage expected, over the boxes that the team has left.

    @property
    def toll(self) -> float:
        return toll_of(self.strain, SCALE, POWER)

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.toll)


def toll_of(strain: float, scale: float, power: float) -> float:
    return 1 - exp(-scale * strain**power)


def able(characters: Iterable[Character], content: Content) -> list[Character]:
    up = (who for who in characters if track.state(who.track) == "up")
    return [who for who in up if not tags.stopped_by(who, content)]


def fighting(encounter: Encounter, content: Content) -> list[Foe]:
    """Hidden and waiting foes count, since they are there to be met."""
    up = (foe for foe in encounter.foes.values() if foe.state == "up")
    return [foe for foe in up if not tags.stopped_by(foe, content)]


def room(who: Character) -> float:
    """Return the points that the character can take and stay up, of Harm and Stress alike."""
    return (marking.room(who, Injury.HARM) + marking.room(who, Injury.STRESS)) / 2


class Scales:
    """Gauge any foes against one team, working out each kind of foe only once."""

    def __init__(self, scene: Scene, out_of_reach: float = OUT_OF_REACH) -> None:
        self._content, self._out_of_reach = scene.content, out_of_reach
        self.team = able(present(scene.game), scene.content)
        self._arms = [arms(who, scene.content) for who in self.team]
        # A full track is still conscious, so everyone has the point that fells them to spare.
        self._room = sum(room(who) + 1 for who in self.team)
        self._known: dict[tuple[object, ...], Matchup] = {}

    def gauge(self, foes: Sequence[Foe]) -> Gauge | None:
        if not (foes and self.team):
            return None
        order = sorted(map(self.matchup, foes), key=lambda one: one.rounds)
        damage, moves = [], 0.0
        for beaten, one in enumerate(order):
            # The GM's Moves are shared among the foes that are still up.
            moves += one.rounds * one.misses / (len(order) - beaten)
            damage.append(one.rounds * one.traded + moves * one.blow)
        whole = sum(damage)
        shares = [part / (whole or 1) for part in damage]
        return Gauge(team=self.team, matchups=order, shares=shares, strain=whole / self._room)

    def matchup(self, foe: Foe) -> Matchup:
        left = foe.boxes - foe.damage, foe.eyes_lost
        figures = foe.nature, foe.group, foe.armour, foe.attack, foe.shift, foe.source
        key = *left, *figures, tuple(foe.tags), tuple(foe.vulnerable)
        if key not in self._known:
            self._known[key] = self._match(foe)
        return self._known[key]._replace(foe=foe)

    def _match(self, foe: Foe) -> Matchup:
        pairs = zip(self.team, self._arms, strict=True)
        duels = [Duel(who, weapons, foe, self._content) for who, weapons in pairs]
        by_eyes, tactics = team_tactics(duels)
        budget = Budget.of(foe.shift)
        extra = INFLICTED if any(rule.inflicts for rule in tags.rules_of(foe, self._content)) else 0
        blows = []
        for duel, tactic in zip(duels, tactics, strict=True):
            gap = (tactic.blocks if tactic else DETACHED) - duel.threat.reach
            lands = 1 if gap <= 0 or budget.covers([gap]) else self._out_of_reach
            blows.append(lands * (duel.threat.damage + extra) if duel.threat.damage else 0)
        used = [tactic for tactic in tactics if tactic]
        return Matchup(
            foe=foe,
            rounds=1 / max(pace(tactics), 1 / MOST_ROUNDS),
            misses=sum(tactic.misses for tactic in used) if used else len(duels) / 2,
            traded=sum(tactic.suffers for tactic in used),
            blow=sum(blows) / len(blows),
            unhurt=tuple(duel.who for duel in duels if not duel.threat.damage),
            proof=not (by_eyes or any(duel.gets_through for duel in duels)),
        )


def gauge(scene: Scene, encounter: Encounter) -> Gauge | None:
    """Return None if either side has nobody left to fight."""
    return Scales(scene).gauge(fighting(encounter, scene.content))


def with_more(scene: Scene, encounter: Encounter, creature: Creature, most: int) -> list[Verdict]:
    """Return the verdicts with one such foe added, with two, and so on, if there is a team."""
    scales, foes = Scales(scene), fighting(encounter, scene.content)
    new = Foe(**asdict(creature, recurse=False), source=creature.id)
    gauges = (scales.gauge(foes + [new] * count) for count in range(1, most + 1))
    return [found.verdict for found in gauges if found]
