"""The dashboard's small panels: clocks and tallies, and the GM's notes."""

from fallen_tui.model.game import View
from fallen_tui.play.flows.fight import clocks
from fallen_tui.play.words.fight.clocks import campaign_entries
from fallen_tui.play.words.fight.notes import note_lines
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.widgets.lines import campaign_row
from fallen_tui.ui.widgets.rows import ListRow, text_rows


class ClockList(Panel):
    TITLE = "Clocks"
    TAB_KEY = "c"

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        return [*map(campaign_row, campaign_entries(view))]


class ClocksPanel(ClockList):
    BINDINGS = [
        key("plus", "change(1)", "Tick", "Advance the clock, tally, round or mission"),
        key("minus", "change(-1)", "Untick", "Wind it back"),
        key("enter", "screen.actions", "Open", "List all that can be done with it"),
        key("delete", "remove", "Strike off", "Remove the clock", bar=False),
    ]

    @property
    def entry(self) -> str:
        return self.selected.key if self.selected else ""

    @task
    async def action_change(self, by: int) -> None:
        await self.controller.follow(clocks.change(self.view, self.entry, by))

    @task
    async def action_remove(self) -> None:
        await self.controller.follow(clocks.strike_off(self.entry))


class NotesPanel(Panel, can_focus=False):
    TITLE = "Notes"
    about = ""  # the id of a character or foe

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        return text_rows(note_lines(view, self.about))
