"""The team's record: Hope, Despair, MIASMA, missions, and lines for the log."""

from typing import Annotated

from fallen_tui.model.campaign import Deed, Tally
from fallen_tui.model.character import Character
from fallen_tui.model.game import GM
from fallen_tui.model.text import fresh_id, sentence, signed
from fallen_tui.verbs.kinds import text
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import Change, Who, Why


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


@verb("hope 1 why=The baker lived", Access.GM)
def hope(play: Play, change: Change = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record Hope that the team has brought about."""
    record_deed(play, Tally.HOPE, change, why, who)


@verb("despair 1 who=ash why=Fired on the crowd", Access.GM)
def despair(play: Play, change: Change = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record Despair, and whose doing it was."""
    record_deed(play, Tally.DESPAIR, change, why, who)


@verb("miasma 2 why=Drawn from the Host", Access.GM)
def miasma(play: Play, change: Change = 1, *, why: Why = "", who: Who | None = None) -> None:
    """Record MIASMA collected, or with a negative number used."""
    record_deed(play, Tally.MIASMA, change, why, who)


@verb("mission", Access.GM)
def mission(play: Play) -> None:
    """Begin the next mission. Downtime's Loyalty step looks only at the current one."""
    play.game.campaign.mission += 1
    play.say(f"Mission {play.game.campaign.mission} begins.")


@verb("say The lights go out", Access.ANYONE)
def say(play: Play, text: Annotated[str, text("the line")]) -> None:
    """Write a line in the log."""
    play.say(f'{"GM" if play.seat == GM else play.name_of(play.seat)}: "{text}"')
