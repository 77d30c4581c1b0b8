"""The table's optional rules, and rounds."""

from typing import Annotated

from fallen_tui.actions.expiry import end_round, someone_moved
from fallen_tui.commands.arguments import Kind, Pick, words
from fallen_tui.commands.play import Play
from fallen_tui.commands.subjects import Who
from fallen_tui.commands.verb import Access, verb
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted
from fallen_tui.words.phrases import OPTIONS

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
    play.say(f"An optional rule is {setting}: {OPTIONS[name]}.")


@verb("round", Access.GM, stays=True)
def round_(play: Play) -> None:
    """End a round: everyone returns one action token."""
    end_round(play)


@verb("rest ash", ripples=True)
def rest(play: Play, who: Who) -> None:
    """With rounds: do nothing, and return one action token."""
    if not who.tokens:
        play.warn(f"{who.name} had no token to return.")
    who.tokens = max(0, who.tokens - 1)
    play.say(f"{who.name} rests, and holds {counted(who.tokens, 'token')}.")
    someone_moved(play, who)
