"""Changes of Loyalty: those that come about in front of the table, and the private record."""

from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character, LoyaltyChange, OwedLoyalty, Private
from fallen_tui.model.text import fresh_id, signed


def owe_loyalty(play: Play, who: Character, change: int, why: str) -> None:
    """The score is the player's secret, and may be on their machine alone, so they record it."""
    key = fresh_id(why, who.loyalty_owed, "change")
    who.loyalty_owed[key] = OwedLoyalty(id=key, change=change, why=why)
    play.say(f"{who.name} has {signed(change)} Loyalty to record, in private on their sheet.")


def change_loyalty(
    play: Play, private: Private, change: int, why: str, place: str, mission: int = 0
) -> None:
    """Only for a private command."""
    score = max(1, min(14, private.loyalty + change))
    if score != private.loyalty + change:
        play.warn("Loyalty runs from 1 to 14.")
    private.history.append(
        LoyaltyChange(
            date=play.today, place=place, change=score - private.loyalty, why=why, mission=mission
        )
    )
    private.loyalty = score
