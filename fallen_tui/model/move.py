"""Moves, their outcomes, and the closed set of effects that an outcome can have."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.limits import a_name, between
from fallen_tui.model.terms import Band, Care, Origin, Trait
from fallen_tui.model.text import Ref


@define(kw_only=True)
class Choice:
    """A sentence and what it does. Effects fall on the roller unless they say otherwise."""

    text: str = ""
    # On the foe.
    deal: int | None = None  # the weapon's damage, plus this
    pierce: int = 0  # damage that ignores armour
    advantage: int = 0
    foe_tags: list[str] = Factory(list)
    break_group: bool = False
    eyes: int = 0  # an Alien's Eyes destroyed
    catch: int = 0  # levels of Escape removed
    # On the ally, or on the roller if none is named.
    heal: int = 0
    care: Care = Care.FIRST_AID
    repair: int = 0  # Broken items, then suit boxes
    give: int = 0  # Forward
    cure: list[str] = Factory(list)  # tags removed
    # On the roller.
    suffer: int | None = None  # the foe's damage, plus this
    harm: int = 0
    stress: int = 0
    hold: int = 0
    forward: int = 0
    ongoing: int = 0
    tags: list[str] = Factory(list)
    weapon_tags: list[str] = Factory(list)
    unjam: bool = False
    ammo: int = 0
    resources: int = 0
    salvage: int = 0
    drugs: int = 0  # in the medkit
    rift: int = 0
    xp: int = 0
    resist: int = 0  # Blocks of a Shift taken back
    lure: int = 0  # Blocks that the roller's device moves towards the Target
    roll: Ref = ""  # a Move to make next
    gm_move: bool = False

    @property
    def needs_foe(self) -> bool:
        marks = self.pierce or self.advantage or self.foe_tags or self.eyes or self.catch
        return bool(marks or self.break_group or self.deal is not None or self.suffer is not None)

    @property
    def helps_ally(self) -> bool:
        return bool(self.heal or self.repair or self.give or self.cure)


@define(kw_only=True)
class Outcome(Choice):
    """One band of a Move. Its own effects apply at once; `picks` of its choices follow."""

    choices: list[Choice] = Factory(list)
    picks: int = field(default=1, validator=between(1, 9))


@define(kw_only=True)
class Move:
    id: str = ""
    name: str = field(validator=a_name)
    origin: Origin = Origin.HOUSE
    playbook: Ref = ""  # empty for a Basic Move, which everyone has
    summary: str = ""
    text: str = ""
    trait: Trait | None = None  # None for a Move that is never rolled
    target: Literal["", "foe", "ally"] = ""
    attack: Literal["", "melee", "ranged", "any"] = ""
    hx: bool = False  # Hx with the ally may be the bonus
    comms: bool = False  # not while OOC
    success: Outcome = Factory(Outcome)
    partial: Outcome = Factory(Outcome)
    miss: Outcome = Factory(Outcome)
    spend: list[Choice] = Factory(list)  # what 1 Hold buys; if empty, +1 on a roll
    # What merely having the Move gives.
    boosts: list[Ref] = Factory(list)  # the Moves that `bonus` and `extra_hold` apply to
    bonus: int = 0
    extra_hold: int = 0
    melee_harm: int = 0
    stars_ignored: int = 0  # with a long gun
    use: Choice | None = None  # what an unrolled Move does when its player calls on it

    def outcome(self, band: Band) -> Outcome:
        return {Band.MISS: self.miss, Band.PARTIAL: self.partial}.get(band, self.success)
