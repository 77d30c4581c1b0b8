"""Adding to the team's Hope, Despair or MIASMA."""

from fallen_tui.commands.play import Play
from fallen_tui.model.campaign import Deed, Tally
from fallen_tui.model.character import Character
from fallen_tui.model.text import fresh_id, sentence, signed


def add_deed(play: Play, tally: Tally, amount: int, why: str, who: Character | None) -> None:
    """Without a word, for a caller that has its own."""
    campaign = play.game.campaign
    key = fresh_id(tally, campaign.deeds, "deed")
    campaign.deeds[key] = Deed(
        id=key,
        tally=tally,
        amount=amount,
        why=why,
        who=who.id if who else "",
        mission=campaign.mission,
        session=campaign.session,
    )


def record_deed(play: Play, tally: Tally, amount: int, why: str, who: Character | None) -> None:
    campaign = play.game.campaign
    if -amount > (held := max(0, campaign.total(tally))):
        play.warn(f"The team had {f'only {held}' if held else 'no'} {tally.label} to spend.")
        amount = -held
        if not held:
            play.say(f"The team still has no {tally.label}.")
            return
    add_deed(play, tally, amount, why, who)
    cause = (f" from {who.name}" if who else "") + (f": {why}" if why else "")
    play.say(sentence(f"The team gets {signed(amount)} {tally.label}{cause}"))
    play.say(f"That makes {campaign.total(tally)}.")
