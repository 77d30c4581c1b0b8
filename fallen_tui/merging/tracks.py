"""What happened between two states of a wound track, and doing the same to a third."""

from attrs import Factory, define, evolve

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.track import BOXES, MAIN, Box, Injury, Lasting, Mark, Part, Track
from fallen_tui.rules import healing, marking
from fallen_tui.rules.track import wounds


@define
class TrackChanges:
    before: Track
    after: Track
    blows: list[list[Injury]] = Factory(list)  # the points of each new wound
    healed: list[Box] = Factory(list)  # held a live mark, and now an O or none
    overflow_healed: int = 0
    cleared: list[Box] = Factory(list)  # held an O, and now nothing
    taken_and_healed: list[Box] = Factory(list)  # held no mark, and now an O
    corrected: list[Box] = Factory(list)  # held one live mark, and now another
    new_lasting: list[Lasting] = Factory(list)
    lifted: list[Box] = Factory(list)

    @property
    def points(self) -> list[Injury]:
        return [point for blow in self.blows for point in blow]


def between(before: Track, after: Track) -> TrackChanges:
    changes = TrackChanges(before, after)
    first: list[Injury] = []  # what fills before any new box of the main six
    numbered: dict[int, list[Injury]] = {}
    last: list[Injury] = []
    for box in BOXES:
        old, new = before.marks.get(box), after.marks.get(box)
        if old != new and isinstance(old, Lasting):
            changes.lifted.append(box)
        if old != new and isinstance(new, Lasting):
            changes.new_lasting.append(new)
        was, now = before.mark_at(box), after.mark_at(box)
        if was and was.live:
            if not (now and now.live):
                changes.healed.append(box)
            elif now.injury is not was.injury:
                changes.corrected.append(box)
        elif now and now.live:
            if was or box.part in (Part.RESOLVE, Part.BODY):
                first.append(now.injury)
            else:
                (numbered.setdefault(now.wound, []) if now.wound else last).append(now.injury)
        elif was and new is None:
            changes.cleared.append(box)
        elif now and not was:
            changes.taken_and_healed.append(box)
    if before.downtime_box == after.downtime_box:
        first += [Injury.STRESS] * (before.one_use_stress - after.one_use_stress)
    changes.overflow_healed = max(0, len(before.overflow) - len(after.overflow))
    # Only the main boxes tell one blow from the next, so the others go with the nearest.
    blows = list(numbered.values()) or [[]]
    blows[0][:0] = first
    blows[-1] += last + after.overflow[len(before.overflow) :]
    changes.blows = [blow for blow in blows if blow]
    return changes


# A mark's label says which change made it, and follows it to whichever box it has on a track.
Labels = dict[Box, tuple[str, int]]


def relabelled(labels: Labels, before: Track, after: Track, change: str) -> Labels:
    def stays(box: Box) -> bool:
        old, new = before.marks.get(box), after.marks.get(box)
        return bool(old and new and (old.live or not new.live))

    kept = {box: label for box, label in labels.items() if stays(box)}
    fresh = (box for box in BOXES if box in after.marks and box not in kept)
    return kept | {box: (change, n) for n, box in enumerate(fresh)}


def moved(changes: TrackChanges, theirs: Labels, ours: Labels) -> TrackChanges:
    """Return the same changes for a track whose marks lie in other boxes, or are not there."""
    boxes = {label: box for box, label in ours.items()}
    where = {box: boxes[label] for box, label in theirs.items() if label in boxes}

    def track(old: Track) -> Track:
        return evolve(old, marks={where[b]: mark for b, mark in old.marks.items() if b in where})

    def among(old: list[Box]) -> list[Box]:
        return [where[box] for box in old if box in where]

    return evolve(
        changes,
        before=track(changes.before),
        after=track(changes.after),
        healed=among(changes.healed),
        cleared=among(changes.cleared),
        corrected=among(changes.corrected),
        lifted=among(changes.lifted),
    )


def replay(changes: TrackChanges, who: Character, *, insist: bool) -> bool:
    """Do the same to this character's track. If it cannot take it, returns False half way.

    What that track has had corrected in another way is overwritten only with `insist`.
    """
    before, after, track = changes.before, changes.after, who.track
    for box in changes.corrected:
        now = after.mark_at(box)
        assert now
        if insist or _injury(track, box) == _injury(before, box):
            marking.write(track, box, now.injury)
    untouched = track.downtime_box in (before.downtime_box, after.downtime_box)
    if after.downtime_box != before.downtime_box and (insist or untouched):
        marking.set_downtime_box(track, after.downtime_box)
    if after.downtime_box != before.downtime_box or after.one_use_stress > before.one_use_stress:
        spent = max(0, before.one_use_stress - track.one_use_stress)
        track.one_use_stress = max(0, after.one_use_stress - spent)
    marking.erase(
        track, [box for box in changes.lifted if track.marks.get(box) == before.marks[box]]
    )
    marking.erase(track, [box for box in changes.cleared if _injury(track, box) is Injury.HEALING])
    _heal(changes, track)
    try:
        for lasting in changes.new_lasting:
            marking.mark_lasting(who, lasting)
    except Refusal:
        return False
    for blow in changes.blows:
        marking.take_blow(who, blow)
    for box in changes.taken_and_healed:
        if free := [one for one in (box, *MAIN) if one not in track.marks]:
            marking.write(track, free[0], Injury.HEALING)
    return True


def _injury(track: Track, box: Box) -> Injury | None:
    mark = track.mark_at(box)
    return mark.injury if mark else None


def _heal(changes: TrackChanges, track: Track) -> None:
    """Where a box is healed already, the care goes to what is left of the same wound."""
    old_wounds = [wound.boxes for wound in wounds(changes.before)]

    def live(boxes: tuple[Box, ...]) -> list[Box]:
        return [box for box in boxes if _injury(track, box) not in (None, Injury.HEALING)]

    for _ in range(changes.overflow_healed):
        healing.heal(track, live(tuple(BOXES)), 1)
    for box in reversed(changes.healed):
        wound = next((boxes for boxes in old_wounds if box in boxes), (box,))
        erasing = not isinstance(changes.after.marks.get(box), Mark)
        healing.heal(track, live((box,)) or live(wound), 1, erasing=erasing)
