"""Moves, their conditions and outcomes, and the closed set of effects that an outcome can have."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.entity import ContentEntry
from fallen_tui.model.limits import between
from fallen_tui.model.terms import Band, Blast, Care, Damage, Trait
from fallen_tui.model.text import Ref, opening, same_name
from fallen_tui.model.visibility import Known


@define(kw_only=True, slots=False)
class Needs:
    """Every key must be met. In a list, any one entry will do; in a `not_` list, none may fit."""

    # Of whoever makes the Move.
    tags: Known[list[str]] = Factory(list)
    not_tags: Known[list[str]] = Factory(list)
    playbook: Known[list[Ref]] = Factory(list)
    weapon: Known[list[str]] = Factory(list)  # items or gear tags, for the weapon in use
    gear: Known[list[str]] = Factory(list)  # the same, for anything carried and in working order
    after: Known[Literal["", "hit"]] = ""  # their attack has just hit this foe
    # Of the foe.
    foe: Known[list[str]] = Factory(list)  # tags, natures, `group` or `fleeing`
    not_foe: Known[list[str]] = Factory(list)
    within: Known[int] = field(default=0, validator=between(0, 9))  # Blocks
    melee: Known[bool] = False  # near enough for one of the two to strike the other
    sight: Known[bool] = False
    answers: Known[bool] = False  # its own attack reaches back
    # Of the ally.
    teammate: Known[bool] = False  # someone other than the Move's maker
    ally: Known[list[str]] = Factory(list)  # tags, or `dying`
    once: Known[bool] = False  # once in a mission, for each ally


_LONGEST_GIST = 60  # characters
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
    """A choice is a sentence and its effects, which by default fall on the roller."""

    text: Known[str] = ""
    needs: Known[Needs | None] = None
    # On the foe.
    deal: Known[int | None] = field(default=None, validator=_a_change)  # added to the weapon's
    pierce: Known[int] = field(default=0, validator=_an_amount)  # damage that ignores armour
    pierce_as: Known[Damage] = Damage.HARM
    advantage: Known[int] = field(default=0, validator=_a_change)
    foe_tags: Known[list[str]] = Factory(list)
    break_group: Known[bool] = False
    eyes: Known[int] = field(default=0, validator=_a_change)  # an Alien's Eyes destroyed
    catch: Known[int] = field(default=0, validator=_a_change)  # Escape removed, or else added
    let_go: Known[bool] = False  # another foe that is fleeing gets away
    study: Known[bool] = False  # tells what it is Vulnerable to
    # On the ally, or on the roller if none is named.
    heal: Known[int] = field(default=0, validator=_an_amount)
    care: Known[Care] = Care.FIRST_AID
    repair: Known[int] = field(default=0, validator=_an_amount)  # Broken items, then suit boxes
    give: Known[int] = field(default=0, validator=_a_modifier)  # Forward
    cure: Known[list[str]] = Factory(list)  # tags removed
    block_tags: Known[list[str]] = Factory(list)  # for every character in their Block
    # On the roller.
    suffer: Known[int | None] = field(default=None, validator=_a_change)  # added to the foe's
    harm: Known[int] = field(default=0, validator=_an_amount)
    stress: Known[int] = field(default=0, validator=_an_amount)
    shrug: Known[int] = field(default=0, validator=_an_amount)  # Harm just taken that is rubbed out
    disability: Known[Trait | None] = None
    fatal: Known[bool] = False
    box: Known[Damage | None] = None  # the kind of their Downtime box
    one_use: Known[int] = field(default=0, validator=_an_amount)  # Stress boxes to top up to
    hold: Known[int] = field(default=0, validator=_a_change)
    forward: Known[int] = field(default=0, validator=_a_modifier)
    ongoing: Known[int] = field(default=0, validator=_a_modifier)
    on: Known[Ref] = ""  # the trait or Move that those two are for, or `shot`
    tags: Known[list[str]] = Factory(list)
    shed: Known[list[str]] = Factory(list)  # tags removed
    weapon_tags: Known[list[str]] = Factory(list)
    unjam: Known[bool] = False
    ammo: Known[int] = field(default=0, validator=_a_change)
    resources: Known[int] = field(default=0, validator=_a_change)
    salvage: Known[int] = field(default=0, validator=_a_change)
    drugs: Known[int] = field(default=0, validator=_a_change)  # in the medkit
    rift: Known[int] = field(default=0, validator=_a_change)
    xp: Known[int] = field(default=0, validator=_a_change)
    resist: Known[int] = field(default=0, validator=_an_amount)  # Blocks of a Shift taken back
    credits: Known[int] = field(default=0, validator=between(-9999, 9999))
    loyalty: Known[int] = field(default=0, validator=between(-13, 13))  # for the player to record
    draw: Known[Ref] = ""  # a random table
    roll: Known[Ref] = ""  # a Move to make next
    gm_move: Known[bool] = False
    # On the team.
    hope: Known[int] = field(default=0, validator=_a_change)
    despair: Known[int] = field(default=0, validator=_a_change)
    miasma: Known[int] = field(default=0, validator=_a_change)
    rating: Known[int] = field(default=0, validator=_a_change)
    deed: Known[str] = ""  # how the record tells those, and a change of Loyalty
    # On the roller's device or charge.
    device: Known[Ref] = ""  # the item to set where they stand, or `carried` to offer their own
    lure: Known[int] = field(default=0, validator=_an_amount)  # Blocks towards the Target
    expend: Known[bool] = False  # it has gone off under the foe
    resize: Known[int] = field(default=0, validator=between(-3, 3))  # sizes of blast
    spare: Known[Ref] = ""  # a Block that the blast leaves untouched
    shape: Known[Literal["", "either", "smaller", "spare"]] = ""  # asks which way, how far or where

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
    """An outcome is one band of a Move. Its effects apply at once, and its choices follow."""

    choices: Known[list[Choice]] = Factory(list)
    picks: Known[int] = field(default=1, validator=between(1, 9))


@define(kw_only=True, slots=False)
class Move(ContentEntry):
    playbook: Known[Ref] = ""  # empty for a Basic Move, which everyone has
    downtime: Known[bool] = False  # made between missions, and counted against their limit
    mutation: Known[str] = ""  # whoever bears the mutation so worded has the Move
    from_book: Known[str] = ""  # which part of a house entry is the rulebook's
    summary: Known[str] = ""
    text: Known[str] = ""
    trait: Known[Trait | None] = None  # None for a Move that is never rolled
    target: Known[Literal["", "foe", "ally"]] = ""
    attack: Known[Literal["", "melee", "ranged", "any"]] = ""
    blast: Known[Blast | None] = None  # its damage covers an area, whatever the weapon
    hx: Known[bool] = False  # Hx with the ally may be the bonus
    comms: Known[bool] = False  # not while OOC
    beside: Known[bool] = False  # only on an ally within reach
    trusted: Known[bool] = False  # only on an ally who Trusts the roller
    needs: Known[Needs | None] = None
    success: Known[Outcome] = Factory(Outcome)
    partial: Known[Outcome] = Factory(Outcome)
    miss: Known[Outcome] = Factory(Outcome)
    spend: Known[list[Choice]] = Factory(list)  # what 1 Hold buys; if empty, +1 on a roll
    spend_needs: Known[Needs | None] = None  # for spending its Hold
    # What merely having the Move gives.
    boosts: Known[list[Ref]] = Factory(list)  # the Moves that the next three apply to
    bonus: Known[int] = field(default=0, validator=_a_modifier)
    extra_hold: Known[int] = field(default=0, validator=_a_modifier)
    remote: Known[bool] = False  # comms will do in place of being beside the ally
    hinders: Known[list[Ref]] = Factory(list)  # Moves that are at -1
    melee_harm: Known[int] = field(default=0, validator=_a_modifier)
    stars_ignored: Known[int] = field(default=0, validator=between(0, 9))  # with a long gun
    use: Known[Choice | None] = None  # what an unrolled Move does when its player calls on it

    @property
    def in_short(self) -> str:
        """Return a few words for a list, even if nobody has written any."""
        return self.summary or opening(self.text, _LONGEST_GIST)

    @property
    def basic(self) -> bool:
        return not (self.playbook or self.downtime)

    @property
    def learnable(self) -> bool:
        return self.playbook not in ("", MISSION, MUTATION)

    def comes_with(self, mutation: str) -> bool:
        names = self.mutation, self.name if self.playbook == MUTATION else ""
        return any(name and same_name(name, mutation) for name in names)

    def outcome(self, band: Band) -> Outcome:
        return {Band.MISS: self.miss, Band.PARTIAL: self.partial}.get(band, self.success)
