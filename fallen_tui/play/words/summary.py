"""How an encounter has gone, in words that the players may hear."""

from collections import Counter
from collections.abc import Iterator

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Scene
from fallen_tui.model.text import counted, listed, sentence
from fallen_tui.model.track import Mark
from fallen_tui.play.words.phrases import injuries_text
from fallen_tui.rules import track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.roster import is_dead, present, taking_part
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
    team, made = taking_part(scene.game, encounter), encounter.spotlight
    moved = [who for who in scene.game.characters.values() if who.id in made]
    if moves := [f"{who.name} {made[who.id].moves}" for who in moved if made[who.id].moves]:
        lines.append(f"Moves made: {listed(moves)}.")
    for who in team + [one for one in moved if one not in team and is_dead(one)]:
        state, count = track.state(who.track), len(track.wounds(who.track))
        if state != "up":
            lines.append(f"{who.name} is {state}.")
        elif count:
            lines.append(f"{who.name} has {counted(count, 'wound')}.")
    return lines


def _carried_off(scene: Scene, encounter: Encounter) -> list[str]:
    board = battlefield(scene, encounter)
    return [
        marker.name
        for marker in encounter.markers.values()
        if marker.owner in encounter.foes and not board.present(marker.id)
    ]


def in_hindsight(scene: Scene, encounter: Encounter) -> str:
    """Tell how the fight ended, for the recap, with foes of one kind counted together."""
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
    return " ".join(told) or "The team came through it."


def live_marks(who: Character) -> list[str]:
    marks = who.track.marks.items()
    return [
        f"{box.id} {mark.symbol}" for box, mark in marks if isinstance(mark, Mark) and mark.live
    ]


def casualties(scene: Scene, encounter: Encounter) -> Iterator[tuple[Character, str]]:
    """Yield whoever has new wounds and is still up. Worse is remembered as it happens."""
    for who in present(scene.game):
        new = set(live_marks(who)).difference(encounter.wounded.get(who.id, ()))
        if new and (wounds := track.wounds(who.track)) and track.state(who.track) == "up":
            yield who, injuries_text([injury for wound in wounds for injury in wound.injuries])
