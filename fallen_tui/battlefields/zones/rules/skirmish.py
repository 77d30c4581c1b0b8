"""Skirmish zones: ranges, contact, stances, and what a turn may hold."""

from typing import Literal

from attrs import evolve, frozen

from fallen_tui.battlefields.shared.rules.chart import ratings
from fallen_tui.battlefields.shared.state import Cover
from fallen_tui.battlefields.zones.rules import objectives
from fallen_tui.battlefields.zones.rules.rated import RatedField
from fallen_tui.battlefields.zones.state import Posture, Skirmish, Stance, Turn
from fallen_tui.model.game import GM
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.terms import Term
from fallen_tui.model.text import counted
from fallen_tui.rules.battlefield import OFF_THE_BOARD, Event, Range
from fallen_tui.rules.damage import Blow
from fallen_tui.rules.matching import item_tags


def quick_left(turn: Turn) -> int:
    return (1 if turn.short else 2) - turn.quick


def moves_left(turn: Turn) -> int:
    return (0 if turn.short else 1) + turn.boosts - turn.moves


def left(turn: Turn) -> str:
    quick = max(0, quick_left(turn))
    actions = "2 quick actions or 1 full," if quick == 2 else counted(quick, "quick action")
    return f"{actions} and {counted(max(0, moves_left(turn)), 'move')}"


def plan_words(trigger: str, action: str) -> str:
    return ", ".join(filter(None, [trigger and f'when "{trigger}"', action and f'then "{action}"']))


def stance_words(posture: Posture) -> str:
    """Return what follows the holder's name, such as `is Braced`."""
    plan = plan_words(posture.trigger, posture.action)
    return {
        Stance.NONE: "holds no stance",
        Stance.OVERWATCH: "is on Overwatch",
        Stance.BRACED: "is Braced",
        Stance.PREPARED: f"is Prepared: {plan}" if plan else "is Prepared",
    }[posture.stance]


def overspent(turn: Turn, *, quick: int = 0, moves: int = 0) -> list[str]:
    braced = " After being Braced, a turn is one quick action." if turn.short else ""
    if quick and quick > quick_left(turn):
        return [f"That is over the turn's actions ({left(turn)} left).{braced}"]
    if moves and moves > moves_left(turn):
        cost = counted(moves, "move")
        return [f"That takes {cost} ({left(turn)} left). Boost buys another move.{braced}"]
    return []


Attack = Literal["ranged", "melee", "tech"]
ATTACKS: tuple[Attack, ...] = ("ranged", "melee", "tech")
COVER = {Cover.NONE: 0, Cover.SOFT: 1, Cover.HARD: 2}
SHOOT = "inflict-violence"
OVERWATCH_PROMPT = "overwatch"


class Distance(Term):
    ENGAGED = "engaged"
    NEAR = "near"
    FAR = "far"

    def covers(self, other: "Distance") -> bool:
        return list(Distance).index(self) >= list(Distance).index(other)


@frozen
class Difficulty:
    reasons: tuple[tuple[int, str], ...]

    @property
    def total(self) -> int:
        return sum(amount for amount, _ in self.reasons)

    def __str__(self) -> str:
        working = ", ".join(f"{amount} for {why}" for amount, why in self.reasons)
        return f"Difficulty {self.total}" + (f" ({working})" if working else "")


def halved(amount: int) -> int:
    return (amount + 1) // 2


