"""A read-only view for a screen that the whole table can see."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.game import WATCHER
from fallen_tui.text.spans import MUTED, STRONG
from fallen_tui.ui.dashboard.layout import arrange
from fallen_tui.ui.dashboard.panels import ClockList
from fallen_tui.ui.dashboard.party import PartyList
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.ui.panels.foes import FoeList
from fallen_tui.ui.panels.log import LogPanel
from fallen_tui.ui.placing import Plan
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import as_content, joined


class WatchScreen(TableScreen):
    ABOUT = "What every player may see. Nothing can be changed from here."

    def __init__(self) -> None:
        super().__init__(WATCHER)
        self._panels = PartyList(), FoeList(), ClockList(), FieldPanel(), LogPanel()
        for panel in self._panels:
            panel.can_focus, panel.TAB_KEY = False, ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("send", "line", "palette")

    def panels(self) -> Sequence[Widget]:
        return self._panels

    def plan(self, area: Region) -> Plan:
        return arrange(self.view, area, *self._panels)

    def title_parts(self) -> tuple[Content, Content]:
        encounter = self.view.encounter
        left = joined([("FALLEN CITIES", STRONG), encounter.name if encounter else ""])
        return left, as_content(("watching", MUTED))
