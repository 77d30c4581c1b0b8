"""The team's rating with the City."""

from fallen_tui.commands.play import Play
from fallen_tui.model.text import signed
from fallen_tui.rules.review import DISCARDED_AT


def change_rating(play: Play, change: int) -> None:
    campaign = play.game.campaign
    campaign.rating += change
    moved = f"is {campaign.rating} ({signed(change)})" if change else f"stays at {campaign.rating}"
    play.say(f"The team's rating {moved}.")
    if change < 0 and campaign.rating <= DISCARDED_AT:
        play.say("The City is asking whether this team is worth keeping.")
