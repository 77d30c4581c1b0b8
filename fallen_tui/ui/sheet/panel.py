"""What the sheet's panels have in common: they are about the seat's own character."""

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.ui.widgets.panel import Panel


def sitter(view: View) -> Character:
    """An empty sheet stands in for one that has just been taken away."""
    return view.game.characters.get(view.seat) or Character(id=view.seat, name="(sheet removed)")


class SheetPanel(Panel):
    @property
    def who(self) -> Character:
        return sitter(self.view)
