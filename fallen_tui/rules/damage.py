"""What a blow comes to, from the weapon to the weaknesses and armour of whoever takes it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve, frozen

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.foe import DAMAGE, Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.prompt import Situation
from fallen_tui.model.terms import Blast, Damage
from fallen_tui.model.text import slug
from fallen_tui.model.track import Injury
from fallen_tui.rules import charges
from fallen_tui.rules.tags import borne, rule_for

_WRITTEN = re.compile(r"\s*vulnerab(?:le|ility)\b[\s:(-]*(?:to\b)?(.*)", re.IGNORECASE | re.DOTALL)
_BEFORE = re.compile(r"(.+?)[\s-]vulnerab(?:le|ility)\s*", re.IGNORECASE)
ANYTHING = ""


def weaknesses_in(tag: str) -> list[str]:
    """Return what the tag makes its bearer Vulnerable to. Alone, the word stands for anything."""
    found = _WRITTEN.fullmatch(tag) or _BEFORE.fullmatch(tag)
    if found is None:
        return []
    names = re.split(r"[,/]|\b(?:and|or)\b", re.sub(r"(?i)\bdamage\b", "", found[1]))
    return [name for part in names if (name := part.strip(" ().:-"))] or [ANYTHING]


def weaknesses(tags: Iterable[str]) -> list[str]:
    return [name for tag in tags for name in weaknesses_in(tag)]


@frozen(kw_only=True)
class Blow:
    harm: int = 0
    stress: int = 0
    tags: frozenset[str] = frozenset()
    raw: bool = False
    bonuses: tuple[tuple[int, str], ...] = ()  # Each adds to the blow's main kind of damage.

    def plus(self, amount: int, reason: str) -> "Blow":
        return evolve(self, bonuses=(*self.bonuses, (amount, reason))) if amount else self

    def summed(self) -> "Blow":
        bonus = sum(amount for amount, _ in self.bonuses)
        if self.main is Damage.STRESS:
            return evolve(self, stress=max(0, self.stress + bonus), bonuses=())
        return evolve(self, harm=max(0, self.harm + bonus), bonuses=())

    @property
    def main(self) -> Damage:
        return Damage.STRESS if self.stress and not self.harm else Damage.HARM


def blow_of(kind: Damage, amount: int, *, raw: bool = False) -> Blow:
    return Blow(harm=amount, raw=raw) if kind is Damage.HARM else Blow(stress=amount, raw=raw)


class Reckoning(NamedTuple):
    harm: int
    stress: int
    start: str
    steps: str  # what raised or lowered it, such as `-1 armour`

    @property
    def working(self) -> str:
        return self.steps and f"{self.start} {self.steps}"

    @property
    def total(self) -> int:
        return self.harm + self.stress

    @property
    def points(self) -> list[Injury]:
        return [Injury.HARM] * self.harm + [Injury.STRESS] * self.stress

    def shared(self, most: int) -> list[Blow]:
        """Deal the points out one at a time, into no more than this many blows."""
        shares = (self.points[first::most] for first in range(min(most, self.total)))
        return [
            Blow(harm=share.count(Injury.HARM), stress=share.count(Injury.STRESS), raw=True)
            for share in shares
        ]

    def __str__(self) -> str:
        amount = describe(self.harm, self.stress) or "no damage"
        return f"{amount} ({self.working})" if self.working else amount


def describe(harm: int, stress: int) -> str:
    return " and ".join(f"{n} {kind}" for n, kind in ((harm, "Harm"), (stress, "Stress")) if n)


def armour(character: Character) -> int:
    """Only the best armour that is worn and unbroken counts, since layers do not add up."""
    return max((item.armour for item in character.gear.values() if item.ready), default=0)


def weapon_blow(character: Character, weapon: Item | None, content: Content) -> Blow:
    """With no weapon, a Cleaner's fists deal 1 Harm."""
    weapon = weapon or Item(name="Fists", harm=1)
    blow = Blow(harm=weapon.harm, stress=weapon.stress, tags=frozenset(map(slug, weapon.tags)))
    if weapon.attack == "melee" and weapon.harm:
        for move in filter(None, map(content.moves.get, character.moves)):
            blow = blow.plus(move.melee_harm, move.name)
    return blow


def foe_blow(foe: Foe, bonus: int = 0) -> Blow:
    written = DAMAGE.fullmatch(foe.attack)
    assert written
    harm, stress = (int(part or 0) for part in written.groups())
    blow = Blow(harm=harm, stress=stress, tags=frozenset(map(slug, foe.tags)))
    return blow.plus(foe.group.steps if foe.group else 0, "group").plus(bonus, "GM's call")


