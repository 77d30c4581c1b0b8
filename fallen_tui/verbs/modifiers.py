"""Forward, Ongoing, Hold and Advantage."""

from collections.abc import Iterator
from typing import Annotated, Literal

from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Modifier
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import fresh_id, slug
from fallen_tui.report.phrases import modifier_text
from fallen_tui.verbs.kinds import Given, Pick, number, one_of, text
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import AFoe, Change, Who, moves


def rollables(scene: Scene, given: Given) -> list[Pick]:
    """The traits, then the Moves: the character's own before other playbooks'."""
    own = given["who"].moves if isinstance(given.get("who"), Character) else []
    rolled = [pick for pick in moves(scene, given) if pick.value.trait]
    rolled.sort(key=lambda pick: bool(pick.value.playbook) and pick.id not in own)
    return [Pick(trait.value, trait.label, trait, "trait") for trait in Trait] + rolled


def _held(scene: Scene, given: Given) -> Iterator[Pick]:
    for modifier in given["who"].modifiers.values() if "who" in given else ():
        yield Pick(modifier.id, modifier.id, modifier, modifier_text(modifier, scene))


def _limits(_: Scene, __: Given) -> list[Pick]:
    return [Pick("wounded", "wounded", None, "ends by itself at the next damage")]


Rollable = Annotated[Trait | Move, one_of("TRAIT|MOVE", "trait or Move", rollables)]
Value = Annotated[int, number(-9, 9, "the modifier")]
Source = Annotated[str, text("where it comes from", label="S")]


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


@verb("forward ash 1 source=cover", Access.ANYONE)
def forward(
    play: Play, who: Who, value: Value, *, source: Source = "", on: Rollable | None = None
) -> None:
    """Give anyone a modifier for their next roll, or their next with one trait or Move."""
    giver = play.game.characters.get(play.seat)
    if giver and giver is not who and value > 0 and (giver.tag("ooc") or who.tag("ooc")):
        play.warn("Help cannot be given or received while OOC.")
    give(play, who, "forward", value, source, on)


@verb("ongoing ash 1 until=wounded")
def ongoing(
    play: Play,
    who: Who,
    value: Value,
    *,
    source: Source = "",
    on: Rollable | None = None,
    until: Annotated[str, text("its limit, if not the encounter's end", _limits)] = "",
) -> None:
    """Give a modifier for every roll."""
    give(play, who, "ongoing", value, source, on, until)


@verb("drop ash ongoing")
def drop(
    play: Play, who: Who, modifier: Annotated[Modifier, one_of("MODIFIER", "modifier", _held)]
) -> None:
    """End a Forward or an Ongoing."""
    del who.modifiers[modifier.id]
    play.say(f"{who.name} loses {modifier_text(modifier, play)}.")


@verb("hold ash 2 source=take-cover")
def hold(
    play: Play,
    who: Who,
    change: Change,
    *,
    source: Annotated[str, text("the Move that it comes from", rollables, "S")] = "",
) -> None:
    """Gain Hold, or with a negative number give some up."""
    only = next(iter(who.hold)) if len(who.hold) == 1 and change < 0 else "hold"
    key = slug(source) or only
    if change > 0 and who.tag("ooc") and play.seat == GM:
        play.warn(f"{who.name} is OOC, and cannot receive Hold from others.")
    change_hold(play, who, key, change)
    origin = "" if key == "hold" else f" from {play.content.move_name(key)}"
    play.say(f"{who.name} has {who.hold.get(key, 0)} Hold{origin}.")


@verb("advantage brute 1", Access.ANYONE)
def advantage(play: Play, foe: AFoe, change: Change = 1) -> None:
    """Place Advantage on a foe, for anyone to spend on a roll against it."""
    foe.advantage = max(0, foe.advantage + change)
    play.say(f"{foe.name} has {foe.advantage} Advantage on it.", about=foe)
