"""What a Move asks of its maker and their ally: comms, Trust, or being within reach."""

from fallen_tui.model.character import Character
from fallen_tui.model.game import Scene
from fallen_tui.model.move import Move
from fallen_tui.rules.battlefield import battlefield


def breaches(scene: Scene, who: Character, move: Move, ally: Character | None) -> list[str]:
    """Why the rules would not have this Move made for this ally, or for nobody yet."""
    found = []
    needs_comms = move.comms
    if ally and move.beside and not battlefield(scene).beside(who.id, ally.id):
        if _works_remotely(scene, who, move):
            needs_comms = True
        else:
            found.append(f"{who.name} is too far from {ally.name} for {move.name}.")
    if needs_comms:
        found += filter(None, map(_cut_off, [who, ally] if ally else [who]))
    elif ally and ally.id != who.id and not (move.needs and "ooc" in move.needs.ally):
        # Whoever is OOC makes no Move for a teammate, but for one that is meant to end it.
        found += [_cut_off(who)] if who.tag("ooc") else []
    if ally and move.trusted and ally.trust != who.id:
        found.append(f"{ally.name} does not Trust {who.name}.")
    return found


def _works_remotely(scene: Scene, who: Character, move: Move) -> bool:
    aids = (aid for aid in scene.content.moves.values() if aid.remote and who.knows(aid))
    return any(move.id in aid.boosts for aid in aids)


def _cut_off(who: Character) -> str:
    if who.tag("ooc"):
        return f"{who.name} is Out of Comms."
    return f"{who.name} is Deaf, and so partly Out of Comms." if who.tag("deaf") else ""
