"""Moving Hx, with the XP that it earns and the Trust that it can end."""

from fallen_tui.actions.counters import adjust
from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character
from fallen_tui.model.text import signed
from fallen_tui.rules import hx as rules
from fallen_tui.words.edits import quoted


def end_trust(who: Character) -> None:
    who.trust = None
    if who.private:
        who.private.confided_to = ""


def change_hx(
    play: Play,
    who: Character,
    other: Character,
    change: int,
    *,
    why: str = "",
    creation: bool = False,
) -> None:
    reached = who.hx.get(other.id, 0) + change
    who.hx[other.id], xp = rules.settled(reached, creation=creation)
    rolled = f"reaches {signed(max(-3, min(4, reached)))} and resets to" if xp else "is"
    play.say(f"{who.name}'s Hx with {other.name} {rolled} {signed(who.hx[other.id])}.")
    if why and who.hx_reasons.get(other.id, why) != why:
        play.say(f"The reason was {quoted(who.hx_reasons[other.id])}, and is now {quoted(why)}.")
    if why:
        who.hx_reasons[other.id] = why
    if xp:
        adjust(play, who, "xp", xp)
    # Judged on the score reached, since a rollover would hide that it was negative.
    for truster, trusted in ((who, other), (other, who)) if reached < 0 else ():
        if truster.trust == trusted.id:
            end_trust(truster)
            play.say(f"{truster.name}'s Trust in {trusted.name} fails.")
