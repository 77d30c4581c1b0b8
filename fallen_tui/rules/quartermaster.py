"""What the quartermaster sells, to whom, and what is paid for gear. These are house rules."""

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.game import Game
from fallen_tui.model.gear import Item
from fallen_tui.model.text import counted
from fallen_tui.rules.downtime import on_a_mission
from fallen_tui.rules.review import is_lent


def stock(content: Content) -> list[Item]:
    """By the rating that each needs, then by price."""
    for_sale = (item for item in content.items.values() if item.price)
    return sorted(for_sale, key=lambda item: (item.rating, item.price, item.name))


def rating_for(game: Game, who: Character) -> int:
    """Each award counts as 1 more. Plain gear is sold even to a team in disgrace."""
    return max(0, game.campaign.rating + len(who.awards))


def closed(game: Game) -> list[str]:
    notice = "The quartermaster is open only in Downtime, which begins with the Review."
    return [notice] * on_a_mission(game)


def obstacles(game: Game, who: Character, item: Item, price: int) -> list[str]:
    found = []
    if item.rating > (rating := rating_for(game, who)):
        found.append(f"The {item.name} needs a rating of {item.rating}; {who.name} has {rating}.")
    if price > who.credits:
        found.append(f"{who.name} is {counted(price - who.credits, 'credit')} short.")
    return found


def offer_for(item: Item, content: Content) -> int:
    """Half of today's price, and half again if it is Broken or used up."""
    if is_lent(item):
        return 0
    price = content.items.get(item.source, item).price
    return price // (4 if item.has("broken") or item.uses == 0 else 2)