def _armour_steps(rating: int, blow: Blow) -> list[tuple[int, str]]:
    """AP and carbon change a rating, so without armour they do nothing."""
    steps = [(-rating, "armour")]
    if "ap" in blow.tags:
        steps.append((1, "piercing"))
    if "carbon" in blow.tags:
        steps.append((-1, "carbon"))
    return steps if rating else []


def _working(blow: Blow, steps: list[tuple[int, str]]) -> tuple[str, str]:
    start = describe(blow.harm, blow.stress) if blow.harm and blow.stress else None
    parts = [f"{'+' if amount > 0 else '-'}{abs(amount)} {why}" for amount, why in steps]
    return start or str(blow.harm + blow.stress), " ".join(parts)


def _weakness(blow: Blow, names: list[str]) -> str | None:
    """Return the first weakness that the blow plays on. Several do not add up."""
    kinds = {kind for kind, n in (("harm", blow.harm), ("stress", blow.stress)) if n}
    fitting = (name for name in names if name == ANYTHING or slug(name) in blow.tags | kinds)
    return next(fitting, None) if kinds else None


def _vulnerable(name: str) -> tuple[int, str]:
    return 1, f"vulnerable to {name}" if name else "vulnerable"


def against_character(blow: Blow, character: Character, content: Content) -> Reckoning:
    steps, whole = list(blow.bonuses), blow.summed()
    dealt = {Damage.HARM: whole.harm, Damage.STRESS: whole.stress}
    if not blow.raw:
        if (weak := _weakness(blow, weaknesses(tag.name for tag in character.tags))) is not None:
            dealt[Damage.STRESS if slug(weak) == Damage.STRESS else blow.main] += 1
            steps.append(_vulnerable(weak))
        if dealt[Damage.HARM]:
            stopped = _armour_steps(armour(character), blow)
            dealt[Damage.HARM] = max(0, dealt[Damage.HARM] + sum(n for n, _ in stopped))
            steps += stopped
        for tag, rule in borne(character, content):
            if rule.extra and not tag.extra_over and dealt[rule.extra]:
                dealt[rule.extra] += 1
                steps.append((1, rule.name))
    return Reckoning(dealt[Damage.HARM], dealt[Damage.STRESS], *_working(blow, steps))


def foe_weaknesses(foe: Foe) -> list[str]:
    return [*filter(None, foe.vulnerable), *weaknesses(foe.tags)]


def against_foe(blow: Blow, foe: Foe) -> Reckoning:
    """A foe has one row of boxes, and armour against both kinds of damage."""
    steps = list(blow.bonuses)
    if not blow.raw:
        if (weak := _weakness(blow, foe_weaknesses(foe))) is not None:
            steps.append(_vulnerable(weak))
        if foe.group and not blow.tags & set(Blast):
            steps.append((-foe.group.steps, "group"))
        if not blow.tags & {"electric", "electrical", "emp"}:
            steps += _armour_steps(foe.armour, blow)
    total = max(0, blow.harm + blow.stress + sum(amount for amount, _ in steps))
    stress = total if blow.main is Damage.STRESS else min(total, blow.stress)
    return Reckoning(total - stress, stress, *_working(blow, steps))


def attack_blow(
    who: Character, weapon: Item | None, situation: Situation, bonus: int, content: Content
) -> tuple[Blow, Blast | None]:
    """Return the blow, and the size of its blast if it has one."""
    blow = weapon_blow(who, weapon, content)
    move = content.moves.get(situation.move)
    size = (move and move.blast) or charges.size_of(blow.tags)
    if situation.fire:
        blow = blow.plus(1, situation.fire)
    if situation.doubles and "puncture" in blow.tags:
        blow = blow.plus(1, "Puncture")
    blow = blow.plus(bonus, "by choice")
    # A group's size is no protection from a blast, nor from automatic fire.
    if size or situation.fire == "auto":
        blow = evolve(blow, tags=blow.tags | {size or Blast.SAOE})
    return blow, size


def in_every_spelling(blow: Blow, content: Content) -> Blow:
    """Add each tag's other names, so that a foe's weakness is found under any of them."""
    known = [rule for name in blow.tags if (rule := rule_for(name, content))]
    spellings = {slug(name) for rule in known for name in (rule.id, *rule.aliases)}
    return evolve(blow, tags=blow.tags | spellings)
