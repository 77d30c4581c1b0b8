"""How hard an encounter looks for the team as it stands. docs/difficulty.md has the method."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from math import exp
from operator import add
from typing import NamedTuple

from attrs import asdict, frozen

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Creature, Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.terms import Care, Term
from fallen_tui.model.track import Injury
from fallen_tui.rules import marking, tags, track
from fallen_tui.rules.charges import size_of
from fallen_tui.rules.healing import care_by
from fallen_tui.rules.roster import present
from fallen_tui.rules.shift import Budget
from fallen_tui.rules.tactics import DETACHED, Duel, arms, munitions, pace, team_tactics

MOST_ROUNDS = 40  # A foe that cannot be hurt still gives a figure.
_MOST_THROWS = 2  # Nobody is counted on for more uses of one weapon in a fight.


class Weights(NamedTuple):
    """`python -m benchmarks.difficulty fit` finds these from simulated fights."""

    scale: float = 2.65
    power: float = 1.32
    venom: float = 1.62  # A tag such as Poisoned counts as this much damage.
    traded: float = 0.92  # Damage that the team takes by its own choices counts for this much.
    grenades: float = 1.06  # What a grenade gains over a gun counts for this much.
    # The rest change the scale, by what the average member has.
    medics: float = 0.2  # points of skill at First Aid
    traits: float = 0.09  # points of Alert and Calm
    blasts: float = 0.21  # uses of grenades and the like
    suits: float = 0.09  # A suit's boxes are worth less than others, since they are never healed.


WEIGHTS = Weights()


class Verdict(Term):
    TRIVIAL = "trivial"
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"

    @classmethod
    def of(cls, toll: float) -> "Verdict":
        return list(cls)[bisect_right((0.08, 0.25, 0.5, 0.75), toll)]


class Exposure(NamedTuple):
    """This is what one foe means for one character."""

    traded: float  # They take this much damage in a round by their own choices.
    blow: int  # The foe's attack deals them this much.
    in_reach: bool


class Matchup(NamedTuple):
    foe: Foe
    rounds: float  # Everyone rolls once in each round, until the foe is beaten.
    misses: float  # Each miss in a round gives the GM a Move.
    thrown: float  # The team's grenades could remove this share of the foe, in the same rolls.
    inflicts: bool
    exposures: tuple[Exposure, ...]
    proof: bool  # No plain hit of the team's hurts it, and it has no Eyes to go for.


@frozen(kw_only=True)
class Gauge:
    team: Sequence[Character]
    matchups: Sequence[Matchup]  # They are in the order in which the foes are fought.
    threats: Sequence[float]  # Each foe should deal this much damage.
    toll: float  # The team should lose this share of its unmarked boxes.

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.toll)

    def unhurt_by(self, one: Matchup) -> list[Character]:
        return [who for who, its in zip(self.team, one.exposures, strict=True) if not its.blow]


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


def _nursing(who: Character) -> int:
    """First Aid is worth its risk with a good Mind, and a Hospitalier's reaches further."""
    return max(0, who.traits.mind) * (2 if care_by(who) is Care.HOSPITALIER else 1)


