"""What a character bears for a while: tags, Forwards and Ongoings."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.limits import a_count, a_name, between
from fallen_tui.model.prompt import Prompt, RolledDice
from fallen_tui.model.text import Id, Ref, Source
from fallen_tui.model.visibility import Known


@define(kw_only=True, slots=False)
class Tag:
    """Winded and its kin wear off in parts, which a borne tag keeps track of."""

    name: Known[str] = field(validator=a_name)
    stage: Known[int] = field(default=1, validator=between(1, 99))
    busy_over: Known[bool] = False
    extra_over: Known[bool] = False
    due: Known[bool] = False  # Reckless, and another player has acted


@define(kw_only=True, slots=False)
class Modifier:
    id: Known[str] = ""
    kind: Known[Literal["forward", "ongoing"]] = "forward"
    value: Known[int] = field(validator=between(-9, 9))
    source: Known[str] = ""
    on: Known[Ref] = ""  # the one trait or Move that it applies to
    until: Known[str] = ""


@define(kw_only=True, slots=False)
class Hit:
    """An attack that landed is kept for a Move that follows one up."""

    encounter: Known[Id] = ""
    foe: Known[Id] = ""
    weapon: Known[Id] = ""
    moves: Known[int] = 0  # how many Moves the team had made in that encounter by then


@define(kw_only=True, slots=False)
class Passing:
    """A character has these things only for as long as the fight lasts."""

    tags: list[Tag] = Factory(list)
    tokens: int = field(default=0, validator=a_count)
    hold: dict[Source, int] = Factory(dict)
    modifiers: dict[Id, Modifier] = Factory(dict)
    prompts: dict[Id, Prompt] = Factory(dict)
    cast: RolledDice | None = None
