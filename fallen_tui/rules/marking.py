"""Writing on a wound track: where each point of damage goes, and on which row."""

from collections.abc import Sequence

from attrs import define, evolve

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.terms import Damage
from fallen_tui.model.track import (
    BOXES,
    DOWNTIME,
    MAIN,
    NUMBERED,
    Box,
    Injury,
    Lasting,
    Mark,
    Part,
    Row,
    Track,
)
from fallen_tui.rules.track import owns, return_leg


@define
class Landing:
    """A landing counts the points of a blow that filled no new box."""

    reopened: int = 0
    soaked: int = 0
    beyond_death: int = 0


def takes(character: Character, box: Box, injury: Injury) -> bool:
    accepted: dict[Part, Sequence[str | None]] = {
        Part.RESOLVE: [Damage.STRESS],
        Part.BODY: [Damage.HARM],
        Part.SUIT: list(Damage),
        Part.DOWNTIME: [character.track.downtime_box],
    }
    return box.part is Part.MAIN or (owns(character, box) and injury in accepted[box.part])


def open_boxes(character: Character, injury: Injury) -> list[Box]:
    """Return the boxes that could take a point, in the order in which they fill."""
    marks = character.track.marks
    fit = [box for box in BOXES if takes(character, box, injury)]
    healing = [box for box in fit if box in marks and not marks[box].live]
    return healing + [box for box in fit if box not in marks]


def room(character: Character, injury: Injury) -> int:
    """Return how many points the character can take and stay up."""
    spare = character.track.one_use_stress if injury is Injury.STRESS else 0
    return len(open_boxes(character, injury)) + spare


def take_blow(character: Character, points: Sequence[Injury]) -> Landing:
    track, landing = character.track, Landing()
    fresh: list[Box] = []
    for injury in points:
        box = next(iter(open_boxes(character, injury)), None)
        if box and (healing := track.mark_at(box)):
            track.marks[box] = evolve(healing, injury=injury)
            landing.reopened += 1
        elif box and box.part in (Part.RESOLVE, Part.BODY):
            track.marks[box] = Mark(injury)
        elif injury is Injury.STRESS and track.one_use_stress:
            track.one_use_stress -= 1
            landing.soaked += 1
        elif box:
            track.marks[box] = Mark(injury)
            fresh.append(box)
        elif len(track.overflow) < max(1, len(return_leg(track))):
            track.overflow.append(injury)
        else:
            landing.beyond_death += 1
    _give_wounds(track, sorted(fresh, key=BOXES.index))
    tidy(track)
    return landing


def _give_wounds(track: Track, fresh: list[Box]) -> None:
    """Newly filled boxes join the wound that they reach; the rest are one new wound."""
    new: Mark | None = None
    for box in fresh:
        owner = _wound_reached(track, box, fresh)
        if owner is None:
            owner = new = new or _new_wound(track, box)
        mark = track.mark_at(box)
        assert mark
        wound = 0 if box.part is Part.SUIT else owner.wound
        track.marks[box] = evolve(mark, row=owner.row, wound=wound)


def _wound_reached(track: Track, box: Box, fresh: list[Box]) -> Mark | None:
    if box.part is not Part.MAIN:
        return None
    beyond = next((later for later in MAIN[box.number :] if later not in fresh), None)
    return track.mark_at(beyond) if beyond else None


def _new_wound(track: Track, box: Box) -> Mark:
    left = [mark for earlier in BOXES[: BOXES.index(box)] if (mark := track.mark_at(earlier))]
    highest = max((mark.wound for b in NUMBERED if (mark := track.mark_at(b))), default=0)
    return Mark(Injury.HARM, left[-1].row.opposite if left else Row.TOP, highest + 1)


def tidy(track: Track) -> None:
    """Keep neighbours on one row if they are one wound, and on two rows if they are not."""
    for index, box in enumerate(MAIN[1:]):
        left, right = track.mark_at(MAIN[index]), track.mark_at(box)
        if left and right and (left.wound == right.wound) != (left.row == right.row):
            for later in NUMBERED[index + 1 :]:
                if (mark := track.mark_at(later)) and mark.wound == right.wound:
                    track.marks[later] = evolve(mark, row=mark.row.opposite)
    track.renumber()


def mark_lasting(character: Character, lasting: Lasting) -> Box:
    """Fill both rows of the next main box."""
    track = character.track
    empty = [box for box in MAIN if box not in track.marks]
    free = empty or [box for box in MAIN if not track.marks[box].live]
    if not free:
        raise Refusal(f"{character.name} has no free main box; name a wound for it to replace.")
    track.marks[free[0]] = lasting
    tidy(track)
    return free[0]


def write(track: Track, box: Box, injury: Injury | None, row: Row | None = None) -> None:
    """Correct one box as a pencil would: a mark joins its neighbour on the same row."""
    old = track.mark_at(box)
    track.marks.pop(box, None)
    if injury and old and row in (None, old.row):
        track.marks[box] = evolve(old, injury=injury)
    elif injury and box.part in (Part.RESOLVE, Part.BODY):
        track.marks[box] = Mark(injury)
    elif injury:
        new = _new_wound(track, box)
        row = new.row if row is None else row
        if box.part is Part.SUIT:
            wound = 0
        else:
            index = NUMBERED.index(box)
            beside = [track.mark_at(b) for b in NUMBERED[max(0, index - 1) : index + 2]]
            wound = next((m.wound for m in beside if m and m.row is row), new.wound)
        track.marks[box] = Mark(injury, row, wound)
    tidy(track)


def erase(track: Track, boxes: Sequence[Box]) -> None:
    for box in boxes:
        track.marks.pop(box, None)
    tidy(track)


def rub_out_harm(track: Track) -> bool:
    """Take back the point of Harm that is farthest along, since the track keeps no dates."""
    if Injury.HARM in track.overflow:
        del track.overflow[-1 - track.overflow[::-1].index(Injury.HARM)]
        return True
    harmed = [box for box in BOXES if (mark := track.mark_at(box)) and mark.injury is Injury.HARM]
    erase(track, harmed[-1:])
    return bool(harmed)


def kill(character: Character) -> None:
    """Fill what is left of the track, for a death that no blow caused."""
    take_blow(character, [Injury.HARM] * (len(BOXES) + len(MAIN)))


def set_downtime_box(track: Track, damage: Damage | None) -> None:
    track.downtime_box = damage
    if (mark := track.marks.get(DOWNTIME)) and not mark.live:
        erase(track, [DOWNTIME])
