"""Forward, Ongoing, Hold and Advantage."""

from collections.abc import Iterator
from typing import Annotated

from fallen_tui.engine.arguments import Candidate, Given, number, one_of, text
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.conditions import Modifier
from fallen_tui.model.game import Scene
from fallen_tui.play.actions.modifiers import change_advantage, drop_modifier, gain_hold, give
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


@verb("forward ash 1 source=cover", Access.ANYONE)
def forward(
    play: Play, who: Who, value: Value, *, source: Source = "", on: Rollable | None = None
) -> None:
    """Give anyone a modifier for their next roll, or their next with one trait or Move."""
    giver = play.game.characters.get(play.seat)
    if giver and giver is not who and value > 0 and (giver.tag("ooc") or who.tag("ooc")):
        play.warn("Help cannot be given or received while Out of Comms.")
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
