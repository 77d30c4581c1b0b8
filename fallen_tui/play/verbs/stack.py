"""The Stack option. Real dice do the falling; the table keeps the count."""

from typing import Annotated

from fallen_tui.engine.arguments import number
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.model.prompt import RolledDice
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted
from fallen_tui.play.actions.campaign import record_deed
from fallen_tui.play.actions.damage import hurt
from fallen_tui.play.actions.outcomes import note_result, settle
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Who
from fallen_tui.play.words.phrases import dice_text
from fallen_tui.rules import track
from fallen_tui.rules.damage import Blow
from fallen_tui.rules.dice import SENDING_HEIGHT
from fallen_tui.rules.roster import present

HOPE_HEIGHT = 8
CUP = 10
Face = Annotated[int, number(1, 6, "a die's face")]


def _held(play: Play, who: Character) -> RolledDice:
    if who.cast is None:
        raise Refusal(
            f"{who.name} has no roll waiting. A roll waits only at a table that uses the Stack."
        )
    play.continue_action(who, "cast")
    return who.cast


def _go_to_the_stack(play: Play, who: Character, cast: RolledDice, old: int, new: int) -> None:
    if old not in cast.dice:
        raise Refusal(f"No die shows {old}: the roll was {dice_text(cast)}.")
    cast.dice[cast.dice.index(old)] = new
    campaign = play.game.campaign
    campaign.stack_rerolls += 1
    play.say(f"{who.name} goes to the Stack: {note_result(play, who, cast)} ({dice_text(cast)}).")
    if play.uses(Option.STACK_CUP) and all(play.dice.randint(1, 6) < 6 for _ in range(CUP)):
        play.say("The cup shows no 6, so no die is added.")
        return
    campaign.stack += 1
    play.say(f"It is {campaign.stack} dice high.")
    if play.uses(Option.STACK_HOPE) and campaign.stack >= HOPE_HEIGHT:
        campaign.stack = 1
        record_deed(play, Tally.HOPE, 1, f"the Stack stood at {HOPE_HEIGHT}", None)


@verb("keep ash", continues=True, touches_others=True)
def keep(play: Play, who: Who) -> None:
    """With the Stack: let the roll stand."""
    _held(play, who)
    settle(play, who)


@verb("reroll ash 1 shows=5", continues=True)
def reroll(play: Play, who: Who, die: Face, *, shows: Face | None = None) -> None:
    """With the Stack: add a die to it, and reroll the die that shows this face."""
    new = shows or play.dice.randint(2 if who.tag("safety") else 1, 6)
    _go_to_the_stack(play, who, _held(play, who), die, new)


@verb("sent ash", continues=True)
def sent(play: Play, who: Who) -> None:
    """With the Stack: sent there by the GM, add a die and turn a 1 into a 6."""
    if play.game.campaign.stack < SENDING_HEIGHT:
        play.warn(f"The GM can send someone only to a Stack of {SENDING_HEIGHT} or more.")
    _go_to_the_stack(play, who, _held(play, who), 1, 6)


@verb("fell", Access.ANYONE, touches_others=True)
def fell(play: Play) -> None:
    """With the Stack: it fell. Waiting rolls stand, and everyone takes 1 Stress."""
    if not play.uses(Option.STACK):
        if play.seat != GM:
            raise Refusal("This table is not using the Stack.")
        play.warn("This table is not using the Stack.")
    play.unread.need("characters")
    play.say(f"The Stack falls at {counted(play.game.campaign.stack, 'die', 'dice')}.")
    play.game.campaign.stack, play.game.campaign.stack_rerolls = 1, 0
    for who in present(play.game):
        settle(play, who)
        if track.state(who.track) != "dead":
            hurt(play, who, Blow(stress=1))
