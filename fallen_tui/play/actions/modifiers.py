"""Giving and taking counters, Drugs, Forward, Ongoing, Hold and Advantage."""

from fallen_tui.engine.arguments import named
from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.conditions import Modifier
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM
from fallen_tui.model.gear import Item
from fallen_tui.model.text import counted, fresh_id, signed, with_signs
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import moves
from fallen_tui.play.words.phrases import modifier_text
from fallen_tui.rules import hx
from fallen_tui.rules.load import burdens


def take_modifier(play: Play, who: Character, modifier: Modifier) -> None:
    modifier.id = fresh_id(modifier.kind, who.modifiers, modifier.kind)
    who.modifiers[modifier.id] = modifier
    play.say(f"{who.name} gains {modifier_text(modifier, play)}.")


def change_hold(play: Play, who: Character, source: str, change: int) -> None:
    held = who.hold.get(source, 0) + change
    if held < 0:
        play.warn(f"{who.name} had too little Hold.")
    who.hold[source] = held
    if held <= 0:
        del who.hold[source]


def drop_modifier(play: Play, who: Character, modifier: Modifier) -> None:
    del who.modifiers[modifier.id]
    play.say(f"{who.name} loses {modifier_text(modifier, play)}.")


def gain_hold(play: Play, who: Character, change: int, *, source: str = "") -> None:
    only = next(iter(who.hold)) if len(who.hold) == 1 and change < 0 else "hold"
    move = named(source, moves(play.seen, {"who": who})) if source else None
    key = move.id if move else with_signs(source) or only
    if key in play.content.moves and key not in play.seen.content.moves:
        key = f"{key} (own)"  # Hold from a secret Move of that name would show it to everyone.
    if change > 0 and who.tag("ooc") and play.seat == GM:
        play.warn(f"{who.name} is Out of Comms, and cannot receive Hold from others.")
    change_hold(play, who, key, change)
    origin = "" if key == "hold" else f" from {play.content.move_name(key)}"
    play.say(f"{who.name} has {who.hold.get(key, 0)} Hold{origin}.")


def change_advantage(play: Play, foe: Foe, change: int = 1) -> None:
    foe.advantage = max(0, foe.advantage + change)
    play.say(f"{foe.name} has {foe.advantage} Advantage on it.", about=foe)


def _tell_count(play: Play, who: Character, had: int, has: int, one: str, many: str = "") -> None:
    change = f" ({signed(has - had)})" if has != had else ""
    play.say(f"{who.name} has {counted(has, one, many)}{change}.")


def adjust(play: Play, who: Character, counter: str, change: int) -> None:
    had, kind = getattr(who, counter), COUNTERS[counter]
    one, many = kind.one or kind.label, kind.label
    if had + change < 0:
        play.warn(f"{who.name} had {'only ' + counted(had, one, many) if had else 'no ' + many}.")
    setattr(who, counter, max(0, had + change))
    _tell_count(play, who, had, getattr(who, counter), one, many)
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
    _tell_count(play, who, had, kit.uses, "Drug")
