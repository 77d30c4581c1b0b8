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
    if tally is Tally.MIASMA and amount < 0 and -amount > (held := campaign.total(tally)):
        play.warn(f"The team had {f'only {held}' if held > 0 else 'no'} MIASMA to spend.")
    add_deed(play, tally, amount, why, who)
    cause = (f" from {who.name}" if who else "") + (f": {why}" if why else "")
    play.say(sentence(f"The team gets {signed(amount)} {tally.label}{cause}"))
    play.say(f"That makes {campaign.total(tally)}.")
