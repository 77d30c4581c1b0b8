"""Downtime Moves and the quartermaster. The limit and the prices are house rules."""

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.text import counted
from fallen_tui.rules import track
from fallen_tui.rules.campaign import current_mission, in_downtime
from fallen_tui.rules.review import is_lent


def downtime_moves(scene: Scene, who: Character) -> list[Move]:
    return [move for move in scene.content.moves.values() if move.downtime and who.knows(move)]


def moves_made(game: Game, who: Character) -> list[str]:
    made = who.downtime
    return made.moves if made and made.mission == game.campaign.mission else []


def moves_left(game: Game, who: Character) -> int:
    return max(0, game.campaign.downtime_limit - len(moves_made(game, who)))


def on_a_mission(game: Game) -> bool:
    """A table that keeps no record of its missions may take Downtime whenever it likes."""
    return current_mission(game) is not None and not in_downtime(game)


def has_downtime_to_use(scene: Scene, who: Character) -> bool:
    """Whether to remind the player. A fight is no time for it, and nor is the Endgame."""
    game = scene.game
    if scene.encounter or game.campaign.endgame or not in_downtime(game):
        return False
    alive = track.state(who.track) != "dead"
    return alive and bool(moves_left(game, who)) and bool(downtime_moves(scene, who))


def stock(content: Content) -> list[Item]:
    for_sale = (item for item in content.items.values() if item.price)
    return sorted(for_sale, key=lambda item: (item.rating, item.price, item.name))


def rating_for(game: Game, who: Character) -> int:
    """Each award counts as 1 more. Plain gear is sold even to a team in disgrace."""
    return max(0, game.campaign.rating + len(who.awards))


def closed(game: Game) -> list[str]:
    notice = "The quartermaster is open only in Downtime, which begins with the Review."
    return [notice] if on_a_mission(game) else []


def obstacles(game: Game, who: Character, item: Item, price: int) -> list[str]:
    found = []
    if item.rating > (rating := rating_for(game, who)):
        found.append(f"The {item.name} needs a rating of {item.rating}; {who.name} has {rating}.")
    if price > who.credits:
        found.append(f"{who.name} is {counted(price - who.credits, 'credit')} short.")
    return found


def offer_for(item: Item, content: Content) -> int:
    """The offer is half of today's price, and half again for what is Broken or used up."""
    if is_lent(item):
        return 0
    price = content.items.get(item.source, item).price
    return price // (4 if item.has("broken") or item.uses == 0 else 2)
