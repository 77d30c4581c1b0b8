"""Seeded fights, played in memory by the program's own rolls, choices, attacks and tracks.

docs/difficulty.md states the policy that both sides follow.
"""

import copy
import pickle
from random import Random
from statistics import mean
from typing import NamedTuple

from attrs import asdict, evolve

import fallen_tui.catalogue  # noqa: F401  (it registers the grids)
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM, Game, Scene
from fallen_tui.model.terms import Blast, Care
from fallen_tui.play.actions.damage import explode
from fallen_tui.play.actions.expiry import gm_moved
from fallen_tui.play.actions.rolls import begin_roll, make_roll
from fallen_tui.play.actions.tags import lose_tag
from fallen_tui.play.context import Play
from fallen_tui.play.unread import Unread
from fallen_tui.play.verbs.answers import choose, dismiss
from fallen_tui.play.verbs.attacks import attack
from fallen_tui.rules import attempt, charges, healing, needs, tags, track
from fallen_tui.rules.blasts import blast_blow
from fallen_tui.rules.damage import against_foe
from fallen_tui.rules.difficulty import able, fighting, room
from fallen_tui.rules.load import unsteadies
from fallen_tui.rules.prompts import next_prompt, only_a_roll
from fallen_tui.rules.shift import Budget
from fallen_tui.rules.tactics import (
    DETACHED,
    INFLICT,
    Duel,
    arms,
    munitions,
    pace,
    team_tactics,
    threat,
)

BLOCKS = ["target", "hand", "close", "detached", "removed", "far"]
MOST_ROUNDS = 60  # after which the fight counts as lost
# A blast on the Target catches whoever stands within this many Blocks.
BLAST_BLOCKS = {Blast.SAOE: 1, Blast.AOE: 2, Blast.LAOE: 3, Blast.VAOE: 4}
# A player weighs each price of a choice as this much damage.
AMMO, SETBACK, RUINOUS = 0.15, 0.4, 9


class Result(NamedTuple):
    toll: float  # the share of the team's unmarked boxes that it cost
    fell: float  # someone ended it dying, dead or incapacitated
    lost: float
    rolls: float


def foes_of(creatures):
    return [Foe(**copy.deepcopy(asdict(one, recurse=False)), source=one.id) for one in creatures]


def _copied(thing):
    return pickle.loads(pickle.dumps(thing))


def staged(team, foes):
    """Return a game with copies of both sides on the standard grid, and every foe in view."""
    team, foes = _copied(team), [_copied(foe) for foe in foes]
    for number, foe in enumerate(foes, 1):
        foe.id, foe.hidden, foe.waiting = f"foe{number}", False, False
    positions = {who.id: "removed" for who in team} | {foe.id: "target" for foe in foes}
    fight = Encounter(id="fight", name="Fight", foes={f.id: f for f in foes}, positions=positions)
    game = Game(characters={who.id: who for who in team}, encounters={"fight": fight})
    game.campaign.encounter = "fight"
    return game


class _SilentPlay(Play):
    def say(self, *_, **__):
        """Nobody reads a simulated fight."""


