"""Changing a sheet's counters, and the Drugs in its medkit."""

from fallen_tui.model.character import Character
from fallen_tui.model.counters import COUNTERS
from fallen_tui.model.gear import Item
from fallen_tui.model.text import counted, signed
from fallen_tui.play.context import Play
from fallen_tui.rules import hx
from fallen_tui.rules.load import burdens


def adjust(play: Play, who: Character, counter: str, change: int) -> None:
    had, kind = getattr(who, counter), COUNTERS[counter]
    one, many = kind.one or kind.label, kind.label
    if had + change < 0:
        play.warn(f"{who.name} had {'only ' + counted(had, one, many) if had else 'no ' + many}.")
    setattr(who, counter, max(0, had + change))
    play.say(f"{who.name} has {counted(getattr(who, counter), one, many)} ({signed(change)}).")
    if change > 0 and kind.load:
        play.warn(*burdens(who))
    if counter == "xp" and had < hx.XP_PER_ADVANCE <= who.xp:
        play.say("That is enough for an advance.")


def medkit_of(who: Character) -> Item | None:
    return next((item for item in who.gear.values() if item.is_medkit), None)


def change_drugs(play: Play, who: Character, change: int) -> None:
    kit = medkit_of(who)
    if kit is None:
        play.warn(f"{who.name} has no medkit.")
        return
    had = kit.uses or 0
    if had + change < 0:
        play.warn(f"{who.name} had only {counted(had, 'Drug')}.")
    kit.uses = max(0, had + change)
    play.say(f"{who.name} has {counted(kit.uses, 'Drug')} ({signed(change)}).")
