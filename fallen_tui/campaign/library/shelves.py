"""The kinds of entry that the Library holds, and where each entry comes from."""

from collections.abc import Callable, Iterator
from typing import Any

from attrs import frozen, has

from fallen_tui.engine.arguments import Candidate, ranked
from fallen_tui.model.content import TagRule
from fallen_tui.model.foe import Creature
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.move import MISSION, Move
from fallen_tui.play.words.fight.foes import creature_text
from fallen_tui.play.words.phrases import item_summary
from fallen_tui.rules.homebrew import holder_of

ORDINARY_BOXES = 3  # for a new creature, or a person with no stat block
_ORDINARY_SHIFT = "3"  # With none, a new creature could bring nobody into its reach.


@frozen
class Shelf:
    section: str  # the field of Content that holds its entries
    noun: str
    title: str
    about: str
    summary: Callable[[Any, Scene], str]
    blank: Callable[[str], Any] | None = None  # makes a new entry, which no player can find

    @property
    def word(self) -> str:
        """Return what a command calls it."""
        return self.section.removesuffix("s")

    def entries(self, scene: Scene) -> dict[str, Any]:
        entries: dict[str, Any] = getattr(scene.content, self.section)
        return entries

    def picks(self, scene: Scene) -> list[Candidate]:
        entries = self.entries(scene).items()
        return ranked(Candidate(k, one.name, one, self.summary(one, scene)) for k, one in entries)

    def original(self, scene: Scene, key: str) -> Any:
        """Return the built-in entry of that id, if there is one."""
        return getattr(scene.built_in, self.section).get(key)

    def is_homebrew(self, scene: Scene, key: str) -> bool:
        """An entry that is neither this nor built in has come with a character's sheet."""
        return holder_of(scene.game, self.section, key) is not None


_ALL = (
    Shelf(
        "creatures", "creature", "Creatures",
        "A creature is a kind of foe. Each one in a fight is a copy of it.",
        lambda one, _: creature_text(one),
        lambda name: Creature(name=name, boxes=ORDINARY_BOXES, shift=_ORDINARY_SHIFT),
    ),
    Shelf(
        "items", "item", "Items",
        "Weapons, armour and other gear. The quartermaster sells whatever has a price.",
        item_summary,
        lambda name: Item(name=name, hidden=True),
    ),
    Shelf(
        "moves", "Move", "Moves",
        "A Move is something that a character can do. It may belong to everyone, to a playbook or "
        "to a mission. If you have the book, you can type its words over the built-in ones.",
        lambda one, _: one.in_short,
        lambda name: Move(name=name, playbook=MISSION),
    ),
    Shelf(
        "tags", "tag", "Tags",
        "A tag is a word on a character, an item or a foe that changes how the rules treat it.",
        lambda one, _: one.text,
        lambda name: TagRule(name=name, hidden=True),
    ),
    Shelf(
        "tables", "random table", "Random tables",
        "A random table gives you something to say when you have nothing planned.",
        lambda one, _: one.text,
    ),
    Shelf(
        "grids", "grid", "Grids",
        "A grid is a battlefield made of Blocks, which are the places where someone can stand.",
        lambda one, _: one.note,
    ),
)  # fmt: skip
SHELVES = {shelf.section: shelf for shelf in _ALL}


def texts_of(thing: object) -> Iterator[str]:
    """Yield all that an entry says, for a search."""
    if isinstance(thing, list | dict):
        for inner in thing.values() if isinstance(thing, dict) else thing:
            yield from [inner] if isinstance(inner, str) else texts_of(inner)
    elif has(type(thing)):
        for name, value in vars(thing).items():
            if name in ("name", "summary", "text", "note", "notes"):
                yield value
            elif value and not isinstance(value, str | int):
                yield from texts_of(value)
