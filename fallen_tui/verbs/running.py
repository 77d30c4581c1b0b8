"""The table's optional rules, and rounds."""

from typing import Annotated

from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.verbs.expiry import someone_moved
from fallen_tui.verbs.kinds import Kind, Pick, words
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import Who

OPTIONS = {
    Option.DICE_POOL: "modifiers add dice instead of points",
    Option.GM_CLOCK: "rolls wind a clock that gives the GM Moves",
    Option.ROUNDS: "rounds, with -1 for each action token held",
    Option.TOKEN_CAP: "with rounds: at most Alert+1 tokens",
    Option.STACK: "reroll a die by adding one to a real stack",
    Option.STACK_HOPE: "with the Stack: 8 high resets it for 1 Hope",
    Option.STACK_CUP: "with the Stack: no 6 in ten dice, no die added",
    Option.PLUS_THREE: "traits may reach +3",
    Option.EMOTIONS: "each character has one emotion, level 0 to 2",
}
_NEEDS = {
    Option.TOKEN_CAP: Option.ROUNDS,
    Option.STACK_HOPE: Option.STACK,
    Option.STACK_CUP: Option.STACK,
}
_OPTION_PICKS = [Pick(option, option, option, meaning) for option, meaning in OPTIONS.items()]


@verb("rule dice-pool on", Access.GM)
def rule(
    play: Play,
    name: Annotated[Option, Kind("NAME", "table option", options=lambda *_: _OPTION_PICKS)],
    setting: Annotated[str, words("setting", "on", "off")],
) -> None:
    """Switch an optional rule on or off."""
    campaign = play.game.campaign
    on = {*campaign.rules, name} if setting == "on" else set(campaign.rules) - {name}
    campaign.rules = [option for option in Option if option in on]
    if setting == "on" and name in _NEEDS and _NEEDS[name] not in on:
        play.warn(f"That does nothing until {_NEEDS[name]} is on too.")
    play.say(f"The {name} rule is {setting}.")


@verb("round", Access.GM, ripples=True)
def round_(play: Play) -> None:
    """End a round: everyone returns one action token."""
    for who in play.game.characters.values():
        who.tokens = max(0, who.tokens - 1)
    if play.encounter:
        play.announce(battlefield(play).end_round())
        play.encounter.round += 1
    play.say(f"Round {play.encounter.round} begins." if play.encounter else "A new round begins.")
    someone_moved(play, None)


@verb("rest ash", ripples=True)
def rest(play: Play, who: Who) -> None:
    """With rounds: do nothing, and return one action token."""
    if not who.tokens:
        play.warn(f"{who.name} had no token to return.")
    who.tokens = max(0, who.tokens - 1)
    play.say(f"{who.name} rests, and holds {counted(who.tokens, 'token')}.")
    someone_moved(play, who)
