"""Changes of Loyalty that come about in front of the table."""

from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character, OwedLoyalty
from fallen_tui.model.text import fresh_id, signed


def owe_loyalty(play: Play, who: Character, change: int, why: str) -> None:
    """The score is the player's secret, and may be on their machine alone, so they record it."""
    key = fresh_id(why, who.loyalty_owed, "change")
    who.loyalty_owed[key] = OwedLoyalty(id=key, change=change, why=why)
    play.say(f"{who.name} has {signed(change)} Loyalty to record.")
