"""How an encounter has gone, in words that the players may hear."""

from collections import Counter
from collections.abc import Iterator

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Scene
from fallen_tui.model.text import counted, listed, sentence
from fallen_tui.rules import track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.campaign import session_numbered
from fallen_tui.rules.sight import as_known, unseen

_FATES = {"out": "Out of action", "gone": "Escaped", "up": "Still standing"}


def summary(scene: Scene, encounter: Encounter) -> list[str]:
    out_of_sight = unseen(scene, encounter)
    foes = [foe for foe in encounter.foes.values() if foe.id not in out_of_sight]
    groups = {
        label: [foe.name for foe in foes if foe.state == state] for state, label in _FATES.items()
    }
    groups["Carried off"] = _carried_off(scene, encounter)
    lines = [f"{label}: {listed(names)}." for label, names in groups.items() if names]
    for who in scene.game.characters.values():
        turn, state = encounter.spotlight.get(who.id), track.state(who.track)
        count = len(track.wounds(who.track))
        wounds = state if state != "up" else counted(count, "wound") if count else "no wounds"
        moves = counted(turn.moves, "Move") if turn and turn.moves else "no Moves"
        verb = "has" if state == "up" else "is"
        lines.append(f"{who.name} made {moves}, and {verb} {wounds}.")
    return lines


def _carried_off(scene: Scene, encounter: Encounter) -> list[str]:
    board = battlefield(scene, encounter)
    return [
        marker.name
        for marker in encounter.markers.values()
        if marker.owner in encounter.foes and not board.present(marker.id)
    ]


def in_hindsight(scene: Scene, encounter: Encounter) -> str:
    """For the recap, where foes of one kind are counted together."""
    foes = as_known(scene, encounter).foes.values()

    def those(state: str) -> str:
        # A kind whose members met different ends is told by name, or it would seem to do both.
        mixed = {foe.kind for foe in foes if foe.state != state}
        kinds = Counter(
            foe.name if foe.kind in mixed else foe.kind for foe in foes if foe.state == state
        )
        return listed(kind + (f" ×{count}" if count > 1 else "") for kind, count in kinds.items())

    fates = [
        ("The team beat {}", those("out")),
        ("{} got away", those("gone")),
        ("{} still stood at the end", those("up")),
        ("The foes carried off {}", listed(_carried_off(scene, encounter))),
    ]
    told = [sentence(fate.format(names)) for fate, names in fates if names]
    return f"{encounter.name}: {' '.join(told) or 'The team came through it.'}"


def casualties(scene: Scene, encounter: Encounter) -> Iterator[str]:
    """Whoever has new wounds and is on their feet. Worse was written down as it happened."""
    campaign = scene.game.campaign
    session = session_numbered(scene.game, campaign.session)
    memories = session.memories.values() if session else ()
    told = [one.text for one in memories if (one.kind, one.mission) == ("hurt", campaign.mission)]
    for who in scene.game.characters.values():
        if (wounds := track.wounds(who.track)) and track.state(who.track) == "up":
            marks = Counter(injury for wound in wounds for injury in wound.injuries)
            amounts = listed(f"{count} {injury.label}" for injury, count in marks.items())
            start, end = f"{who.name} came out of ", f" with {amounts}."
            if not next((one for one in reversed(told) if one.startswith(start)), "").endswith(end):
                yield f"{start}{encounter.name}{end}"
