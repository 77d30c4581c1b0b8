"""Whose an entry is: the rulebook's, the house's, or partly each."""

from fallen_tui.model.content import TagRule
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Origin


def _mixed(entry: Move | TagRule) -> bool:
    return entry.origin is Origin.HOUSE and bool(entry.from_book.strip())


def origin_label(entry: Move | TagRule) -> str:
    return "partly house" if _mixed(entry) else entry.origin


def book_part(entry: Move | TagRule) -> str:
    """Nothing, unless only a part of it is the rulebook's."""
    part = entry.from_book.strip().rstrip(".")
    stop = "" if part.endswith(("!", "?")) else "."
    return f"From the rulebook: {part}{stop} The rest is a house rule." if _mixed(entry) else ""


def with_origin(entry: Move | TagRule) -> str:
    """Its text, and then whose it is."""
    return f"{entry.text} ({book_part(entry) or entry.origin})"
