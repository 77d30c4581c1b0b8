"""Hx, Trust and Loyalty."""

from fallen_tui.model.campaign import Campaign, Tally
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.game import Scene

LOWEST, HIGHEST = -2, 3
# House figures, since the chapters on advancement and the Rift are not known.
XP_PER_ADVANCE = 5
RIFT_PER_MUTATION = 5


def settled(score: int, *, creation: bool = False) -> tuple[int, int]:
    """Where an Hx score comes to rest, and the XP that it earns."""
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
    """The Downtime steps open to the character: down for the team's Hope, up for own Despair."""
    history = character.private.history if character.private else []
    if any(change.mission == campaign.mission for change in history):
        return []
    deeds = [d for d in campaign.deeds.values() if d.mission == campaign.mission and d.amount > 0]
    hope = any(deed.tally is Tally.HOPE for deed in deeds)
    despair = any(deed.tally is Tally.DESPAIR and deed.who == character.id for deed in deeds)
    return [step for step, allowed in ((-1, hope), (1, despair)) if allowed]


def points_to_place(who: Character, content: Content) -> tuple[int, int]:
    """The Hx that the playbook gives a new Cleaner, and how much of it is left."""
    playbook = content.playbooks.get(who.playbook)
    points = playbook.hx_points if playbook else 1
    return points, points - sum(max(0, score) for score in who.hx.values())


def yet_to_meet(scene: Scene, who: Character) -> bool:
    """Whether the team steps are due. A fight is no time for them."""
    begun = who.hx or who.hx_reasons or who.cards or who.trust
    return not begun and scene.encounter is None and len(scene.game.characters) > 1
