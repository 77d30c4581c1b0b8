"""Prop sizes and reach actions: how far a weapon reaches, and how long it takes to recover."""

from attrs import frozen

from fallen_tui.battlefields.t13.rules.ground import reduced


@frozen
class Prop:
    least_rt: int
    rt: int
    grt: int
    reach: int


@frozen
class ReachAction:
    proficiencies: int
    reach: int
    rt: int
    pips: int = 0  # They are added to each attack card.
    note: str = ""


PROPS = {
    "tiny": Prop(0, 1, 0, 0),
    "quick": Prop(0, 2, 0, 0),
    "small": Prop(0, 3, 0, 0),
    "responsive": Prop(0, 4, 0, 1),
    "hand-held": Prop(1, 5, 1, 1),
    "handful": Prop(1, 6, 1, 1),
    "heavy": Prop(1, 7, 1, 2),
    "two-handed": Prop(2, 8, 1, 3),
    "long": Prop(3, 10, 2, 3),
    "heavy-two-handed": Prop(2, 10, 2, 3),
    "shoulder-mounted": Prop(2, 11, 2, 4),
    "extra-long": Prop(4, 12, 2, 5),
    "cumbersome": Prop(4, 13, 2, 2),
    "very-heavy": Prop(4, 14, 2, 6),
    "large": Prop(4, 16, 3, 7),
    "huge": Prop(5, 21, 3, 8),
    "enormous": Prop(6, 26, 4, 9),
}
FULL_LUNGE = "full-lunge"
ACTIONS = {
    FULL_LUNGE: ReachAction(3, 3, 0, 3, "It leaves the attacker open."),
    "lunge": ReachAction(2, 2, 3, 2),
    "extended": ReachAction(1, 1, 1),
    "standing": ReachAction(0, 0, 0),
    "halving": ReachAction(1, -1, -1),
    "pressed": ReachAction(2, -2, -3, note="It favours Sub-Annexes."),
    "fall-back": ReachAction(
        3,
        -3,
        -5,
        note="The 5 Reaction Time may be traded for 1 GRT, 1 Shock or 2 Strains. Afterwards step "
        "back the weapon's Reach, or disengage with that many Pips.",
    ),
}


@frozen
class Strike:
    nearest: int  # Any closer than this many metres, the Master Annex cannot be used.
    reach: int
    rt: int
    grt: int


def strike(prop: Prop, action: str, *, size: int = 0, die: int = 0) -> Strike:
    """`size` is the Size Annex's Boon, and `die` the d6 that a full lunge rolls."""
    move = ACTIONS[action]
    reach = max(0, prop.reach * max(1, reduced(size)) + move.reach)
    rt, grt = prop.rt + move.rt, prop.grt
    if action == FULL_LUNGE:
        rt, grt = (rt, grt + 1) if die >= 5 else (rt + die, grt)
    return Strike(reduced(reach), reach, max(prop.least_rt, rt), grt)
