"""Telling the table when a character's state or wound penalty changes, or an Alien falls."""

from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character
from fallen_tui.model.foe import Foe, Nature
from fallen_tui.rules import track

_NEWS = {"up": "is conscious again", "dying": "is unconscious and dying", "dead": "is dead"}


def standing(who: Character) -> tuple[str, int]:
    return track.state(who.track), track.penalty(who.track)


def report(play: Play, who: Character, before: tuple[str, int]) -> None:
    state, penalty = standing(who)
    if state != before[0]:
        play.say(f"{who.name} {_NEWS[state]}.")
        if state != "up":
            # Someone unconscious resists nothing, and makes no Move that was asked for.
            asked = (p for p in who.prompts.values() if any(c.roll for c in p.choices))
            for prompt in list(asked):
                del who.prompts[prompt.id]
    elif penalty != before[1]:
        play.say(
            f"{who.name} now has {f'{penalty} on rolls, from wounds' if penalty else 'no penalty'}."
        )


def offer_harvest(play: Play, foe: Foe, *, was: str) -> None:
    """`was` is its state before the change."""
    if was == "up" and foe.state == "out" and foe.nature is Nature.ALIEN and not foe.harvested:
        play.say("Its MIASMA can be harvested.", about=foe)
