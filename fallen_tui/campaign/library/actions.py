"""Adding an entry to the Library, which the Library's verbs and a mission's both do."""

from copy import deepcopy
from typing import Any

from fallen_tui.campaign.library.shelves import Shelf
from fallen_tui.model.content import TagRule
from fallen_tui.model.errors import Refusal
from fallen_tui.model.gear import Item
from fallen_tui.model.move import MISSION, Move
from fallen_tui.model.terms import Origin, Trait
from fallen_tui.model.text import fresh_id, same_name
from fallen_tui.play.context import Play
from fallen_tui.rules.battlefield import field_names


def _names(play: Play, shelf: Shelf) -> dict[str, list[str]]:
    """Return the names in use, by id. Grids share theirs with the other battlefields."""
    entries = shelf.entries(play).items()
    names = {key: [one.name, *getattr(one, "aliases", ())] for key, one in entries}
    if shelf.section == "grids":
        names |= {key: [name] for key, name in field_names(play).items()}
    return names


def check_name_is_free(play: Play, shelf: Shelf, name: str, own_id: str = "") -> None:
    for key, names in _names(play, shelf).items():
        if key != own_id and any(same_name(name, one) for one in names):
            raise Refusal(f"The name {name} is taken by another {shelf.noun}.")


def fresh_entry_id(play: Play, shelf: Shelf, name: str) -> str:
    key = fresh_id(name, {*_names(play, shelf), *Trait}, shelf.word)
    play.unread.need(f"content.{shelf.section}", key)
    return key


def add_entry(play: Play, shelf: Shelf, name: str, source: Any = None) -> Any:
    """No player can find a new entry or a copy, until it comes into play or the GM shows it."""
    check_name_is_free(play, shelf, name)
    if source is None and shelf.section == "grids":
        source = play.content.grids["standard"]
    if source:
        entry = deepcopy(source)
        entry.name, entry.origin = name, Origin.HOUSE
    elif shelf.blank:
        entry = shelf.blank(name)
    else:
        raise Refusal(f"A new {shelf.noun} needs its results, so write it with `random-table`.")
    if isinstance(entry, Item | TagRule):
        entry.hidden = True
    if isinstance(entry, Move):
        entry.playbook, entry.mutation, entry.from_book = MISSION, "", ""
    if isinstance(entry, TagRule):
        entry.aliases, entry.from_book = [], ""
    entry.id = fresh_entry_id(play, shelf, name)
    play.keep_entry(shelf.section, entry)
    copied = f", copied from {source.name}" if source else ""
    play.say(f"{name} is a new {shelf.noun} in the Library{copied}.", public="")
    return entry