class SkirmishField(RatedField):
    """A skirmish builds on rated zones, since its zones may carry ratings too."""

    @property
    def skirmish(self) -> Skirmish:
        return self.encounter.section(Skirmish) or Skirmish()

    def lay_out(self) -> None:
        super().lay_out()
        self.encounter.keep(self.skirmish)

    def has_ratings(self) -> bool:
        zones, links = self.chart.zones.values(), self.chart.links
        return any(map(ratings, zones)) or any(link.border for link in links)

    def size_objections(self, terrain: int) -> list[str]:
        return []

    def misfits(self) -> list[str]:
        placed = (one for one in self.skirmish.objectives.values() if one.zone)
        return [one.zone_lost_note for one in placed if one.zone not in self.places()]

    def posture(self, token: str) -> Posture:
        """The result is only to be read. `take_posture` gives one to change."""
        return self.skirmish.postures.get(token, Posture())

    def take_posture(self, token: str) -> Posture:
        self.lay_out()
        return self.skirmish.postures.setdefault(token, Posture())

    def contacts(self, token: str) -> list[str]:
        """Return the tokens in contact with this one that are still standing."""
        pairs = (pair for pair in self.skirmish.contacts if pair.touches({token}))
        return [
            other
            for other in (pair.partner(token) for pair in pairs)
            if self.standing(other) and self.position(other) == self.position(token)
        ]

    def engaged_with(self, token: str) -> list[str]:
        return [other for other in self.contacts(token) if other in self.enemies(token)]

    def distance(self, token: str, other: str) -> Distance:
        if other in self.contacts(token):
            return Distance.ENGAGED
        start, end = self.position(token) or "", self.position(other) or ""
        return Distance.NEAR if start == end or self.chart.link(start, end) else Distance.FAR

    def difficulty(self, token: str, target: str, attack: Attack = "ranged") -> Difficulty:
        reasons, zone = [], self.zone_of(target)
        if attack == "ranged":
            if zone and zone.id != self.position(token) and COVER[zone.cover]:
                reasons.append((COVER[zone.cover], f"{zone.cover} cover"))
            if self.engaged_with(token):
                reasons.append((1, "shooting while Engaged"))
        if self.posture(target).stance is Stance.BRACED:
            reasons.append((1, "a Braced target"))
        return Difficulty(tuple(reasons))

    def reach(self, weapon: Item | None) -> Distance:
        """A ranged weapon that does not say how far it reaches is taken to reach Far."""
        marks = set(item_tags(weapon, self.scene.content)) if weapon else {"far"}
        if "engaged" in marks or (weapon and weapon.attack == "melee"):
            return Distance.ENGAGED
        near = "far" not in marks and marks & {"near", "short", "thrown"}
        return Distance.NEAR if near else Distance.FAR

    def beyond(self, token: str, other: str, blocks: int) -> str:
        """Hand stands for Engaged, and anything short of Removed for Near."""
        if self.position(token) is None or self.position(other) is None:
            return ""
        most = Distance.ENGAGED if blocks <= 1 else Distance.NEAR if blocks <= 3 else Distance.FAR
        distance = self.distance(token, other)
        return "" if most.covers(distance) else f"at {most.label}, not at {distance.label}"

    def shelter(self, token: str, target: str, weapon: Item) -> str:
        found = self.difficulty(token, target, weapon.attack)
        return str(found) if found.total else ""

    def range(self, token: str, other: str, weapon: Item | None = None) -> Range:
        if self.position(token) is None or self.position(other) is None:
            return OFF_THE_BOARD
        distance, reach = self.distance(token, other), self.reach(weapon)
        difficulty = self.difficulty(token, other, weapon.attack if weapon else "ranged")
        short = f"{weapon.name if weapon else 'That'} reaches {reach.label}"
        return Range(
            text=f"{distance.label}, {difficulty}",
            modifier=-difficulty.total,
            cause=" and ".join(why for _, why in difficulty.reasons) or "Difficulty",
            warnings=() if reach.covers(distance) else (f"{short}, not {distance.label}.",),
            facts={"band": distance.value, "difficulty": difficulty.total},
        )

    def softened(self, token: str, blow: Blow) -> Blow:
        if blow.raw or self.posture(token).stance is not Stance.BRACED:
            return blow
        main = (blow.harm or blow.stress) + sum(amount for amount, _ in blow.bonuses)
        blow = evolve(blow, stress=halved(blow.stress)) if blow.harm else blow
        return blow.plus(-(max(0, main) // 2), "Braced")

    def turn_of(self, token: str) -> Turn | None:
        turn = self.skirmish.turn
        return turn if turn and turn.who == token else None

    def waiting(self) -> list[str]:
        """Return the tokens that have not had a turn this round. Hidden foes hold nobody up."""
        return [
            token
            for token in self.fighters()
            if self.posture(token).acted != self.encounter.round and not self.hidden(token)
        ]

    def up_next(self) -> list[str]:
        """The other side is next, for as long as it has anyone left to act."""
        everyone = [token for token in self.fighters() if not self.hidden(token)]
        waiting, turn = self.waiting() or everyone, self.skirmish.turn
        return [token for token in waiting if turn and self.hostile(turn.who, token)] or waiting

    def overspent(self, token: str, *, quick: int = 0, moves: int = 0) -> list[str]:
        """Nothing is counted until the first turn begins, so that the GM can set the scene."""
        if turn := self.turn_of(token):
            return overspent(turn, quick=quick, moves=moves)
        running = self.skirmish.turn
        # To a player, the turn of a foe that is out of sight is no turn at all.
        unseen = running and (self.hidden(running.who) or not self.present(running.who))
        known = running and (self.scene.seat == GM or not unseen)
        if known and token not in self.encounter.markers:
            return [f"It is not {self.scene.name_of(token)}'s turn."]
        return []

    def spend(self, token: str, *, quick: int = 0, moves: int = 0) -> None:
        if turn := self.turn_of(token):
            turn.quick += quick
            turn.moves += moves

    def _reacting(self, token: str) -> bool:
        """Outside their turn, a stance allows one attack."""
        posture = self.posture(token)
        waiting = posture.stance in (Stance.OVERWATCH, Stance.PREPARED) and not posture.reacted
        return posture.readied or (waiting and not self.turn_of(token))

    def attack_objections(self, token: str) -> list[str]:
        return [] if self._reacting(token) else self.overspent(token, quick=1)

    def count_attack(self, token: str) -> None:
        if self._reacting(token):
            posture = self.take_posture(token)
            posture.reacted, posture.readied, posture.sights = True, False, ""
        elif turn := self.turn_of(token):
            turn.quick += 1
            turn.rolls += 1

    def end_round(self) -> list[Event]:
        objectives.count_round(self, self.skirmish.objectives.values())
        return [*self._settle(), *super().end_round()]

    def _settle(self) -> list[Event]:
        return objectives.settle(self, self.skirmish.objectives.values())

    def _way_to(self, token: str, place: str) -> list[str]:
        here = self.position(token)
        return (self.way(here, place) or [here, place]) if here else [place]

    def objections(self, token: str, place: str, *, crossing: bool = False) -> list[str]:
        moves = len(self._way_to(token, place)) - 1
        spent = self.overspent(token, moves=moves) if moves else []
        return [*super().objections(token, place, crossing=crossing), *spent]

    def move(self, token: str, place: str) -> list[Event]:
        way = self._way_to(token, place)
        self.spend(token, moves=len(way) - 1)
        self.place(token, place)
        return self._after_going(token, way)

    def travel(self, tokens: list[str], stages: list[tuple[str, int]]) -> list[Event]:
        way = [self.position(tokens[0]) or "", *(place for place, _ in stages)]
        news = super().travel(tokens, stages)
        for token in tokens if way[-1] != way[0] else ():
            news += self._after_going(token, way)
        return news

    def _after_going(self, token: str, way: list[str]) -> list[Event]:
        news = []
        for watcher in self.fighters() if len(way) > 1 else ():
            if zone := self.zone_of(watcher):
                cause = f"{'leaves' if zone.id == way[0] else 'enters'} {zone.name}"
                news += self.provoke(watcher, token, cause) if zone.id in way else []
        return news + self._settle()

    def provoke(self, watcher: str, mover: str, cause: str) -> list[Event]:
        """The watcher shoots, if they are on Overwatch with a reaction to spend."""
        posture, round_ = self.posture(watcher), self.encounter.round
        ready = posture.stance is Stance.OVERWATCH and not posture.reacted
        if not ready or posture.fired == round_ or mover not in self.enemies(watcher):
            return []
        posture.reacted, posture.readied, posture.fired = True, True, round_
        posture.sights = mover if watcher in self.encounter.foes else ""
        name, target = self.scene.name_of(watcher), self.scene.name_of(mover)
        text = f"Overwatch: {target} {cause}, and {name} shoots."
        prompt = Prompt(
            id=OVERWATCH_PROMPT,
            text=text,
            choices=[Choice(text=f"Shoot {target}", roll=SHOOT)],
            situation=Situation(foe=mover),
        )
        return [Event(text, (watcher, mover), prompt)]

    def break_contact(self, token: str) -> None:
        self.skirmish.contacts = [p for p in self.skirmish.contacts if not p.touches({token})]

    def place(self, token: str, place: str | None = None) -> None:
        before = self.position(token)
        super().place(token, place)
        if self.position(token) != before:
            self.break_contact(token)

    def remove(self, token: str) -> None:
        super().remove(token)
        if before := self.encounter.section(Skirmish):
            self.encounter.keep(evolve(before.without({token}), objectives=before.objectives))
