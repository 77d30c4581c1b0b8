"""Healing wounds and repairing suits, and the limits of each kind of care."""

from collections.abc import Sequence

from fallen_tui.model.character import Character
from fallen_tui.model.terms import Care, Damage
from fallen_tui.model.track import Box, Injury, Lasting, Part, Track, boxes_of
from fallen_tui.rules.marking import erase, write
from fallen_tui.rules.track import Wound, wounds

LARGEST = {Care.FIRST_AID: 2, Care.HOSPITALIER: 3}


def care_by(carer: Character, care: Care = Care.FIRST_AID) -> Care:
    """A Hospitalier's First Aid treats more than anyone else's."""
    return Care.HOSPITALIER if care is Care.FIRST_AID and carer.playbook == "hospitalier" else care


def obstacle(wound: Wound, care: Care) -> str:
    """Say why this care cannot treat the wound, or nothing if it can."""
    if care not in LARGEST:
        return ""
    if wound.complex:
        return "it is complex"
    return f"it is over {LARGEST[care]} boxes" if wound.size > LARGEST[care] else ""


def lifts(care: Care, lasting: Lasting) -> bool:
    return care is Care.HOSPITAL or (care is Care.MIASMA and isinstance(lasting.kind, Damage))


def wound_at(track: Track, box: Box) -> int | None:
    return next((n for n, wound in enumerate(wounds(track), 1) if box in wound.boxes), None)


def most_urgent(track: Track, care: Care) -> Wound | None:
    """Return the rightmost wound that this care can treat, since the penalties lie to the right."""
    found = wounds(track)
    treatable = [wound for wound in found if not obstacle(wound, care)] or found
    return treatable[-1] if treatable else None


def heal(track: Track, boxes: Sequence[Box], amount: int, *, erasing: bool = False) -> int:
    """Clear the return leg, then these boxes from the last, and return how much was healed."""
    cleared = min(amount, len(track.overflow))
    del track.overflow[len(track.overflow) - cleared :]
    healed = list(reversed(boxes))[: amount - cleared]
    for box in healed:
        write(track, box, None if erasing else Injury.HEALING)
    return cleared + len(healed)


def repair_suit(track: Track, amount: int) -> int:
    dented = [box for box in reversed(boxes_of(Part.SUIT)) if box in track.marks][:amount]
    erase(track, dented)
    return len(dented)


def clear_healing(track: Track) -> int:
    """Rub out every O, as Downtime does."""
    healing = [box for box, mark in track.marks.items() if not mark.live]
    erase(track, healing)
    return len(healing)