class Scales:
    """Gauge any foes against one team, working out each kind of foe only once."""

    def __init__(self, scene: Scene, team: Iterable[Character] | None = None) -> None:
        self._content = content = scene.content
        self.team = able(present(scene.game) if team is None else team, content)
        self._arms = [(arms(who, content), munitions(who, content)) for who in self.team]
        # A full track is still conscious, so everyone has the point that fells them to spare.
        self._rooms = [room(who) + 1 for who in self.team]
        self._medics = sum(map(_nursing, self.team))
        self._traits = sum(who.traits.alert + who.traits.calm for who in self.team)
        blasts = (arm.item for _, spare in self._arms for arm in spare if size_of(arm.blow.tags))
        self._blasts = sum(min(_MOST_THROWS, item.uses or 0) for item in blasts)
        self._suits = sum(who.augmented for who in self.team)
        self._known: dict[tuple[object, ...], Matchup] = {}

    def of(self, encounter: Encounter) -> Gauge | None:
        return self.gauge(fighting(encounter, self._content), encounter.field)

    def gauge(self, foes: Sequence[Foe], field: str = "standard") -> Gauge | None:
        """Return None if either side has nobody left to fight."""
        if not (foes and self.team):
            return None
        roams = field not in self._content.grids
        matchups = (self._matchup(foe, roams=roams) for foe in foes)
        return self.weigh(sorted(matchups, key=lambda one: one.rounds))

    def weigh(self, order: Sequence[Matchup], by: Weights = WEIGHTS) -> Gauge:
        taken, moves, threats = [0.0] * len(self.team), 0.0, []
        for beaten, one in enumerate(order):
            rounds = one.rounds / (1 + by.grenades * one.thrown)
            # The GM's Moves are shared among the foes that are still up.
            moves += rounds * one.misses / (len(order) - beaten)
            # A foe spends its Moves on those whom it can hurt.
            each = moves / max(1, sum(1 for its in one.exposures if its.blow))
            venom = by.venom if one.inflicts else 0
            dealt = [
                rounds * traded * by.traded + (each * (blow + venom) if blow and in_reach else 0)
                for traded, blow, in_reach in one.exposures
            ]
            taken = [*map(add, taken, dealt)]
            threats.append(sum(dealt))
        help_ = by.medics * self._medics + by.traits * self._traits + by.blasts * self._blasts
        scale = by.scale * exp((by.suits * self._suits - help_) / len(self.team))
        lost = sum(
            boxes * (1 - exp(-scale * (damage / boxes) ** by.power))
            for damage, boxes in zip(taken, self._rooms, strict=True)
        )
        return Gauge(team=self.team, matchups=order, threats=threats, toll=lost / sum(self._rooms))

    def _matchup(self, foe: Foe, *, roams: bool) -> Matchup:
        left = foe.boxes - foe.damage, foe.eyes_lost
        figures = foe.nature, foe.group, foe.armour, foe.attack, foe.shift, foe.source
        key = roams, *left, *figures, tuple(foe.tags), tuple(foe.vulnerable)
        if key not in self._known:
            self._known[key] = self._match(foe, roams=roams)
        return self._known[key]._replace(foe=foe)

    def _match(self, foe: Foe, *, roams: bool) -> Matchup:
        """Off the grids a foe roams, and needs no Shift to reach its victim."""
        content, pairs = self._content, zip(self.team, self._arms, strict=True)
        duels = [Duel(who, weapons, foe, content) for who, (weapons, _) in pairs]
        by_eyes, tactics = team_tactics(duels)
        budget, exposures, thrown = Budget.of(foe.shift), [], 0.0
        for duel, tactic, (_, spare) in zip(duels, tactics, self._arms, strict=True):
            gap = (tactic.blocks if tactic else DETACHED) - duel.threat.reach
            in_reach = roams or gap <= 0 or budget.covers([gap])
            exposures.append(
                Exposure(tactic.suffers if tactic else 0, duel.threat.damage, in_reach)
            )
            if spare and not by_eyes and (throw := Duel(duel.who, spare, foe, content).best()):
                gain = max(0, throw.progress - (tactic.progress if tactic else 0))
                thrown += gain * min(_MOST_THROWS, throw.weapon.uses or 0)
        used = [tactic for tactic in tactics if tactic]
        return Matchup(
            foe=foe,
            rounds=1 / max(pace(tactics), 1 / MOST_ROUNDS),
            misses=sum(tactic.misses for tactic in used) if used else len(duels) / 2,
            thrown=thrown,
            inflicts=any(rule.inflicts for rule in tags.rules_of(foe, content)),
            exposures=tuple(exposures),
            proof=not (by_eyes or any(duel.gets_through for duel in duels)),
        )


def gauge(scene: Scene, encounter: Encounter) -> Gauge | None:
    return Scales(scene).of(encounter)


def _as_foe(creature: Creature) -> Foe:
    return Foe(**asdict(creature, recurse=False), source=creature.id)


def gauge_one(scene: Scene, encounter: Encounter, creature: Creature) -> Gauge | None:
    """Weigh one such foe, alone on the encounter's battlefield."""
    return Scales(scene).gauge([_as_foe(creature)], encounter.field)


def with_more(scene: Scene, encounter: Encounter, creature: Creature, most: int) -> list[Verdict]:
    """Return the verdicts with one such foe added, with two, and so on, if there is a team."""
    scales, foes = Scales(scene), fighting(encounter, scene.content)
    new = _as_foe(creature)
    gauges = (scales.gauge(foes + [new] * count, encounter.field) for count in range(1, most + 1))
    return [found.verdict for found in gauges if found]
