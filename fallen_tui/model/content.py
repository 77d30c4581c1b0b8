"""The game's reference material. Homebrew files have the same shape as the built-in ones."""

from typing import Literal

from attrs import Factory, define, field, fields

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.entity import ContentEntry
from fallen_tui.model.errors import Invalid
from fallen_tui.model.foe import Creature
from fallen_tui.model.front import Front, Npc
from fallen_tui.model.gear import Item
from fallen_tui.model.grid import Grid
from fallen_tui.model.limits import a_count, between
from fallen_tui.model.mission import CommanderMove, MissionPlaybook, ReviewResult
from fallen_tui.model.move import Choice, Move, Needs
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.session import Question
from fallen_tui.model.terms import Damage, Trait
from fallen_tui.model.text import Ref
from fallen_tui.model.visibility import Known


@define(kw_only=True, slots=False)
class KitChoice:
    label: Known[str]
    options: Known[list[Ref]] = field()

    @options.validator
    def _some(self, _: object, options: list[str]) -> None:
        if not options:
            raise Invalid("options needs at least one item")


@define(kw_only=True, slots=False)
class Playbook(ContentEntry):
    role: Known[str] = ""
    text: Known[str] = ""
    fixed_traits: Known[list[Trait]] = Factory(list)  # start at +1, using up a point each
    hx_points: Known[int] = field(default=1, validator=a_count)
    free_moves: Known[list[Ref]] = Factory(list)
    kit: Known[list[Ref]] = Factory(list)
    kit_choices: Known[list[KitChoice]] = Factory(list)
    ammo: Known[int] = field(default=4, validator=a_count)
    resources: Known[int] = field(default=2, validator=a_count)


@define(kw_only=True, slots=False)
class Stage:
    text: Known[str]
    penalty: Known[int] = field(default=0, validator=between(-9, 9))
    choices: Known[list[Choice]] = Factory(list)  # offered to the bearer on reaching it


@define(kw_only=True, slots=False)
class TagRule(ContentEntry):
    """A glossary entry also says what its tag does to whoever or whatever has it."""

    kind: Known[Literal["condition", "gear", "foe", "term"]] = "condition"
    aliases: Known[list[str]] = Factory(list)
    from_book: Known[str] = ""  # which part of a house entry is the rulebook's
    text: Known[str] = ""
    # `hit` is the bearer's next 7+, `move` their next roll, `other` anyone else's.
    until: Known[Literal["removed", "encounter", "hit", "move", "other"]] = "removed"
    # On the bearer's rolls, or on rolls made with the item.
    penalty: Known[int] = field(default=0, validator=between(-9, 9))
    busy: Known[bool] = False
    stops: Known[bool] = False  # the bearer makes no Moves
    extra: Known[Damage | None] = None  # +1 of this, until the bearer has made a Move
    twice: Known[Ref] = ""  # the Move owed for gaining it again
    stages: Known[list[Stage]] = Factory(list)
    clears: Known[list[Ref]] = Factory(list)
    doubles: Known[Choice | None] = None  # offered when a roll with the item shows doubles
    doubles_on: Known[Literal["any", "hit", "miss"]] = "any"
    used: Known[Choice | None] = None  # offered after a roll with the item, whatever the dice show
    used_on: Known[Literal["any", "hit", "miss"]] = "any"
    certain: Known[bool] = False  # `doubles` and `used` apply at once, and ask nothing
    inflicts: Known[Ref] = ""  # the tag for a character whom such an attack hurts
    within: Known[int] = field(default=0, validator=between(0, 9))  # its reach, in Blocks
    needs: Known[Needs | None] = None  # of an attack with the item, or on the foe
    eases: Known[list[Ref]] = Factory(list)  # Moves that are at +1 against the foe
    hinders: Known[list[Ref]] = Factory(list)  # Moves that take the penalty against the foe
    from_hiding: Known[Ref] = ""  # the Move owed by a character whom the foe attacks while hidden
    hidden: Known[bool] = False  # players do not find this entry until it comes into play


@define(kw_only=True, slots=False)
class Content:
    playbooks: Known[dict[Ref, Playbook]] = Factory(dict)
    moves: Known[dict[Ref, Move]] = Factory(dict)
    tags: Known[dict[Ref, TagRule]] = Factory(dict)
    items: Known[dict[Ref, Item]] = Factory(dict)
    creatures: dict[Ref, Creature] = Factory(dict)
    grids: Known[dict[Ref, Grid]] = Factory(dict)
    encounters: dict[Ref, Encounter] = Factory(dict)  # ready to play
    missions: dict[Ref, MissionPlaybook] = Factory(dict)
    fronts: dict[Ref, Front] = Factory(dict)
    npcs: dict[Ref, Npc] = Factory(dict)
    tables: dict[Ref, RandomTable] = Factory(dict)
    results: Known[dict[Ref, ReviewResult]] = Factory(dict)
    commander_moves: Known[dict[Ref, CommanderMove]] = Factory(dict)
    questions: Known[dict[Ref, Question]] = Factory(dict)
    lists: Known[dict[Ref, list[str]]] = Factory(dict)  # names, looks and other suggestions

    def __or__(self, other: "Content") -> "Content":
        """The other's entries replace ours by id."""
        names = [section.name for section in fields(Content)]
        return Content(**{name: getattr(self, name) | getattr(other, name) for name in names})

    def ids(self) -> set[tuple[str, str]]:
        return {(part.name, key) for part in fields(Content) for key in getattr(self, part.name)}

    def playbook_name(self, playbook_id: str) -> str:
        playbook = self.playbooks.get(playbook_id)
        return playbook.name if playbook else f"{playbook_id or 'playbook'} (missing)"

    def move_name(self, move_id: str) -> str:
        return self.moves[move_id].name if move_id in self.moves else move_id
