"""Setting devices, luring foes onto them, and using them up."""

from itertools import chain, count
from typing import Literal

from attrs import evolve

from fallen_tui.engine.arguments import named
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.text import fresh_id
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import carried
from fallen_tui.rules import charges
from fallen_tui.rules.battlefield import battlefield

CARRIED = "carried"


def put(play: Play, name: str, kind: Literal["captive", "device"], place: str | None) -> Marker:
    fight = play.fight()
    key = fresh_id(name, {*fight.markers, *fight.foes, *play.file_ids()}, kind)
    names = {marker.name for marker in fight.markers.values()}
    numbered = chain([name], (f"{name[:74]} {number}" for number in count(2)))
    marker = Marker(id=key, name=next(one for one in numbered if one not in names), kind=kind)
    fight.markers[key] = marker
    battlefield(play).place(key, place)
    return marker


def at(play: Play, marker: Marker) -> str:
    place = battlefield(play).place_name(marker.id)
    return f"in {place}" if place else "here"


def set_device(play: Play, who: Character, name: str, *, place: str | None = None) -> None:
    item = pick.value if (pick := named(name, carried(play, {"who": who}))) else None
    _set(play, who, item.name if item else name, item, place)
    if item is None:
        return
    if item.has("broken", "jammed"):
        play.warn(f"{item.name} is {'Broken' if item.has('broken') else 'Jammed'}.")
    if item.uses == 0:
        play.warn(f"{who.name} had no {item.name} left.")
    elif item.uses:
        item.uses -= 1
    item.tags = charges.unshaped(item.tags)


def _set(play: Play, who: Character, name: str, item: Item | None, place: str | None) -> None:
    marker = put(play, name, "device", place or battlefield(play).position(who.id))
    marker.owner, marker.item = who.id, item and evolve(item, id="", tags=list(item.tags))
    who.prompts.pop("device", None)
    play.say(f"{who.name} sets {marker.name} {at(play, marker)}.")


def lay_device(play: Play, who: Character, key: str) -> None:
    """Set a carried item or one made on the spot, or offer those that are carried."""
    if play.encounter is None:
        play.say("No encounter is running, so no device is put on a battlefield.")
    elif key in who.gear:
        set_device(play, who, f"@{key}")
    elif key != CARRIED:
        made = play.content.items.get(key)
        _set(play, who, made.name if made else key, made and evolve(made, source=key), None)
    elif ready := [item for item in who.gear.values() if item.has("device") and item.ready]:
        choices = [Choice(text=f"Set the {item.name}", device=item.id) for item in ready]
        choices.append(Choice(text="It is on the battlefield already"))
        play.ask(who, Prompt(id="device", text="Which device?", choices=choices, from_roll=True))


def expend_device(play: Play, who: Character, foe: Foe | None) -> None:
    """Use up the character's device that is under the foe, or else their latest."""
    board = battlefield(play)
    own = [one for one in reversed(charges.devices(play, who)) if one.owner == who.id]
    if not own:
        play.warn(f"{who.name} has no device set.")
        return
    under = [one for one in own if foe is None or board.beside(one.id, foe.id)]
    spent = (under or own)[0]
    if not under:
        play.warn(f"{spent.name} has not been lured into the Target yet.")
    board.remove(spent.id)
    del play.fight().markers[spent.id]
    play.say(f"{spent.name} is spent.")


def draw_in(play: Play, device: Marker, blocks: int) -> None:
    board = battlefield(play)
    for _ in range(blocks):
        for step in board.steps(device.id, closer=True)[:1]:
            board.place(device.id, step)
    play.say(f"The enemy is lured: {device.name} is {at(play, device)}.")


def lure_device(play: Play, who: Character, blocks: int) -> None:
    if devices := charges.devices(play, who):
        draw_in(play, devices[0], blocks)
    else:
        play.warn("No device is set, so there is nothing to lure the enemy onto.")
