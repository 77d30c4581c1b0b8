"""Seeded fights, played in memory by the program's own rolls, choices, attacks and tracks.

docs/difficulty.md states the policy that both sides follow.
"""

import copy
from random import Random
from statistics import mean
from typing import NamedTuple

from attrs import asdict

import fallen_tui.catalogue  # noqa: F401  (it registers the grids)
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM, Game, Scene
from fallen_tui.play.actions.expiry import gm_moved
from fallen_tui.play.actions.rolls import begin_roll, make_roll
from fallen_tui.play.context import Play
from fallen_tui.play.unread import Unread
from fallen_tui.play.verbs.answers import choose, dismiss
from fallen_tui.play.verbs.attacks import attack
from fallen_tui.rules import creation, needs, tags, track
from fallen_tui.rules.attempt import weapon_breaches
from fallen_tui.rules.difficulty import able, fighting, room
from fallen_tui.rules.prompts import next_prompt, only_a_roll
from fallen_tui.rules.shift import Budget
from fallen_tui.rules.tactics import (
    DETACHED,
    INFLICT,
    Duel,
    appeal,
    arms,
    is_plain,
    pace,
    team_tactics,
    threat,
)

BLOCKS = ["target", "hand", "close", "detached", "removed", "far"]
MOST_ROUNDS = 60  # after which the fight counts as lost


class Result(NamedTuple):
    toll: float  # the share of the team's unmarked boxes that it cost
    fell: float  # someone ended it dying, dead or incapacitated
    lost: float
    rolls: float


def recruits(content, dice, size=4, playbooks=()):
    """New characters as Surprise Me makes them."""
    team = []
    for playbook in playbooks or [""] * size:
        who = creation.enlist(creation.surprise(content, team, dice, playbook), content)
        who.id = f"cleaner{len(team)}"
        team.append(who)
    return team


def foes_of(creatures):
    return [Foe(**copy.deepcopy(asdict(one, recurse=False)), source=one.id) for one in creatures]


def staged(team, foes):
    """A game with copies of both sides on the standard grid, and every foe in view."""
    team, foes = copy.deepcopy(team), [copy.deepcopy(foe) for foe in foes]
    for number, foe in enumerate(foes, 1):
        foe.id, foe.hidden, foe.waiting = f"foe{number}", False, False
    positions = {who.id: "removed" for who in team} | {foe.id: "target" for foe in foes}
    fight = Encounter(id="fight", name="Fight", foes={f.id: f for f in foes}, positions=positions)
    game = Game(characters={who.id: who for who in team}, encounters={"fight": fight})
    game.campaign.encounter = "fight"
    return game


class Fight:
    def __init__(self, content, team, foes, dice):
        self.content, self.dice, self.rolls = content, dice, 0
        self.game = staged(team, foes)
        self.encounter = self.game.encounters["fight"]
        seen = Scene(seat=GM, game=self.game, content=content)
        self.play = Play(
            seat=GM, game=self.game, content=content, dice=dice, seen=seen, unread=Unread(seen),
            today="", files=set(), history=self, intake=None,
        )  # fmt: skip

    def continued(self, *_):
        """Stands in for the undo history, which a simulated fight does not keep."""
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
                self.take_turn(who, target, eyes)
                self.pay_the_gm(who)
        after = sum(room(who) + 1 for who in self.team)
        lost = bool(self.foes)
        return Result(1 - after / before, len(self.team) < len(starters), lost, self.rolls)

    def duel(self, who, foe):
        usable = [arm for arm in arms(who, self.content) if not any(weapon_breaches(who, arm.item))]
        return Duel(who, usable, foe, self.content)

    def pick_target(self, team, foes):
        """The foe that will fall soonest, and whether by its Eyes."""
        plans = [(foe, *team_tactics([self.duel(who, foe) for who in team])) for foe in foes]
        return max(plans, key=lambda plan: pace(plan[2]))[:2]

    def distance(self, who):
        return BLOCKS.index(self.encounter.positions[who.id])

    def put(self, who, blocks):
        self.encounter.positions[who.id] = BLOCKS[blocks]

    def take_turn(self, who, foe, eyes):
        duel = self.duel(who, foe)
        tactic, here = duel.best(eyes=eyes), self.distance(who)
        wanted = tactic.blocks if tactic else DETACHED
        here += (wanted > here) - (wanted < here)
        self.put(who, here)
        if tactic and tactic.move.id == INFLICT and here <= duel.threat.reach:
            tactic = duel.best(exchanging=True)
        if tactic is None or here > tactic.blocks:
            return
        self.rolls += 1
        weapon = tactic.weapon if tactic.weapon.id else None
        make_roll(self.play, begin_roll(self.play, who, tactic.move, foe, weapon))
        if prompt := who.prompts.get("choice"):
            self.pick_choice(duel, tactic, prompt, eyes)
        self.answer_the_rest(who)

    def pick_choice(self, duel, tactic, prompt, eyes):
        """The best plain one. Among equals any will do, if its price is a real one."""
        involved = needs.Involved(who=duel.who, foe=duel.foe, weapon=tactic.weapon)

        def merit(number):
            choice = prompt.choices[number - 1]
            allowed = not needs.of_choice(self.play, tactic.move, choice, involved)
            worth = duel.worth(choice, tactic.weapon, eyes=eyes)
            return is_plain(choice), allowed, appeal(worth), self.dice.random()

        choose.function(
            self.play, duel.who, max(range(1, len(prompt.choices) + 1), key=merit), prompt=prompt
        )

    def answer_the_rest(self, who):
        """The first choice of each, but a weapon's optional mishaps are let pass."""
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
        while self.game.campaign.owed and (team := self.team) and (foes := self.foes):
            foe = self.dice.choice(foes)
            team.sort(key=lambda who: (not who.tag(tags.ATTENTION), who is not roller))
            self.gm_move(foe, team)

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


def simulate(content, foes, fights, seed, team=None):
    """The mean of that many fights. With no team given, each has four new characters."""
    dice = Random(seed)
    results = [
        Fight(content, team or recruits(content, dice), foes, dice).run() for _ in range(fights)
    ]
    return Result(*map(mean, zip(*results, strict=True)))
