"""The commands of a death scene: last words, handing on the gear, and laying to rest."""

from typing import Annotated

from fallen_tui.campaign.roster.words import belongings
from fallen_tui.engine.arguments import Candidate, Given, one_of, text
from fallen_tui.engine.verb import values_of, verb
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.limits import MOST, MOST_CREDITS
from fallen_tui.model.text import listed
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AnyWho, Teammate
from fallen_tui.rules import creation, roster
from fallen_tui.rules.load import burdens


def _need_fallen(who: Character) -> None:
    if not roster.is_dead(who):
        raise Refusal(f"{who.name} is alive.")


def _belongings(_: Scene, given: Given) -> list[Candidate]:
    return list(belongings(given["who"])) if "who" in given else []


@verb(
    "last-words bo Tell them I held the stairs",
    at_home=True,
    edits=values_of("who", lambda who: {"words": who.last_words}),
)
def last_words(
    play: Play, who: AnyWho, words: Annotated[str, text("what they said, or nothing")] = ""
) -> None:
    """Write down a fallen character's last words, for the recap and the memorial."""
    _need_fallen(who)
    was, who.last_words = who.last_words, words
    play.say(f'{who.name}\'s last words: "{words}"' if words else f"{who.name} left no last words.")
    if was not in ("", words):
        play.say(f'They were "{was}"', public="")


@verb("bequeath bo ash", at_home=True)
def bequeath(
    play: Play,
    who: AnyWho,
    other: Teammate,
    *,
    only: Annotated[Item | str, one_of("THING", "thing that they left", _belongings)] | None = None,
) -> None:
    """Hand a fallen character's gear, supplies and credits to a teammate."""
    _need_fallen(who)
    if not (left := [pick for pick in belongings(who) if only in (None, pick.value)]):
        raise Refusal(f"{who.name} has left nothing to take.")
    for thing in (pick.value for pick in left):
        if isinstance(thing, Item):
            handed = creation.issue(other, who.gear.pop(thing.id))
            # Nobody puts on a dead friend's armour by accident.
            handed.source = thing.source
            handed.stowed |= bool(thing.armour) or thing.has("augmented")
        else:
            most = MOST_CREDITS if thing == "credits" else MOST
            setattr(other, thing, min(most, getattr(other, thing) + getattr(who, thing)))
            setattr(who, thing, 0)
    play.say(f"{other.name} takes what {who.name} left: {listed(pick.name for pick in left)}.")
    play.warn(*burdens(other))


@verb("mourn bo", at_home=True)
def mourn(play: Play, who: AnyWho) -> None:
    """Lay a fallen character to rest. They leave the party's list, and stay in the memorial."""
    _need_fallen(who)
    who.mourned = True
    play.say(f"{who.name} is laid to rest, and has a place in the memorial.")
