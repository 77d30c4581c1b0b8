"""Forward, Ongoing, Hold and Advantage."""

from collections.abc import Iterator
from typing import Annotated

from fallen_tui.engine.arguments import Candidate, Given, number, one_of, text
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Modifier
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Trait
from fallen_tui.play.actions.modifiers import (
    change_advantage,
    drop_modifier,
    gain_hold,
    take_modifier,
)
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AFoe, Delta, Rollable, Who, rollables
from fallen_tui.play.words.phrases import modifier_text


def _held(scene: Scene, given: Given) -> Iterator[Candidate]:
    for modifier in given["who"].modifiers.values() if "who" in given else ():
        yield Candidate(modifier.id, modifier.id, modifier, modifier_text(modifier, scene))


def _limits(_: Scene, __: Given) -> list[Candidate]:
    return [Candidate("wounded", "wounded", None, "ends by itself at the next damage")]


Value = Annotated[int, number(-9, 9, "the modifier")]
Source = Annotated[str, text("where it comes from", label="S")]


def _give(play: Play, who: Character, modifier: Modifier, on: Trait | Move | None) -> None:
    if not modifier.value:
        raise Refusal("A modifier of 0 would do nothing.")
    modifier.on = on.id if isinstance(on, Move) else str(on or "")
    take_modifier(play, who, modifier)


@verb("forward ash 1 source=cover", Access.ANYONE)
def forward(
    play: Play, who: Who, value: Value, *, source: Source = "", on: Rollable | None = None
) -> None:
    """Give anyone a modifier for their next roll, or their next with one trait or Move."""
    giver = play.game.characters.get(play.seat)
    if giver and giver is not who and value > 0 and (giver.tag("ooc") or who.tag("ooc")):
        play.warn("Help cannot be given or received while Out of Comms.")
    _give(play, who, Modifier(value=value, source=source), on)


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
    _give(play, who, Modifier(kind="ongoing", value=value, source=source, until=until), on)


@verb("drop ash ongoing")
def drop(
    play: Play, who: Who, modifier: Annotated[Modifier, one_of("MODIFIER", "modifier", _held)]
) -> None:
    """End a Forward or an Ongoing."""
    drop_modifier(play, who, modifier)


@verb("hold ash 2 source=take-cover")
def hold(
    play: Play,
    who: Who,
    change: Delta,
    *,
    source: Annotated[str, text("the Move that it comes from", rollables, "S")] = "",
) -> None:
    """Gain Hold, or with a negative number give some up."""
    gain_hold(play, who, change, source=source)


@verb("advantage brute 1", Access.ANYONE)
def advantage(play: Play, foe: AFoe, change: Delta = 1) -> None:
    """Place Advantage on a foe, for anyone to spend on a roll against it."""
    change_advantage(play, foe, change)
