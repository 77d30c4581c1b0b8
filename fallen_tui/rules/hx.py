"""Hx, Trust and Loyalty."""

from fallen_tui.model.campaign import Campaign, Tally
from fallen_tui.model.character import Card, Character
from fallen_tui.model.game import Scene
from fallen_tui.rules.roster import present, status
from fallen_tui.rules.unstated import point_from_score

LOWEST, HIGHEST = -2, 3
# House figures, since the chapters on advancement and the Rift are not known.
XP_PER_ADVANCE = 5
RIFT_PER_MUTATION = 5


def settled(score: int, *, creation: bool = False) -> tuple[int, int]:
    """Return where an Hx score comes to rest, and the XP that it earns."""
    if creation or LOWEST <= score <= HIGHEST:
        return max(LOWEST, min(HIGHEST, score)), 0
    return (1 if score > HIGHEST else 0), 1


def trust_breaches(truster: Character, trusted: Character) -> list[str]:
    found = []
    if truster.hx.get(trusted.id, 0) < 1:
        found.append(f"Trust needs {truster.name}'s Hx with {trusted.name} to be +1 or more.")
    if trusted.hx.get(truster.id, 0) < 0:
        found.append(f"Trust fails while {trusted.name}'s Hx with {truster.name} is negative.")
    return found


def endgame_due(loyalty: int) -> bool:
    return loyalty <= 1 or loyalty >= 13


def loyalty_steps(character: Character, campaign: Campaign) -> list[int]:
    """A Downtime step goes down for the team's Hope, or up for one's own Despair."""
    history = character.private.history if character.private else []
    if any(change.mission == campaign.mission for change in history):
        return []
    deeds = [d for d in campaign.deeds.values() if d.mission == campaign.mission and d.amount > 0]
    hope = any(deed.tally is Tally.HOPE for deed in deeds)
    despair = any(deed.tally is Tally.DESPAIR and deed.who == character.id for deed in deeds)
    return [step for step, allowed in ((-1, hope), (1, despair)) if allowed]


def _questions(who: Character, other: Character) -> list[Card]:
    """Return the cards whose questions can have moved the first one's Hx with the second."""

    def first(keeper: Character, kind: str, author: Character) -> list[Card]:
        kept = [card for card in keeper.cards.values() if card.kind == kind]
        return [card for card in kept[:1] if card.author == author.id]

    return first(other, "comment", who) + first(who, "friend", other)


def _own_reason(who: Character, other: Character) -> bool:
    """A question gives its card's words as the reason, where there was none."""
    return who.hx_reasons.get(other.id, "") not in ("", *(c.text for c in _questions(who, other)))


def placed_on(who: Character, other: Character) -> int:
    """Return the character's own Hx points on that teammate."""
    if other.id in who.hx_placed:
        return max(0, who.hx_placed[other.id])
    asked = len(_questions(who, other)) if other.id in who.hx else 0
    return point_from_score(who.hx.get(other.id, 0), asked, own_reason=_own_reason(who, other))


def points_to_place(scene: Scene, who: Character) -> tuple[int, int]:
    """Return the Hx that the playbook gives a new Cleaner, and how much of it is left."""
    playbook = scene.content.playbooks.get(who.playbook)
    points = playbook.hx_points if playbook else 1
    team = scene.game.characters
    # A point stays spent when its teammate has left the table.
    gone = sum(max(0, who.hx_placed.get(k, score)) for k, score in who.hx.items() if k not in team)
    return points, points - gone - sum(placed_on(who, other) for other in team.values())


def gave_history(scene: Scene, who: Character) -> bool:
    """Say whether the player has placed a point or given a reason of their own."""
    points, left = points_to_place(scene, who)
    return left < points or any(_own_reason(who, one) for one in scene.game.characters.values())


def yet_to_meet(scene: Scene, who: Character) -> bool:
    """Say whether the team steps are due. A fight is no time for them."""
    team = scene.game.characters
    if scene.encounter or status(who) != "active" or len(present(scene.game)) < 2:
        return False
    # A comment that moved no Hx was a teammate's gift, and not the player's own question.
    asked = any(
        card.kind != "comment" or card.author not in team or who.id in team[card.author].hx
        for card in who.cards.values()
    )
    scored = (team[key] for key in who.hx if key in team and key not in who.hx_placed)
    played = any(not _questions(who, other) for other in scored)
    return not (who.trust or asked or played or gave_history(scene, who))
