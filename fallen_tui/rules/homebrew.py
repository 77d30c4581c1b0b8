"""Which content is in force at a table, what a sheet must bring along, and what is missing."""

from collections.abc import Iterator
from typing import Any

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.game import Game
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.terms import Trait
from fallen_tui.rules.tags import rule_for


def in_force(builtin: Content, game: Game) -> Content:
    """The table's homebrew beats what is built in.

    What a sheet brought only fills gaps: one player may not rewrite what the others play by.
    """
    content = builtin
    for homebrew in game.homebrew.values():
        content |= homebrew
    for character in game.characters.values():
        for section, entries in _portable(character.homebrew).items():
            present = getattr(content, section)
            if missing := {key: entry for key, entry in entries.items() if key not in present}:
                content |= Content(**{section: missing})
    return content


def _portable(content: Content | None) -> dict[str, dict[str, Any]]:
    """The sections that a sheet can bring."""
    sections = ("playbooks", "moves", "tags", "items") if content else ()
    return {section: getattr(content, section) for section in sections}


def sort_brought(brought: Content | None, content: Content) -> tuple[list[str], list[str]]:
    """The names of the entries that this table lacks, and of those that it has otherwise."""
    new, overruled = [], []
    for section, entries in _portable(brought).items():
        present = getattr(content, section)
        new += [entry.name for key, entry in entries.items() if key not in present]
        overruled += [
            entry.name for key, entry in entries.items() if present.get(key, entry) != entry
        ]
    return new, overruled


def _choices(move: Move) -> Iterator[Choice]:
    for outcome in (move.success, move.partial, move.miss):
        yield from (outcome, *outcome.choices)
    yield from move.spend
    yield from [move.use] if move.use else []


def needed_by(character: Character, content: Content, builtin: Content) -> Content | None:
    """The entries that the sheet leans on, and that another table would not have."""
    playbook = content.playbooks.get(character.playbook)
    moves = {*character.moves, *character.hold}
    tags: set[str] = set()
    items: set[str] = set()
    names = [tag.name for tag in character.tags]
    names += [tag for item in character.gear.values() for tag in item.tags]
    if playbook:
        moves |= {key for key, move in content.moves.items() if move.playbook == playbook.id}
        items = {*playbook.kit, *(key for choice in playbook.kit_choices for key in choice.options)}
        moves |= set(playbook.free_moves)
        names += [tag for key in items & content.items.keys() for tag in content.items[key].tags]
    while True:
        size = len(moves) + len(tags)
        for move in [content.moves[key] for key in moves if key in content.moves]:
            moves.update(move.boosts)
            for choice in _choices(move):
                names += [*choice.tags, *choice.weapon_tags, *choice.foe_tags]
                moves.add(choice.roll)
        for rule in filter(None, (rule_for(name, content) for name in set(names))):
            tags.add(rule.id)
            moves.add(rule.twice)
        if size == len(moves) + len(tags):
            break

    def own(section: str, keys: set[str]) -> dict[str, Any]:
        ours, theirs = getattr(content, section), getattr(builtin, section)
        return {
            key: entry for key, entry in ours.items() if key in keys and entry != theirs.get(key)
        }

    needed = Content(
        playbooks=own("playbooks", {character.playbook}),
        moves=own("moves", moves),
        tags=own("tags", tags),
        items=own("items", items),
    )
    return None if needed == Content() else needed


def dangling(homebrew: Content, content: Content) -> Iterator[str]:
    """Each id in this homebrew that names nothing."""
    rollable = {*content.moves, *Trait, ""}
    for book in homebrew.playbooks.values():
        kit = [*book.kit, *(key for choice in book.kit_choices for key in choice.options)]
        yield from (
            f"playbooks.{book.id}: there is no item {k}" for k in kit if k not in content.items
        )
        lost = (key for key in book.free_moves if key not in content.moves)
        yield from (f"playbooks.{book.id}: there is no Move {key}" for key in lost)
    for move in homebrew.moves.values():
        named = [*move.boosts, *(choice.roll for choice in _choices(move))]
        yield from (f"moves.{move.id}: there is no Move {k}" for k in named if k not in rollable)
        if move.playbook not in ("", "custom", *content.playbooks):
            yield f"moves.{move.id}: there is no playbook {move.playbook}"
    for tag in homebrew.tags.values():
        if tag.twice not in rollable:
            yield f"tags.{tag.id}: there is no Move {tag.twice}"
