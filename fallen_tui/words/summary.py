"""How an encounter has gone, in words that the players may hear."""

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Scene
from fallen_tui.model.text import counted, listed
from fallen_tui.rules import track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.sight import unseen

_FATES = {"out": "Out of action", "gone": "Escaped", "up": "Still standing"}


def summary(scene: Scene, encounter: Encounter) -> list[str]:
    board = battlefield(scene, encounter)
    out_of_sight = unseen(scene, encounter)
    foes = [foe for foe in encounter.foes.values() if foe.id not in out_of_sight]
    groups = {
        label: [foe.name for foe in foes if foe.state == state] for state, label in _FATES.items()
    }
    groups["Carried off"] = [
        marker.name
        for marker in encounter.markers.values()
        if marker.owner in encounter.foes and not board.present(marker.id)
    ]
    lines = [f"{label}: {listed(names)}." for label, names in groups.items() if names]
    for who in scene.game.characters.values():
        turn, state = encounter.spotlight.get(who.id), track.state(who.track)
        wounds = counted(len(track.wounds(who.track)), "wound") if state == "up" else state
        lines.append(f"{who.name}: {counted(turn.moves if turn else 0, 'Move')}, {wounds}.")
    return lines
