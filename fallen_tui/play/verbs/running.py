"""Running the table: optional rules, rounds, the GM's Moves and the team's record."""

from operator import attrgetter
from typing import Annotated

from attrs import evolve

from fallen_tui.engine.arguments import Candidate, Kind, suggesting, text, words
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.campaign import Tally
from fallen_tui.model.game import GM
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import roll_request
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted, sentence
from fallen_tui.play.actions.campaign import record_deed
from fallen_tui.play.actions.expiry import end_round, gm_moved, someone_moved
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Delta, Owed, Rollable, Who, Why
from fallen_tui.play.words.phrases import OPTIONS

_NEEDS = {
    Option.TOKEN_CAP: Option.ROUNDS,
    Option.STACK_HOPE: Option.STACK,
    Option.STACK_CUP: Option.STACK,
}
_OPTION_PICKS = [Candidate(option, option, option, meaning) for option, meaning in OPTIONS.items()]
_OPTION = Kind("NAME", "table option", options=lambda *_: _OPTION_PICKS, shown=attrgetter("hint"))


@verb("rule dice-pool on", Access.GM)
def rule(
    play: Play,
    name: Annotated[Option, _OPTION],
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


@verb("rest ash", touches_others=True)
def rest(play: Play, who: Who) -> None:
    """With rounds: do nothing, and return one action token."""
    if not who.tokens:
        play.warn(f"{who.name} had no token to return.")
    who.tokens = max(0, who.tokens - 1)
    play.say(f"{who.name} rests, and holds {counted(who.tokens, 'token')}.")
    someone_moved(play, who)


@verb("gm-move The floor gives way", Access.GM, touches_others=True, in_play=True)
def gm_move(
    play: Play,
    text: Annotated[str, text("what happens", suggesting("gm-moves"))] = "",
    *,
    owed: Owed = "",
) -> None:
    """Make a GM Move. It settles one that is owed, and ends Busy."""
    play.say(sentence(f"The GM moves: {text}") if text else "The GM moves.")
    gm_moved(play, key=owed)


@verb("ask ash freak-out why=It is far too big", Access.GM)
def ask(play: Play, who: Who, what: Rollable, *, why: Why = "") -> None:
    """Ask a player for a roll. It waits on their sheet."""
    key, name = (what.id, what.name) if isinstance(what, Move) else (what.value, what.label)
    request = sentence(f"{name}: {why}" if why else name)
    play.ask(who, evolve(roll_request(key, name, f"The GM asks for {request}"), by_gm=True))
    play.say(f"The GM asks {who.name} for {request}")


@verb("hope 1 why=The baker lived", Access.GM)
def hope(play: Play, change: Delta = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record Hope that the team has brought about."""
    record_deed(play, Tally.HOPE, change, why, who)


@verb("despair 1 who=ash why=Fired on the crowd", Access.GM)
def despair(play: Play, change: Delta = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record Despair, and whose doing it was."""
    record_deed(play, Tally.DESPAIR, change, why, who)


@verb("miasma 2 why=Drawn from the Host", Access.GM)
def miasma(play: Play, change: Delta = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record MIASMA collected, or with a negative number used."""
    record_deed(play, Tally.MIASMA, change, why, who)


@verb("say The lights go out", Access.ANYONE, stays=False)
def say(play: Play, text: Annotated[str, text("the line")]) -> None:
    """Write a line in the log."""
    play.say(f'{"GM" if play.seat == GM else play.name_of(play.seat)}: "{text}"')
