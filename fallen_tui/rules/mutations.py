"""Mutations, which a sheet keeps as words, and the Moves that come with them."""

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.move import Move
from fallen_tui.model.text import same_name


def moves_of(mutation: str, content: Content) -> list[Move]:
    return [move for move in content.moves.values() if move.comes_with(mutation)]


def bears(who: Character, mutation: str, content: Content) -> bool:
    """In those words, or under its Move's name."""
    worded = any(same_name(mutation, borne) for borne in who.mutations)
    return worded or any(
        m.comes_with(b) for m in moves_of(mutation, content) for b in who.mutations
    )


def open_mutations(who: Character, content: Content) -> list[str]:
    """Those of the table's list that the character has yet to get."""
    return [one for one in content.lists.get("mutations", []) if not bears(who, one, content)]
