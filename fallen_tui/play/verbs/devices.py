"""Captives, allies and devices: the markers on the battlefield."""

from collections.abc import Sequence
from typing import Annotated

from attrs import evolve

from fallen_tui.engine.arguments import Candidate, Given, any_name, flag, one_of, phrases
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.encounter import Marker
from fallen_tui.model.game import Scene
from fallen_tui.play.actions.damage import explode
from fallen_tui.play.actions.devices import at, draw_in, put, set_device
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import (
    AFoe,
    Name,
    Place,
    Points,
    Size,
    Who,
    carried,
    markers,
    tokens,
    tokens_named,
)
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.blasts import aftermath


def _devices(scene: Scene, given: Given) -> list[Candidate]:
    return [pick for pick in markers(scene, given) if pick.value.kind == "device"]


def _carried_devices(scene: Scene, given: Given) -> list[Candidate]:
    return [pick for pick in carried(scene, given) if pick.value.has("device")]


Device = Annotated[Marker, one_of("DEVICE", "device", _devices)]


@verb("captive Baker place=close", Access.GM)
def captive(play: Play, name: Name = "Captive", *, place: Place | None = None) -> None:
    """Put a captive on the battlefield, for foes to Shift into the Target."""
    marker = put(play, name or "Captive", "captive", place)
    play.say(f"{marker.name} waits {at(play, marker)}, and could be carried off.")


@verb("ally Signalman place=close", Access.GM)
def ally(
    play: Play,
    name: Name,
    *,
    place: Place | None = None,
    bystander: Annotated[bool, flag("on neither side")] = False,
) -> None:
    """Put an ally or a bystander anywhere on the battlefield. They are not a foe."""
    marker = put(play, name, "captive", place)
    marker.npc = "bystander" if bystander else "ally"
    role = "a bystander" if bystander else "an ally"
    play.say(f"{marker.name}, {role}, stands {at(play, marker)}.")


@verb("device ash Mine")
def device(
    play: Play,
    who: Who,
    name: Annotated[str, any_name("a device carried, or any name", _carried_devices)],
    *,
    place: Place | None = None,
) -> None:
    """Set a device, by default where the character stands."""
    set_device(play, who, name, place=place)


@verb("lure mine", Access.ANYONE)
def lure(play: Play, device: Device) -> None:
    """Move a device one Block towards the Target."""
    draw_in(play, device, 1)


@verb("rig mine brute", Access.ANYONE)
def rig(play: Play, device: Device, foe: AFoe) -> None:
    """Link a foe to a device, so that it is hit when the device is triggered."""
    board = battlefield(play)
    if board.position(device.id) != board.position(foe.id):
        play.warn(f"{device.name} has not been lured into the Target yet.")
    device.linked = list(dict.fromkeys([*device.linked, foe.id]))
    play.say(f"{foe.name} is linked to {device.name}.", about=foe)


@verb("trigger mine harm=4", Access.ANYONE, touches_others=True, lists=True)
def trigger(
    play: Play,
    device: Device,
    *,
    harm: Points | None = None,
    stress: Points | None = None,
    size: Size | None = None,
    spare: Annotated[Sequence[str], phrases("who is not hit", tokens)] = (),
) -> None:
    """Set off a device. It hits its linked foes, and whoever else its blast covers."""
    play.unread.need("characters")
    fight, board = play.fight(), battlefield(play)
    blow, victims = aftermath(play, device, size)
    blow = evolve(blow, harm=blow.harm if harm is None else harm)
    blow = evolve(blow, stress=blow.stress if stress is None else stress)
    spared = tokens_named(play, spare)
    play.say(f"{device.name} goes off {at(play, device)}.")
    if blow.harm or blow.stress:
        explode(play, [one for one in victims if one.id not in spared], blow)
    else:
        play.warn(
            f"{device.name} dealt no damage. If it should, undo this and give its Harm or Stress."
        )
    board.remove(device.id)
    del fight.markers[device.id]
