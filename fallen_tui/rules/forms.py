"""A foe's weakened and veteran forms. Each is some steps from the foe as it was written."""

from math import ceil

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.foe import SHIFT, Foe, Tuning, has_eyes
from fallen_tui.model.gear import Item
from fallen_tui.model.limits import MOST
from fallen_tui.model.text import slug
from fallen_tui.rules.damage import against_character, foe_blow
from fallen_tui.rules.shift import Budget
from fallen_tui.rules.tactics import DETACHED, threat

# A foe's guard is its armour, and for an Alien how well its Eyes are hidden.
STRONGER = ("boxes", "attack", "boxes", "guard", "attack", "boxes", "attack", "guard", "attack")
WEAKER = ("boxes", "attack", "guard", "boxes", "attack", "guard", "attack", "boxes")
_BOXES = {-3: 0.34, -2: 0.5, -1: 0.75, 0: 1, 1: 1.25, 2: 1.5, 3: 2}
_EYES = ("", "hooded", "deep-set")
_MOST_ARMOUR = 2  # Any more would stop a rifle.
_SHIFT = "3"
_CLEANER = Character(name="Cleaner", gear={"suit": Item(name="Suit", armour=1)})


def in_form(foe: Foe, level: int, content: Content, trim: float = 1) -> Foe:
    """Return a foe that many steps stronger or weaker. `trim` scales its boxes a little more."""
    if not level and trim == 1:
        return foe
    sign, steps = (1, STRONGER[:level]) if level > 0 else (-1, WEAKER[:-level])
    share = max(_BOXES[-3], _BOXES[sign * steps.count("boxes")] * trim)
    boxes = min(MOST, ceil(foe.boxes * share) if share > 1 else max(1, round(foe.boxes * share)))
    change = evolve(foe.tuning or Tuning(), boxes=boxes - foe.boxes)
    for _ in range(steps.count("attack")):
        change = _with_attack(foe, change, sign, content)
    if guard := sign * steps.count("guard"):
        change = _with_guard(foe, change, guard)
    return evolve(_shifted(foe, change, 1), tuning=None if change == Tuning() else change)


def with_reach(foe: Foe, content: Content) -> Foe:
    """On a grid, a veteran can Shift a character in from where the team shoots."""
    gap = DETACHED - threat(foe, _CLEANER, content).reach
    if gap <= 0 or Budget.of(foe.shift).covers([gap]):
        return foe
    return evolve(foe, shift=_SHIFT, tuning=evolve(foe.tuning or Tuning(), shift=foe.shift))


def as_written(foe: Foe) -> Foe:
    """Take the tuning off a foe. Whatever the GM has changed since then stays."""
    if (change := foe.tuning) is None:
        return foe
    return evolve(
        _shifted(foe, change, -1),
        shift=change.shift if SHIFT.fullmatch(change.shift) and foe.shift == _SHIFT else foe.shift,
        tuning=Tuning(added=True) if change.added else None,
    )


def _with_attack(foe: Foe, change: Tuning, by: int, content: Content) -> Tuning:
    """A foe that could hurt a Cleaner in light armour still can, and a harmless one stays so."""
    blow = foe_blow(_shifted(foe, change, 1))
    steps = [
        (blow.harm, evolve(change, harm=change.harm + by)),
        (blow.stress, evolve(change, stress=change.stress + by)),
    ]
    for points, step in sorted(steps, key=lambda pair: -pair[0]):
        if points and 0 < points + by < 100:
            after = foe_blow(_shifted(foe, step, 1))
            if by > 0 or against_character(after, _CLEANER, content).total:
                return step
    return change


def _with_guard(foe: Foe, change: Tuning, by: int) -> Tuning:
    if by < 0 or not has_eyes(foe):
        armour = max(0, min(foe.armour + by, max(foe.armour, _MOST_ARMOUR)))
        change = evolve(change, armour=armour - foe.armour)
    if not has_eyes(foe):
        return change
    had = next((tag for tag in foe.tags if slug(tag) in _EYES[1:]), "")
    now = _EYES[max(0, min(len(_EYES) - 1, _EYES.index(slug(had)) + by))]
    return change if now == slug(had) else evolve(change, gained=now, lost=had)


def _shifted(foe: Foe, change: Tuning, sign: int) -> Foe:
    """Add the change to a foe's figures, or with a sign of -1 take it off."""
    attack = foe.attack
    if change.harm or change.stress:
        blow = foe_blow(foe)
        parts = (blow.harm, change.harm, "H"), (blow.stress, change.stress, "S")
        attack = "+".join(f"{max(1, min(99, n + sign * by))}{kind}" for n, by, kind in parts if n)
    old, new = (change.lost, change.gained)[::sign]
    tags = [new if tag == old else tag for tag in foe.tags] + ([] if old else [new])
    return evolve(
        foe,
        boxes=max(1, min(MOST, foe.boxes + sign * change.boxes)),
        armour=max(0, min(99, foe.armour + sign * change.armour)),
        attack=attack or foe.attack,
        tags=list(dict.fromkeys(filter(None, tags))) if old or new else list(foe.tags),
    )
