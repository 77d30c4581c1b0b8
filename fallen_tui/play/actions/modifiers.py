"""Giving and taking Forward, Ongoing, Hold and Advantage."""

from typing import Literal

from fallen_tui.engine.arguments import named
from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Modifier
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import fresh_id, with_signs
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import moves
from fallen_tui.play.words.phrases import modifier_text


def give(
    play: Play,
    who: Character,
    kind: Literal["forward", "ongoing"],
    value: int,
    source: str = "",
    on: Trait | Move | None = None,
    until: str = "",
) -> None:
    if not value:
        raise Refusal("A modifier of 0 would do nothing.")
    limit = on.id if isinstance(on, Move) else str(on or "")
    take_modifier(play, who, Modifier(kind=kind, value=value, source=source, on=limit, until=until))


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
    if change > 0 and who.tag("ooc") and play.seat == GM:
        play.warn(f"{who.name} is Out of Comms, and cannot receive Hold from others.")
    change_hold(play, who, key, change)
    origin = "" if key == "hold" else f" from {play.content.move_name(key)}"
    play.say(f"{who.name} has {who.hold.get(key, 0)} Hold{origin}.")


def change_advantage(play: Play, foe: Foe, change: int = 1) -> None:
    foe.advantage = max(0, foe.advantage + change)
    play.say(f"{foe.name} has {foe.advantage} Advantage on it.", about=foe)
