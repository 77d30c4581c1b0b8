"""All about the selection, and the GM's own notes."""

from fallen_tui.model.game import View
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import ink
from fallen_tui.ui.widgets.rows import Row
from fallen_tui.words.fight.foes import BULLET
from fallen_tui.words.fight.notes import note_lines


class NotesPanel(Panel, can_focus=False):
    TITLE = "Notes"
    about = ""  # the id of a character or foe

    def rows_for(self, view: View, width: int) -> list[Row]:
        lines = map(ink, note_lines(view, self.about))
        return [Row("", line, wrap=len(BULLET) * line.plain.startswith(BULLET)) for line in lines]
