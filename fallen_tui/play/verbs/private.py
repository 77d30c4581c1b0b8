"""Loyalty and secrets. No other seat can give these commands or read of them, not even the GM.

Their messages never hold the score or the secret, since the log is on show beside a player.
"""

from typing import Annotated

from fallen_tui.engine.arguments import Given, flag, number, text
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import Character, Private
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.play.actions.bonds import change_loyalty, private_of
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Was, Who, Why
from fallen_tui.rules import hx
from fallen_tui.rules.campaign import current_mission
from fallen_tui.rules.profiling import change_owed


@verb('loyalty ash -1 why="let the family go"', Access.PRIVATE)
def loyalty(
    play: Play,
    who: Who,
    change: Annotated[int, number(-13, 13, "up for the City, down for the Revolution")],
    *,
    why: Why = "",
    where: Annotated[str, text("the place; by default the encounter")] = "",
    downtime: Annotated[bool, flag("this is the mission's one Downtime step")] = False,
) -> None:
    """Change your Loyalty, and keep a record of when, where and why."""
    private, campaign = private_of(play, who), play.game.campaign
    if downtime and change not in hx.loyalty_steps(who, campaign):
        play.warn("Downtime allows one step: down after the team's Hope, up after your Despair.")
    place = where or ("Downtime" if downtime else play.encounter.name if play.encounter else "")
    change_loyalty(play, private, change, why, place, campaign.mission if downtime else 0)
    _recorded(play, who)


@verb("set-loyalty ash 7", Access.PRIVATE, sets=True)
def set_loyalty(
    play: Play, who: Who, score: Annotated[int, number(1, 14, "your Loyalty, as you remember it")]
) -> None:
    """Set your Loyalty again, after its file has been lost or left at another table."""
    if who.private is None:
        who.private = Private(loyalty=score)
    elif change := score - who.private.loyalty:
        change_loyalty(play, who.private, change, "A correction", "")
    _recorded(play, who)


def _recorded(play: Play, who: Character) -> None:
    score = play.facts["loyalty"] = private_of(play, who).loyalty
    play.say(f"{who.name}'s Loyalty has been recorded.")
    if hx.endgame_due(score):
        play.warn("The Endgame is due. Only you have been told; tell the GM when you are ready.")


@verb("record-loyalty ash", Access.PRIVATE)
def record_loyalty(
    play: Play, who: Who, *, waive: Annotated[bool, flag("put them aside instead")] = False
) -> None:
    """Record the changes of Loyalty that you owe, from Moves and from profiling."""
    if not who.loyalty_owed:
        raise Refusal(f"{who.name} has no change of Loyalty to record.")
    private, owing, who.loyalty_owed = private_of(play, who), who.loyalty_owed, {}
    if waive:
        play.say(f"{who.name}'s Loyalty stays as it was.")
        return
    mission = current_mission(play.game)
    for owed in owing.values():
        if change := change_owed(owed, private.loyalty):
            change_loyalty(play, private, change, owed.why, mission.name if mission else "")
    _recorded(play, who)


def _secret_now(_: Scene, given: Given) -> dict[str, str]:
    who, place = given.get("who"), given.get("number") or 0
    secrets = who.private.secrets if who and who.private else []
    return {"text": secrets[place - 1]} if 0 < place <= len(secrets) else {}


@verb("secret ash My sister is alive", Access.PRIVATE, edits=_secret_now)
def secret(
    play: Play,
    who: Who,
    text: Annotated[str, text("the secret")],
    *,
    number: Annotated[int, number(1, 999, "which secret to correct")] | None = None,
    was: Was | None = None,
) -> None:
    """Write down a secret, or correct one."""
    secrets = private_of(play, who).secrets
    if number and was is not None and secrets[number - 1 : number] != [was]:
        # The list has changed since the writer saw it, so the number may be another secret's.
        number = secrets.index(was) + 1 if was in secrets else None
        if number is None:
            play.warn("That secret was changed or struck out meanwhile, so this is a new one.")
    if number is None:
        secrets.append(text)
        play.say(f"{who.name} has a new secret.")
    elif number > len(secrets):
        raise Refusal(f"{who.name} has no secret number {number}.")
    else:
        secrets[number - 1] = text
        play.say(f"{who.name} corrects a secret.")


@verb("unsecret ash 1", Access.PRIVATE)
def unsecret(play: Play, who: Who, number: Annotated[int, number(1, 999, "which")]) -> None:
    """Strike out a secret."""
    if number > len(private_of(play, who).secrets):
        raise Refusal(f"{who.name} has no secret number {number}.")
    del private_of(play, who).secrets[number - 1]
    play.say(f"{who.name} strikes out a secret.")


@verb("confide ash", Access.PRIVATE)
def confide(
    play: Play, who: Who, *, stop: Annotated[bool, flag("hide them again")] = False
) -> None:
    """Show your Loyalty and secrets to the character whom you Trust."""
    if who.trust is None and not stop:
        raise Refusal(f"{who.name} Trusts nobody to confide in.")
    private_of(play, who).confided_to = "" if stop else who.trust or ""
    play.say(f"{who.name} confides in {'nobody' if stop else play.name_of(who.trust or '')}.")
