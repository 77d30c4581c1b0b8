"""Telling the table when a character's state or wound penalty changes, or an Alien falls."""

from collections import Counter
from typing import NamedTuple

from fallen_tui.model.character import Character
from fallen_tui.model.foe import Foe, Nature
from fallen_tui.play.actions.memories import keep, of_a_fall, remember
from fallen_tui.play.actions.roster import revive
from fallen_tui.play.context import Play
from fallen_tui.rules import track

_NEWS = {"up": "is conscious again", "dying": "is unconscious and dying", "dead": "is dead"}


class Standing(NamedTuple):
    state: str
    penalty: int
    lasting: Counter[str]


def standing(who: Character) -> Standing:
    lasting = Counter(mark.label for mark in who.track.lasting().values())
    return Standing(track.state(who.track), track.penalty(who.track), lasting)


def _remember_the_worst(play: Play, who: Character, before: Standing, now: Standing) -> None:
    if now.state not in (before.state, "up"):
        with play.unread.in_passing():
            (fall,) = of_a_fall(play.game, who, before.state)
        keep(play, fall)
    for label in now.lasting - before.lasting:
        remember(play, "hurt", who, f" took a lasting mark: {label}")


def report(play: Play, who: Character, before: Standing) -> None:
    state, penalty, _ = now = standing(who)
    _remember_the_worst(play, who, before, now)
    if state != before.state:
        play.say(f"{who.name} {_NEWS[state]}.")
        if state == "dead":  # These may be left from a death that was taken back.
            who.last_words, who.mourned = "", False
        elif before.state == "dead":
            revive(play, who)
        if state != "up":
            # Someone unconscious resists nothing, and makes no Move that was asked for.
            asked = (p for p in who.prompts.values() if any(c.roll for c in p.choices))
            for prompt in list(asked):
                del who.prompts[prompt.id]
    elif penalty != before.penalty:
        effect = f"{penalty} on rolls, from wounds" if penalty else "no penalty"
        play.say(f"{who.name} now has {effect}.")


def offer_harvest(play: Play, foe: Foe, *, was: str) -> None:
    if was == "up" and foe.state == "out" and foe.nature is Nature.ALIEN and not foe.harvested:
        play.say("Its MIASMA can be harvested.", about=foe)
