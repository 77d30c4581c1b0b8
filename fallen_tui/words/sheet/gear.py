"""Supplies and gear."""

from collections.abc import Iterator

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.terms import Origin
from fallen_tui.words.phrases import item_summary
from fallen_tui.words.roles import BAD, BOLD, MUTED
from fallen_tui.words.spans import Entry

_GLOSSARY = {"ammo": "ammo", "resources": "resource", "salvage": "salvage", "credits": ""}


def supply_rows(who: Character) -> Iterator[Entry]:
    for name, term in _GLOSSARY.items():
        yield Entry(name, name.title(), (str(getattr(who, name)), BOLD), name, (term,))


def item_rows(view: View, who: Character) -> Iterator[Entry]:
    for item in who.gear.values():
        role = BAD if item.has("broken", "jammed") else "" if item.ready else MUTED
        house = " (house)" * (item.origin is Origin.HOUSE and bool(item.source)), MUTED
        details = item_summary(item, view) or item.notes, role or MUTED
        yield Entry(f"item:{item.id}", (item.name, role), details, item, tuple(item.tags), house)
