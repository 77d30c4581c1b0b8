"""Tokens on the battlefield: moving, leaving, arriving, and the range between them."""

from typing import Annotated

from fallen_tui.engine.arguments import flag
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM
from fallen_tui.model.gear import Item
from fallen_tui.model.text import signed
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AFoe, Other, Place, Token
from fallen_tui.rules.battlefield import battlefield, other_field


@verb("move ash close", touches_others=True)
def move(play: Play, who: Token, place: Place) -> None:
    """Move a token."""
    if play.seat != GM and isinstance(who, Foe):
        raise Refusal("Only the GM moves a foe.")
    board = battlefield(play)
    play.warn(*board.objections(who.id, place))
    news = board.move(who.id, place)
    if isinstance(who, Marker) and who.kind == "captive":
        who.owner = ""
    play.say(f"{who.name} moves to {board.places()[place]}.", about=who)
    play.announce(news)


@verb("remove brute", Access.GM)
def remove(play: Play, who: Token) -> None:
    """Take a foe or marker out of the encounter, or a character off the board."""
    fight = play.fight()
    known_as = who.known_as.name if isinstance(who, Foe) else who.name
    told = "" if play.is_unseen(who) or play.preparing else f"{known_as} is off the board."
    battlefield(play).remove(who.id)
    if not isinstance(who, Character):
        # One that was written into the file has not been counted, and its id must stay its own.
        base, _, nth = who.id.rpartition("-")
        base, nth = (base, nth) if nth.isdecimal() and len(nth) < 5 else (who.id, "1")
        fight.copies[base] = max(fight.copies.get(base, 0), int(nth))
        play.game.encounters[fight.id] = fight.without({who.id})
    play.say(f"{who.name} is off the board.", public=told)


@verb("arrive brute", Access.GM)
def arrive(
    play: Play, foe: AFoe, *, wait: Annotated[bool, flag("go off the board instead")] = False
) -> None:
    """Bring on a waiting foe. It may Shift once as it arrives."""
    board = battlefield(play)
    if wait:
        play.say(f"{foe.name} waits off the board.", about=foe)
        board.remove(foe.id)
        foe.waiting = True
        return
    foe.hidden = foe.waiting = False
    board.place(foe.id, board.position(foe.id))
    play.say(f"{foe.name} arrives.")


@verb("range ash brute thrown", Access.ANYONE, asks=True)
def range_(
    play: Play,
    who: Token,
    other: Other,
    *,
    thrown: Annotated[bool, flag("a thrown weapon, which doubles the Stars")] = False,
) -> None:
    """Show the range between two tokens, and what it does to a shot."""
    play.fight()
    weapon = Item(name="That weapon", harm=1, tags=["thrown" if thrown else "range"])
    found = battlefield(play).range(who.id, other.id, weapon)
    bears_on_rolls = found.modifier or not other_field(play)
    roll = f"; {signed(found.modifier)} on a roll" if bears_on_rolls else ""
    play.say(f"{who.name} to {other.name}: {found.text}{roll}.")
    play.warn(*found.warnings, *battlefield(play).risks(who.id, other.id))
    play.facts |= {"modifier": found.modifier, **found.facts}
