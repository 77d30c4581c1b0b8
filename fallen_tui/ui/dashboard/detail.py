"""The selection, spelt out in words under the lists."""

from collections.abc import Callable, Sequence

from textual.content import Content

from fallen_tui.drawing.cells import clip
from fallen_tui.model.game import View
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import ink, packed, spread
from fallen_tui.words.fight.notes import facts_of
from fallen_tui.words.roles import BOLD, MUTED, STRONG


class DetailPanel(Panel, can_focus=False):
    FRAMED_FROM = 9  # taller than it ever is

    def __init__(self, selection: Callable[[], tuple[str, bool]]) -> None:
        """`selection` gives its id, and whether Enter would act on it."""
        super().__init__()
        self._selection = selection

    def picture(self, view: View, width: int, height: int) -> Sequence[Content]:
        token, at_cursor = self._selection()
        facts = facts_of(view, token)
        if not facts:
            return [ink(("Enter lists what can be done. ← → go from panel to panel.", MUTED))]
        name = clip(view.name_of(token), width // 2), BOLD
        *lines, last = packed([[name, "  ", facts[0]], *facts[1:]], width, max(1, height), " · ")
        hint = ink(("Enter", STRONG), (" actions", MUTED))
        fits = last.cell_length + hint.cell_length + 2 <= width
        return [*lines, spread(last, hint, width) if at_cursor and fits else last]
