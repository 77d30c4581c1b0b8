"""The conditions that a Move, a choice or a tag states. One that is not met gives a warning."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.limits import between
from fallen_tui.model.text import Ref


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
