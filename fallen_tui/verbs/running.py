"""Running the table: options, rounds, GM Moves, clocks and the team's record."""

from collections.abc import Iterator
from typing import Annotated

from fallen_tui.model.campaign import Clock, Deed, Tally
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted, fresh_id, sentence, signed
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.verbs.expiry import gm_moved, someone_moved
from fallen_tui.verbs.kinds import Given, Kind, Pick, flag, number, one_of, suggesting, text, words
from fallen_tui.verbs.modifiers import Rollable
from fallen_tui.verbs.movement import announce
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import Change, Name, Who, Why

TOPIC = "Running the table"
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


def _clocks(scene: Scene, _: Given) -> Iterator[Pick]:
    clocks = scene.game.campaign.clocks.values()
    return (Pick(c.id, c.name, c, f"{c.filled}/{c.segments}") for c in clocks)


def _owed(scene: Scene, _: Given) -> Iterator[Pick]:
    return (Pick(key, key, key, cause) for key, cause in scene.game.campaign.owed.items())


AClock = Annotated[Clock, one_of("CLOCK", "clock or objective", _clocks)]


@verb(TOPIC, "rule dice-pool on", Access.GM)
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


@verb(TOPIC, "round", Access.GM, ripples=True)
def round_(play: Play) -> None:
    """End a round: everyone returns one action token."""
    for who in play.game.characters.values():
        who.tokens = max(0, who.tokens - 1)
    if play.encounter:
        announce(play, battlefield(play).end_round())
        play.encounter.round += 1
    play.say(f"Round {play.encounter.round} begins." if play.encounter else "A new round begins.")
    someone_moved(play, None)


@verb(TOPIC, "rest ash", ripples=True)
def rest(play: Play, who: Who) -> None:
    """With rounds: do nothing, and return one action token."""
    if not who.tokens:
        play.warn(f"{who.name} had no token to return.")
    who.tokens = max(0, who.tokens - 1)
    play.say(f"{who.name} rests, and holds {counted(who.tokens, 'token')}.")
    someone_moved(play, who)


@verb(TOPIC, "gm-move The floor gives way", Access.GM, ripples=True)
def gm_move(
    play: Play,
    text: Annotated[str, text("what happens", suggesting("gm-moves"))] = "",
    *,
    owed: Annotated[str, one_of("OWED", "Move owed", _owed)] = "",
) -> None:
    """Make a GM Move. It settles one that is owed, and ends Busy."""
    play.say(sentence(f"The GM moves: {text}") if text else "The GM moves.")
    gm_moved(play, key=owed)


@verb(TOPIC, "ask ash freak-out why=It is far too big", Access.GM)
def ask(play: Play, who: Who, what: Rollable, *, why: Why = "") -> None:
    """Ask a player for a roll. It waits on their sheet."""
    key, name = (what.id, what.name) if isinstance(what, Move) else (what.value, what.label)
    request = sentence(f"{name}: {why}" if why else name)
    choices = [Choice(text=f"Roll {name}", roll=key)]
    play.ask(who, Prompt(id=key, text=f"The GM asks for {request}", choices=choices))
    play.say(f"The GM asks {who.name} for {request}")


@verb(TOPIC, "clock The roof falls in segments=4 hidden", Access.GM)
def clock(
    play: Play,
    name: Name,
    *,
    segments: Annotated[int, number(1, 24, "steps until it is full")] | None = None,
    objective: Annotated[bool, flag("something to achieve, not a countdown")] = False,
    hidden: Annotated[bool, flag("the players cannot see it")] = False,
) -> None:
    """Add a countdown clock or an objective."""
    clocks = play.game.campaign.clocks
    key, size = fresh_id(name, clocks, "clock"), segments or (1 if objective else 6)
    clocks[key] = Clock(id=key, name=name, segments=size, objective=objective, hidden=hidden)
    _announce(play, clocks[key])


def _announce(play: Play, clock: Clock) -> None:
    full = ", achieved" if clock.objective else ", and time is up"
    progress = f"{clock.filled} of {clock.segments}{full * (clock.filled >= clock.segments)}"
    play.say(f"{clock.name}: {progress}.", public="" if clock.hidden else None)


@verb(TOPIC, "tick roof", Access.GM)
def tick(
    play: Play,
    clock: AClock,
    change: Change = 1,
    *,
    hidden: Annotated[bool, flag("hide it; hidden=no shows it")] | None = None,
) -> None:
    """Advance a clock or objective, or wind it back."""
    clock.filled = max(0, min(clock.segments, clock.filled + change))
    clock.hidden = clock.hidden if hidden is None else hidden
    _announce(play, clock)


@verb(TOPIC, "unclock roof", Access.GM)
def unclock(play: Play, clock: AClock) -> None:
    """Remove a clock or objective."""
    del play.game.campaign.clocks[clock.id]
    play.say(f"{clock.name} is struck off.", public="" if clock.hidden else None)


@verb(TOPIC, "wind gm-clock 3", Access.GM)
def wind(
    play: Play,
    what: Annotated[str, words("counter", "gm-clock", "stack", "mission")],
    value: Annotated[int, number(1, 9999, "its new value")],
) -> None:
    """Set the GM clock, the Stack's height or the mission's number by hand."""
    if what == "gm-clock" and value > 6:
        raise Refusal("The GM clock runs from 1 to 6.")
    setattr(play.game.campaign, what.replace("-", "_"), value)
    play.say(f"The {what.replace('gm-', 'GM ')} stands at {value}.")


def record_deed(play: Play, tally: Tally, amount: int, why: str, who: Character | None) -> None:
    campaign = play.game.campaign
    key = fresh_id(tally, campaign.deeds, "deed")
    campaign.deeds[key] = Deed(
        id=key,
        tally=tally,
        amount=amount,
        why=why,
        who=who.id if who else "",
        mission=campaign.mission,
    )
    cause = (f" from {who.name}" if who else "") + (f": {why}" if why else "")
    play.say(sentence(f"{signed(amount)} {tally.label}{cause}"))
    play.say(f"The team has {campaign.total(tally)}.")


@verb(TOPIC, "hope 1 why=The baker lived", Access.GM)
def hope(play: Play, change: Change = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record Hope that the team has brought about."""
    record_deed(play, Tally.HOPE, change, why, who)


@verb(TOPIC, "despair 1 who=ash why=Fired on the crowd", Access.GM)
def despair(play: Play, change: Change = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record Despair, and whose doing it was."""
    record_deed(play, Tally.DESPAIR, change, why, who)


@verb(TOPIC, "miasma 2 why=Drawn from the Host", Access.GM)
def miasma(play: Play, change: Change = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record MIASMA collected, or with a negative number used."""
    record_deed(play, Tally.MIASMA, change, why, who)


@verb(TOPIC, "mission", Access.GM)
def mission(play: Play) -> None:
    """Begin the next mission. Downtime's Loyalty step looks only at the current one."""
    play.game.campaign.mission += 1
    play.say(f"Mission {play.game.campaign.mission} begins.")


@verb(TOPIC, "say The lights go out", Access.ANYONE)
def say(play: Play, text: Annotated[str, text("the line")]) -> None:
    """Write a line in the log."""
    play.say(f'{"GM" if play.seat == GM else play.name_of(play.seat)}: "{text}"')
