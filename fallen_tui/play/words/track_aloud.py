"""The wound track in sentences: for a screen reader, and for what its marks leave unsaid."""

from fallen_tui.model.character import Character
from fallen_tui.model.text import counted, listed
from fallen_tui.model.track import Injury, Part
from fallen_tui.play.words.phrases import injuries_text, margin, wound_text
from fallen_tui.rules import track


def sentence(who: Character) -> str:
    wounds = [
        f"Wound {number} is {wound_text(wound)}"
        + (f", in {listed(box.label for box in wound.boxes)}." if wound.boxes else ".")
        for number, wound in enumerate(track.wounds(who.track), 1)
    ]
    marks = [(box, mark) for box in track.boxes(who) if (mark := who.track.mark_at(box))]
    healing = [box.label for box, mark in marks if not mark.live]
    dents = [box for box, mark in marks if mark.live and box.part is Part.SUIT]
    parts = [
        brief(who),
        *wounds,
        f"Healing in {listed(healing)}." if healing else "",
        f"The suit has {counted(len(dents), 'mark')}." if dents else "",
        *footnotes(who),
    ]
    return " ".join(filter(None, parts))


def brief(who: Character) -> str:
    count, penalty = len(track.wounds(who.track)), track.penalty(who.track)
    wounds = counted(count, "wound") if count else "no wounds"
    rolls = f", rolls at minus {-penalty}" if penalty else ""
    return f"{who.name}: {wounds}{rolls}, {margin(who)}."


def footnotes(who: Character) -> list[str]:
    notes = [
        f"Box {box.number} holds {'an' if mark.label[0] in 'AEIOU' else 'a'} {mark.label}."
        for box, mark in who.track.lasting().items()
    ]
    if overflow := who.track.overflow:
        notes.append(f"{injuries_text(overflow)} ran past the end, and back along the track.")
    if kind := who.track.downtime_box:
        notes.append(f"The last box is from Downtime, and takes {kind.label}.")
    if spare := who.track.one_use_stress:
        notes.append(f"{spare} one-use Stress {'box is' if spare == 1 else 'boxes are'} left.")
    return notes


def lettered(who: Character) -> str:
    """Return the meaning of each letter on the track, other than X and O."""
    marked = (getattr(mark, "injury", None) for mark in track.cells(who.track).values())
    usual = (None, Injury.HARM, Injury.STRESS, Injury.HEALING)
    kinds = dict.fromkeys(kind for kind in marked if kind not in usual)
    return " ".join(f"{kind.symbol} is {kind.label}." for kind in kinds if kind)
