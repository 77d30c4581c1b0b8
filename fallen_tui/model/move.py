"""Moves, their conditions and outcomes, and the closed set of effects that an outcome can have."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.limits import a_name, between
from fallen_tui.model.terms import Band, Blast, Care, Damage, Origin, Trait
from fallen_tui.model.text import Ref, same_name


@define(kw_only=True, slots=False)
class Needs:
    """Every key must be met. In a list, any one entry will do; in a `not_` list, none may fit."""

    # Of whoever makes the Move.
    tags: list[str] = Factory(list)
    not_tags: list[str] = Factory(list)
    playbook: list[Ref] = Factory(list)
    weapon: list[str] = Factory(list)  # items or gear tags, for the weapon in use
    gear: list[str] = Factory(list)  # the same, for anything carried and in working order
    after: Literal["", "hit"] = ""  # their attack has just hit this foe
    # Of the foe.
    foe: list[str] = Factory(list)  # tags, natures, `group` or `fleeing`
    not_foe: list[str] = Factory(list)
    within: int = field(default=0, validator=between(0, 9))  # Blocks
    melee: bool = False  # near enough for one of the two to strike the other
    sight: bool = False
    answers: bool = False  # its own attack reaches back
    # Of the ally.
    teammate: bool = False  # someone other than the Move's maker
    ally: list[str] = Factory(list)  # tags, or `dying`
    once: bool = False  # once in a mission, for each ally


_an_amount = between(0, 99)
_a_change = between(-99, 99)
_a_modifier = between(-9, 9)

# What a Move's `playbook` may be, other than a playbook's id.
CUSTOM = "custom"  # written at the table
MISSION = "mission"  # lent to everyone until the Review
MUTATION = "mutation"  # had by bearing its mutation
RIFT = "rift"  # a Rift power


@define(kw_only=True, slots=False)
class Choice:
    """A sentence and what it does. Effects fall on the roller unless they say otherwise."""

    text: str = ""
    needs: Needs | None = None
    # On the foe.
    deal: int | None = field(default=None, validator=_a_change)  # the weapon's damage, plus this
    pierce: int = field(default=0, validator=_an_amount)  # damage that ignores armour
    pierce_as: Damage = Damage.HARM
    advantage: int = field(default=0, validator=_a_change)
    foe_tags: list[str] = Factory(list)
    break_group: bool = False
    eyes: int = field(default=0, validator=_a_change)  # an Alien's Eyes destroyed
    catch: int = field(default=0, validator=_a_change)  # levels of Escape removed, or else added
    let_go: bool = False  # another foe that is fleeing gets away
    study: bool = False  # tells what it is Vulnerable to
    # On the ally, or on the roller if none is named.
    heal: int = field(default=0, validator=_an_amount)
    care: Care = Care.FIRST_AID
    repair: int = field(default=0, validator=_an_amount)  # Broken items, then suit boxes
    give: int = field(default=0, validator=_a_modifier)  # Forward
    cure: list[str] = Factory(list)  # tags removed
    block_tags: list[str] = Factory(list)  # for every character in their Block
    # On the roller.
    suffer: int | None = field(default=None, validator=_a_change)  # the foe's damage, plus this
    harm: int = field(default=0, validator=_an_amount)
    stress: int = field(default=0, validator=_an_amount)
    shrug: int = field(default=0, validator=_an_amount)  # Harm just taken that is rubbed out
    disability: Trait | None = None
    fatal: bool = False
    box: Damage | None = None  # the kind of their Downtime box
    one_use: int = field(default=0, validator=_an_amount)  # Stress boxes, topped up to this many
    hold: int = field(default=0, validator=_a_change)
    forward: int = field(default=0, validator=_a_modifier)
    ongoing: int = field(default=0, validator=_a_modifier)
    on: Ref = ""  # the trait or Move that those two are for, or `shot`
    tags: list[str] = Factory(list)
    shed: list[str] = Factory(list)  # tags removed
    weapon_tags: list[str] = Factory(list)
    unjam: bool = False
    ammo: int = field(default=0, validator=_a_change)
    resources: int = field(default=0, validator=_a_change)
    salvage: int = field(default=0, validator=_a_change)
    drugs: int = field(default=0, validator=_a_change)  # in the medkit
    rift: int = field(default=0, validator=_a_change)
    xp: int = field(default=0, validator=_a_change)
    resist: int = field(default=0, validator=_an_amount)  # Blocks of a Shift taken back
    credits: int = field(default=0, validator=between(-9999, 9999))
    loyalty: int = field(default=0, validator=between(-13, 13))  # owed, for the player to record
    draw: Ref = ""  # a random table
    roll: Ref = ""  # a Move to make next
    gm_move: bool = False
    # On the team.
    hope: int = field(default=0, validator=_a_change)
    despair: int = field(default=0, validator=_a_change)
    miasma: int = field(default=0, validator=_a_change)
    rating: int = field(default=0, validator=_a_change)
    deed: str = ""  # how the record tells those, and a change of Loyalty
    # On the roller's device or charge.
    device: Ref = ""  # the item to set where they stand, or `carried` to offer those they have
    lure: int = field(default=0, validator=_an_amount)  # Blocks that it moves towards the Target
    expend: bool = False  # it has gone off under the foe
    resize: int = field(default=0, validator=between(-3, 3))  # sizes of blast
    spare: Ref = ""  # a Block that the blast leaves untouched
    shape: Literal["", "either", "smaller", "spare"] = ""  # asks which way, how far or where

    @property
    def needs_foe(self) -> bool:
        marks = self.pierce or self.advantage or self.foe_tags or self.eyes or self.catch
        others = self.break_group or self.study or self.let_go
        return bool(marks or others or self.deal is not None or self.suffer is not None)

    @property
    def helps_ally(self) -> bool:
        return bool(self.heal or self.repair or self.give or self.cure or self.block_tags)

    @property
    def shapes(self) -> bool:
        return bool(self.resize or self.spare or self.shape)


@define(kw_only=True, slots=False)
class Outcome(Choice):
    """One band of a Move. Its own effects apply at once; `picks` of its choices follow."""

    choices: list[Choice] = Factory(list)
    picks: int = field(default=1, validator=between(1, 9))


@define(kw_only=True, slots=False)
class Move:
    id: str = ""
    name: str = field(validator=a_name)
    origin: Origin = Origin.HOUSE
    playbook: Ref = ""  # empty for a Basic Move, which everyone has
    downtime: bool = False  # made between missions, and counted against their limit
    mutation: str = ""  # whoever bears the mutation so worded has the Move
    from_book: str = ""  # which part of a house entry is the rulebook's
    summary: str = ""
    text: str = ""
    trait: Trait | None = None  # None for a Move that is never rolled
    target: Literal["", "foe", "ally"] = ""
    attack: Literal["", "melee", "ranged", "any"] = ""
    blast: Blast | None = None  # its damage covers an area, whatever the weapon
    hx: bool = False  # Hx with the ally may be the bonus
    comms: bool = False  # not while OOC
    beside: bool = False  # only on an ally within reach
    trusted: bool = False  # only on an ally who Trusts the roller
    needs: Needs | None = None
    success: Outcome = Factory(Outcome)
    partial: Outcome = Factory(Outcome)
    miss: Outcome = Factory(Outcome)
    spend: list[Choice] = Factory(list)  # what 1 Hold buys; if empty, +1 on a roll
    spend_needs: Needs | None = None  # for spending its Hold
    # What merely having the Move gives.
    boosts: list[Ref] = Factory(list)  # the Moves that the next three apply to
    bonus: int = field(default=0, validator=_a_modifier)
    extra_hold: int = field(default=0, validator=_a_modifier)
    remote: bool = False  # comms will do in place of being beside the ally
    hinders: list[Ref] = Factory(list)  # Moves that are at -1
    melee_harm: int = field(default=0, validator=_a_modifier)
    stars_ignored: int = field(default=0, validator=between(0, 9))  # with a long gun
    use: Choice | None = None  # what an unrolled Move does when its player calls on it

    @property
    def basic(self) -> bool:
        return not (self.playbook or self.downtime)

    @property
    def learnable(self) -> bool:
        """Whether it is offered as an advance."""
        return self.playbook not in ("", MISSION, MUTATION)

    def comes_with(self, mutation: str) -> bool:
        names = self.mutation, self.name if self.playbook == MUTATION else ""
        return any(name and same_name(name, mutation) for name in names)

    def outcome(self, band: Band) -> Outcome:
        return {Band.MISS: self.miss, Band.PARTIAL: self.partial}.get(band, self.success)