class Fight:
    def __init__(self, content, team, foes, dice):
        known = {key for who in team for key in who.moves}
        moves = {key: move for key, move in content.moves.items() if move.basic or key in known}
        self.content, self.dice, self.rolls = evolve(content, moves=moves), dice, 0
        self.game = staged(team, foes)
        self.encounter = self.game.encounters["fight"]
        seen = Scene(seat=GM, game=self.game, content=self.content)
        self.play = _SilentPlay(
            seat=GM, game=self.game, content=self.content, dice=dice, seen=seen,
            unread=Unread(seen), today="", files=set(), history=self, intake=None,
        )  # fmt: skip

    def continued(self, *_):
        """Stand in for the undo history, which a simulated fight does not keep."""
        return ""

    @property
    def team(self):
        return able(self.game.characters.values(), self.content)

    @property
    def foes(self):
        return fighting(self.encounter, self.content)

    def run(self):
        starters = self.team
        before = sum(room(who) + 1 for who in starters)
        target = eyes = None
        for who in starters * MOST_ROUNDS:
            team, foes = self.team, self.foes
            if not (team and foes):
                break
            if target is None or target.state != "up":
                target, eyes = self.pick_target(team, foes)
            if any(one is who for one in team):
                if not self.give_first_aid(who, team):
                    self.take_turn(who, target, eyes)
                self.pay_the_gm(who)
        after = sum(room(who) + 1 for who in self.team)
        lost = bool(self.foes)
        return Result(1 - after / before, len(self.team) < len(starters), lost, self.rolls)

    def duel(self, who, foe, weapons=arms):
        def usable(arm):
            size = charges.size_of(arm.blow.tags)
            places = (self.distance(one) for one in self.game.characters.values() if one is not who)
            safe = not size or min([arm.blocks, *places]) > BLAST_BLOCKS[size]
            return safe and not any(attempt.weapon_breaches(who, arm.item))

        return Duel(who, [*filter(usable, weapons(who, self.content))], foe, self.content)

    def pick_target(self, team, foes):
        """Return the foe that will fall soonest, and whether by its Eyes."""
        plans = [(foe, *team_tactics([self.duel(who, foe) for who in team])) for foe in foes]
        return max(plans, key=lambda plan: pace(plan[2]))[:2]

    def distance(self, who):
        return BLOCKS.index(self.encounter.positions[who.id])

    def put(self, who, blocks):
        """Whoever moves, or is Shifted, leaves their Cover behind."""
        if blocks != self.distance(who) and who.tag("cover"):
            lose_tag(self.play, who, "cover")
        self.encounter.positions[who.id] = BLOCKS[blocks]

    def roll(self, who, move, at=None, weapon=None):
        """Spend Advantage, and the Hold from Cover while in it."""
        plain = begin_roll(self.play, who, move, at, weapon)
        if who.tag("cover") or (plain.foe and plain.foe.advantage):
            chosen = (term for term in attempt.terms(self.play, plain) if term.chosen)
            use = [term.key for term in chosen if who.tag("cover") or term.hold is None]
            plain = evolve(plain, use=use)
        self.rolls += 1
        make_roll(self.play, plain)

    def modifier(self, who, move, at=None):
        return attempt.total(self.play, attempt.attempt_at(self.play, who, move, at)).modifier

    def give_first_aid(self, who, team):
        """Whoever would roll at +1 treats a wound that slows someone. Say whether they did."""
        move, care = self.content.moves["first-aid"], healing.care_by(who, Care.FIRST_AID)

        def wound_of(patient):
            return healing.most_urgent(patient.track, care)

        def treatable(one):
            if not (track.penalty(one.track) and wound_of(one)):
                return False
            out_of_reach = needs.of_teamwork(self.play, who, move, one)
            return not (out_of_reach or healing.obstacle(wound_of(one), care))

        patients = [*filter(treatable, team)] if who.traits[move.trait] > 0 else []
        if not patients or self.modifier(who, move, patient := min(patients, key=room)) < 1:
            return False
        size = wound_of(patient).size
        self.roll(who, move, patient)
        self.pick(who, lambda one: min(one.heal, size) - self.price(who, one, 2))
        return True

    def wants_cover(self, who, weapon):
        """Cover is worth a roll to brace a gun that kicks, or to hide behind fitter teammates."""
        if who.tag("cover"):
            return False
        hurt = track.penalty(who.track)
        others = (one for one in self.team if not one.tag("cover"))
        hides = hurt and any(track.penalty(one.track) > hurt for one in others)
        if not (hides or unsteadies(who, weapon, auto=False)):
            return False
        return self.modifier(who, self.content.moves["take-cover"]) >= (0 if hides else 1)

    def caught_with(self, foe):
        return [one for one in self.foes if one is not foe and one.side == foe.side]

    def best_attack(self, who, foe, eyes):
        """Use up a grenade, or the like, when it does clearly more than a lasting weapon."""
        duel = self.duel(who, foe)
        tactic = duel.best(eyes=eyes)
        spare = self.duel(who, foe, munitions) if munitions(who, self.content) else None
        if spare and not eyes and (thrown := spare.best()):
            blow = next(
                arm.blow for arm in munitions(who, self.content) if arm.item is thrown.weapon
            )
            others = self.caught_with(foe) if charges.size_of(blow.tags) else []
            splash = sum(min(1, against_foe(blow, one).total / one.boxes) for one in others)
            if thrown.progress + (1 - thrown.misses) * splash > (tactic.progress if tactic else 0):
                return spare, thrown
        return duel, tactic

    def take_turn(self, who, foe, eyes):
        (duel, tactic), here = self.best_attack(who, foe, eyes), self.distance(who)
        wanted = tactic.blocks if tactic else DETACHED
        here += (wanted > here) - (wanted < here)
        self.put(who, here)
        size = tactic and charges.size_of(tactic.weapon.tags)
        if size and here <= BLAST_BLOCKS[size]:
            return
        if tactic and tactic.move.id == INFLICT and here <= duel.threat.reach:
            tactic = duel.best(exchanging=True)
        if tactic is None or here > tactic.blocks:
            return
        if here == wanted and self.wants_cover(who, tactic.weapon):
            self.roll(who, self.content.moves["take-cover"])
            self.pick(who, lambda one: -self.price(who, one, duel.threat.damage))
            return
        self.roll(who, tactic.move, foe, tactic.weapon if tactic.weapon.id else None)
        self.pick_strike(duel, tactic, eyes)
        if loose := self.encounter.blasts.pop(who.id, None):
            blow = blast_blow(loose.size, loose.harm, loose.stress, loose.tags)
            explode(self.play, self.caught_with(foe), blow)

    def pick_strike(self, duel, tactic, eyes):
        """A choice is worth the damage that the rolls which it saves would have risked."""
        who = duel.who
        involved = needs.Involved(who=who, foe=duel.foe, weapon=tactic.weapon)
        risk = max(0.5, tactic.suffers + tactic.misses * duel.threat.damage)

        def merit(choice):
            share, cost = duel.worth(choice, tactic.weapon, eyes=eyes)
            if needs.of_choice(self.play, tactic.move, choice, involved):
                cost += RUINOUS
            return (
                risk * share / tactic.progress - cost - self.price(who, choice, duel.threat.damage)
            )

        self.pick(who, merit)

    def price(self, who, choice, blow):
        """A second Attract Attention gives the GM a Move. The last Ammo is kept for reloading."""
        ammo = -choice.ammo + ("reload" in choice.tags)
        if (
            choice.weapon_tags
            or (ammo > 0 and who.ammo <= ammo)
            or who.resources < -choice.resources
        ):
            return RUINOUS
        price = AMMO * (ammo - choice.resources) + SETBACK * (choice.rift - choice.forward)
        for name in choice.tags:
            if name != tags.ATTENTION:
                price += AMMO if name in ("busy", "reload") else SETBACK
            elif any(one.tag(name) for one in self.game.characters.values()):
                price += max(blow, 1)
            else:
                price += SETBACK if track.penalty(who.track) else 0
        return price

    def pick(self, who, merit):
        if prompt := who.prompts.get("choice"):
            best = max(enumerate(prompt.choices, 1), key=lambda pair: merit(pair[1]))
            choose.function(self.play, who, best[0], prompt=prompt)
        self.answer_the_rest(who)

    def answer_the_rest(self, who):
        """Take the first choice of each, but let a weapon's optional mishaps pass."""
        while prompt := next_prompt(who):
            owed = prompt.choices and only_a_roll(prompt.choices[0], self.content)
            mishap = prompt.id in self.content.tags and not owed
            full = prompt.id.startswith("stage-") and not _has_free_box(who)
            if mishap or full or not prompt.choices or track.state(who.track) != "up":
                dismiss.function(self.play, who, prompt=prompt)
            else:
                choose.function(self.play, who, 1, prompt=prompt)

    def pay_the_gm(self, roller):
        """Every Move that the GM is owed is an attack, by any foe that is still up."""

        def shelter(who):
            return not who.tag(tags.ATTENTION), bool(who.tag("cover")), who is not roller

        while self.game.campaign.owed and (team := self.team) and (foes := self.foes):
            self.gm_move(self.dice.choice(foes), sorted(team, key=shelter))

    def gm_move(self, foe, victims):
        """Shift the first victim who can be brought within reach, or else close in."""
        budget = Budget.of(foe.shift)
        for who in victims:
            damage, reach = threat(foe, who, self.content)
            gap = max(0, self.distance(who) - reach)
            if damage and (not gap or budget.covers([gap])):
                self.put(who, self.distance(who) - gap)
                attack.function(self.play, foe, who)
                self.answer_the_rest(who)
                return
        for who in victims[:2]:
            steps = [n for n in range(1, self.distance(who)) if budget.covers([n])]
            self.put(who, self.distance(who) - max(steps, default=0))
        gm_moved(self.play)


def _has_free_box(who):
    return any(box.part == "main" and box not in who.track.marks for box in track.boxes(who))


def simulate(content, team, foes, fights, seed):
    """Return the mean of that many fights."""
    dice = Random(seed)
    results = [Fight(content, team, foes, dice).run() for _ in range(fights)]
    return Result(*map(mean, zip(*results, strict=True)))
