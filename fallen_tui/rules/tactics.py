"""A character's best plain attack on a foe, and what one roll of it comes to on average.

A plain attack uses nothing up: no grenade, device, burst, Hold or choice that costs Ammo.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.foe import EYES, Foe, has_eyes
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.terms import Band
from fallen_tui.rules import dice, tags, track
from fallen_tui.rules.aim import FISTS, foe_weapon, melee_blocks
from fallen_tui.rules.damage import (
    Blow,
    against_character,
    against_foe,
    foe_blow,
    in_every_spelling,
    weapon_blow,
)
from fallen_tui.rules.matching import foe_is, item_is, item_rules
from fallen_tui.rules.modifier import CAP

EXCHANGE, INFLICT = "exchange-violence", "inflict-violence"
AT_THE_EYES = ("go-for-the-eyes", "eviction")
DETACHED = 3  # Blocks from the Target: the farthest from which a shot crosses no Star
ANYWHERE = 9


class Tactic(NamedTuple):
    move: Move
    weapon: Item
    blocks: int  # The character stands this far from the foe.
    progress: float  # A roll removes this share of what is left of the foe.
    misses: float  # This is the chance of a miss.
    suffers: float


class Threat(NamedTuple):
    damage: int
    reach: int


def threat(foe: Foe, who: Character, content: Content) -> Threat:
    weapon = foe_weapon(foe, content)
    reach = ANYWHERE if weapon.attack == "ranged" else melee_blocks(weapon)
    blow = in_every_spelling(foe_blow(foe), content)
    return Threat(against_character(blow, who, content).total, reach)


class Arm(NamedTuple):
    """An arm is a weapon, with what holds for it whatever the foe."""

    item: Item
    blow: Blow
    blocks: int
    penalty: int  # It includes the penalty for its bearer's wounds.


def arms(who: Character, content: Content) -> list[Arm]:
    """Return the weapons that do not run out, or else bare hands."""
    lasting = [item for item in _weapons(who) if item.uses is None]
    return [_arm(who, item, content) for item in lasting or [FISTS]]


def munitions(who: Character, content: Content) -> list[Arm]:
    """Return the weapons that have only so many uses, such as grenades."""
    return [_arm(who, item, content) for item in _weapons(who) if item.uses]


def _weapons(who: Character) -> Iterator[Item]:
    gear = who.gear.values()
    return (item for item in gear if item.is_weapon and item.ready and not item.has("device"))


def _arm(who: Character, item: Item, content: Content) -> Arm:
    rules = item_rules(item, content)
    limits = [rule.within for rule in rules if rule.within]
    limits.append(DETACHED if item.attack == "ranged" else melee_blocks(item))
    blow = in_every_spelling(weapon_blow(who, item, content), content)
    penalty = track.penalty(who.track) + sum(rule.penalty for rule in rules if rule.kind == "gear")
    return Arm(item, blow, min(limits), penalty)


def is_plain(choice: Choice) -> bool:
    return not (choice.ammo < 0 or choice.weapon_tags or "reload" in choice.tags)


@cache
def _chances(modifier: int) -> tuple[float, float, float]:
    """Return the chances of 10+, of 7-9 and of a miss."""
    odds = dice.odds(dice.Throw(added=modifier))
    partial, miss = float(odds[Band.PARTIAL]), float(odds[Band.MISS])
    return 1 - partial - miss, partial, miss


class Duel:
    def __init__(self, who: Character, weapons: list[Arm], foe: Foe, content: Content) -> None:
        self.who, self.foe, self.content = who, foe, content
        self.threat = threat(foe, who, content)
        self._rules = tags.rules_of(foe, content)
        wanted = [rule.needs.weapon for rule in self._rules if rule.needs and rule.kind == "foe"]
        self._arms = [
            arm
            for arm in weapons
            if all(item_is(arm.item, kinds, content) for kinds in wanted if kinds)
        ]
        self._dealt: dict[tuple[str, int], int] = {}

    @property
    def gets_through(self) -> bool:
        """Say whether any of the character's weapons marks a box without a bonus."""
        return any(self._damage(arm, 0) for arm in self._arms)

    def worth(self, choice: Choice, weapon: Item, *, eyes: bool) -> tuple[float, int]:
        """Return the share of the foe that a choice removes, and the damage that it costs."""
        arm = next(arm for arm in self._arms if arm.item is weapon)
        if eyes:
            share = choice.eyes / (EYES - self.foe.eyes_lost)
        else:
            dealt = choice.pierce + (0 if choice.deal is None else self._damage(arm, choice.deal))
            share = dealt / (self.foe.boxes - self.foe.damage)
        struck = 0 if choice.suffer is None else max(0, self.threat.damage + choice.suffer)
        return min(1, share), struck + choice.harm + choice.stress

    def best(self, *, eyes: bool = False, exchanging: bool = False) -> Tactic | None:
        """Pick the tactic that does most for the damage risked, at the foe's Eyes or its boxes."""

        def merit(tactic: Tactic) -> float:
            exposed = 1 if tactic.blocks <= self.threat.reach else 0.5
            risked = tactic.suffers + tactic.misses * self.threat.damage * exposed
            return tactic.progress / (0.5 + risked)

        keys = AT_THE_EYES if eyes else (EXCHANGE,) if exchanging else (INFLICT, EXCHANGE)
        useful = (one for one in self._tactics(keys, eyes=eyes) if one.progress)
        return max(useful, key=merit, default=None)

    def _damage(self, arm: Arm, bonus: int) -> int:
        if (key := (arm.item.id, bonus)) not in self._dealt:
            self._dealt[key] = against_foe(arm.blow.plus(bonus, "by choice"), self.foe).total
        return self._dealt[key]

    def _tactics(self, keys: tuple[str, ...], *, eyes: bool) -> Iterator[Tactic]:
        for move in filter(None, map(self.content.moves.get, keys)):
            if self.who.knows(move) and (has_eyes(self.foe) or not eyes):
                for arm in self._arms:
                    if blocks := self._stand(move, arm):
                        yield self._tactic(move, arm, blocks, eyes=eyes)

    def _stand(self, move: Move, arm: Arm) -> int:
        """Return how many Blocks away the Move is made from, or 0 if not with this weapon."""
        needs, blocks = move.needs, arm.blocks
        if move.attack not in ("any", arm.item.attack):
            return 0
        if move.id == INFLICT and blocks <= self.threat.reach:
            return 0
        if needs:
            if needs.weapon and not item_is(arm.item, needs.weapon, self.content):
                return 0
            if needs.foe and not foe_is(self.foe, needs.foe, self.content):
                return 0
            if needs.answers and arm.item.attack == "ranged":
                blocks = min(blocks, self.threat.reach)
            blocks = min(blocks, needs.within or blocks)
        return 0 if blocks == 1 and arm.item.has("long") else blocks

    def _tactic(self, move: Move, arm: Arm, blocks: int, *, eyes: bool) -> Tactic:
        modifier = arm.penalty + (self.who.traits[move.trait] if move.trait else 0)
        modifier += sum(tags.against(rule, move.id) for rule in self._rules)
        success, partial, miss = _chances(min(CAP, modifier))
        progress = suffers = 0.0
        for chance, outcome in ((success, move.success), (partial, move.partial)):
            offered = [*filter(is_plain, outcome.choices)] or [outcome]
            worths = (self.worth(choice, arm.item, eyes=eyes) for choice in offered)
            share, cost = max(worths, key=appeal)
            progress += chance * share
            suffers += chance * cost
        return Tactic(move, arm.item, blocks, progress, miss, suffers)


def appeal(worth: tuple[float, int]) -> tuple[float, int]:
    """Order choices by what they do for the damage that they cost."""
    share, cost = worth
    return share / (1 + cost), -cost


def team_tactics(duels: list[Duel]) -> tuple[bool, list[Tactic | None]]:
    """Say whether it costs the team less to go for the Eyes, and what each member does."""
    ways = [False, True] if any(has_eyes(duel.foe) for duel in duels) else [False]
    plans = [(eyes, [duel.best(eyes=eyes) for duel in duels]) for eyes in ways]

    def merit(plan: tuple[bool, list[Tactic | None]]) -> float:
        pairs = zip(duels, plan[1], strict=True)
        risked = sum(one.suffers + one.misses * duel.threat.damage for duel, one in pairs if one)
        return pace(plan[1]) / (0.1 * len(duels) + risked)

    return max(plans, key=merit)


def pace(tactics: list[Tactic | None]) -> float:
    return sum(tactic.progress for tactic in tactics if tactic)
