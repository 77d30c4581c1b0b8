"""The Review, Downtime Moves and the quartermaster. The limits and prices are house rules."""

from attrs import evolve

from fallen_tui.model.campaign import Objective
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.front import Npc
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.mission import Mission, Review, ReviewResult
from fallen_tui.model.move import MISSION, Move
from fallen_tui.model.terms import Rank
from fallen_tui.model.text import counted
from fallen_tui.rules.campaign import current_mission, in_downtime, miasma_held
from fallen_tui.rules.creation import copy_of
from fallen_tui.rules.roster import status

LENT = "issued-"  # begins the id of an item that a mission has lent
RISE_PER_RANK = 10  # in hundredths of the pay
DISCARDED_AT = -3  # the rating at which the City thinks of being rid of the team
IN_PLACE_OF_A_RANK = 100  # credits, for a Capitaine who is promoted
MOST_PAY = 999_999


def mission_under_review(game: Game) -> Mission:
    """A mission with only a number has the usual pay, and asks for nothing."""
    number = game.campaign.mission
    return current_mission(game) or Mission(name=f"Mission {number}", number=number)


def miasma_due(game: Game) -> int:
    """The team hands in as much of the quota as it has."""
    return max(0, min(mission_under_review(game).quota, miasma_held(game)))


def objectives_asked(mission: Mission) -> list[Objective]:
    """An objective that the team was never told of cannot count against it."""
    return [one for one in mission.objectives.values() if one.full or not one.hidden]


def merit(mission: Mission, handed_in: int) -> int:
    """Return how much was done, in hundredths. The quota and each objective weigh the same.

    MIASMA past the quota counts only once all else is done.
    """
    asked = objectives_asked(mission)
    parts = [min(100, 100 * one.filled // one.segments) for one in asked]
    if mission.quota:
        brought = 100 * handed_in // mission.quota
        if all(one.full for one in asked) and brought >= 100:
            return brought
        parts.append(min(100, brought))
    return sum(parts) // len(parts) if parts else 100


def suggested_result(content: Content, mission: Mission, handed_in: int) -> ReviewResult | None:
    done = merit(mission, handed_in)
    earned = [one for one in content.results.values() if one.merit is not None]
    earned = [one for one in earned if (one.merit or 0) <= done]
    return max(reversed(earned), key=lambda one: one.merit or 0, default=None)


def settlement(mission: Mission, result: ReviewResult, handed_in: int) -> Review:
    bounty = result.bounty * max(0, handed_in - mission.quota)
    pay = min(MOST_PAY, mission.pay * result.share // 100 + bounty)
    return Review(result=result.id, miasma=handed_in, pay=pay, rating=result.rating, xp=result.xp)


def pay_for(who: Character, review: Review) -> int:
    return review.pay * (100 + RISE_PER_RANK * list(Rank).index(who.rank)) // 100


def rank_after(rank: Rank, steps: int) -> Rank:
    ranks = list(Rank)
    return ranks[max(0, min(len(ranks) - 1, ranks.index(rank) + steps))]


def last_review(game: Game) -> Review | None:
    """The current mission has a Review only in Downtime."""
    mission = current_mission(game)
    return mission.review if mission else None


def unpaid_missions(game: Game, who: Character) -> list[Mission]:
    """Return those whose Review the character missed, the latest first."""
    missed = (one for one in game.missions.values() if one.review and who.id in one.review.unpaid)
    return sorted(missed, key=lambda one: -one.number)


def result_of(review: Review, content: Content) -> ReviewResult:
    """A result that has gone from the homebrew is still known by its id."""
    missing = ReviewResult(name=review.result.replace("-", " ").capitalize().strip() or "Reviewed")
    return content.results.get(review.result) or evolve(missing, id=review.result)


def promotions_left(scene: Scene) -> int:
    if (review := last_review(scene.game)) is None:
        return 0
    return max(0, result_of(review, scene.content).promotions - len(review.promoted))


def is_lent(item: Item) -> bool:
    """An item of the player's own that happens to be called "Issued Boots" has no source."""
    return bool(item.source) and item.id.startswith(LENT + item.source[:20].rstrip("-"))


def rivals(game: Game) -> list[Npc]:
    return [npc for npc in game.npcs.values() if npc.kind == "rival"]


def lendable(content: Content) -> list[str]:
    """A mission can lend any Move but those that everyone has."""
    return [key for key, move in content.moves.items() if move.playbook]


def borrowed_moves(content: Content, who: Character) -> set[str]:
    """A Move that only a mission lends is borrowed, even if the sheet does not say so."""
    held = (content.moves[key] for key in (*who.moves, *who.hold) if key in content.moves)
    return {*who.borrowed, *(move.id for move in held if move.playbook == MISSION)}


def equip(content: Content, who: Character, mission: Mission | None) -> None:
    """The character ends up with just what this mission lends, and keeps its state."""
    issued, moves = (mission.issued, mission.moves) if mission else ([], [])
    items = {LENT + key: content.items[key] for key in issued if key in content.items}
    lent = borrowed_moves(content, who)
    who.gear = {k: v for k, v in who.gear.items() if k in items or not is_lent(v)}
    for key, item in items.items():
        who.gear.setdefault(key, copy_of(item, key))
    who.hold = {k: held for k, held in who.hold.items() if k in moves or k not in lent}
    kept = [key for key in who.moves if key not in lent]
    who.borrowed = [key for key in moves if key in lendable(content) and key not in kept]
    who.moves = kept + who.borrowed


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
    """A fight is no time to remind the player, and nor is the Endgame."""
    game = scene.game
    if scene.encounter or game.campaign.endgame or not in_downtime(game):
        return False
    here = status(who) == "active"
    return here and bool(moves_left(game, who)) and bool(downtime_moves(scene, who))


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
