"""The character whose seat it is."""

from fallen_tui.model.character import Character
from fallen_tui.model.game import View


def sitter(view: View) -> Character:
    """An empty sheet stands in for one that has just been taken away."""
    return view.game.characters.get(view.seat) or Character(id=view.seat, name="(sheet removed)")


def teammates(view: View) -> list[Character]:
    return [one for one in view.game.characters.values() if one.id != view.seat]
