"""A screen whose panels are placed by plain arithmetic, which is quicker than Textual's layout."""

from collections.abc import Iterable, Sequence

from textual import events
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.widget import Widget

from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.widgets.bars import Strip

# Several panels in one place are tabs.
Plan = list[tuple[Region, Sequence[Widget]]]


def shortened(plan: Plan, bottom: int) -> Plan | None:
    """Take the last lines from the lowest panels, or return None if they have too few."""
    kept: Plan = []
    for area, tabs in plan:
        if area.area and area.bottom > bottom:
            frameless = all(isinstance(tab, Panel) and tab.FRAMED_FROM for tab in tabs)
            if bottom - area.y < (1 if frameless else 3):
                return None
            kept.append((Region(area.x, area.y, area.width, bottom - area.y), tabs))
        else:
            kept.append((area, tabs))
    return kept


class PanelScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.placed: dict[Widget, Region] = {}
        self._recent: list[Widget] = []  # panels that were brought forward, latest first
        self._planned_for = Size()

    def panels(self) -> Sequence[Widget]:
        """Tab visits them in this order, and the first to show has focus."""
        raise NotImplementedError

    def show_view(self) -> None:
        """Make a plan, and `follow` it."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.show_view()

    def on_resize(self) -> None:
        if self.app.size != self._planned_for:
            self.show_view()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # nothing changes them while it waits
        if self.stack_updates:  # else it has only just been mounted
            self.show_view()

    def front(self, tabs: Sequence[Widget]) -> Widget:
        return next((panel for panel in self._recent if panel in tabs), tabs[0])

    def bring(self, panel: Widget) -> None:
        self._recent = [panel, *(other for other in self._recent if other is not panel)]
        self.show_view()
        if panel in self.placed:
            self.set_focus(panel)

    def put_back(self, panel: Widget) -> None:
        """It no longer comes before the other tabs of its place."""
        self._recent = [other for other in self._recent if other is not panel]

    def action_page(self, title: str) -> None:
        self.bring(next(panel for panel in self.panels() if (panel.name or "").lower() == title))

    def follow(self, plan: Plan) -> None:
        self._planned_for = self.app.size
        placed = {self.front(tabs): (area, tabs) for area, tabs in plan if area.area > 0}
        for widget in self.placed.keys() - placed.keys():
            widget.display = False
        for widget, (area, tabs) in placed.items():
            self._place(widget, area, tabs)
        self.placed = {widget: area for widget, (area, _) in placed.items()}
        if self.focused is None or not self.focused.display:
            able = (w for w in (*self._recent, *self.panels()) if w in placed and w.can_focus)
            self.set_focus(next(able, None))

    def _place(self, widget: Widget, area: Region, tabs: Iterable[Widget]) -> None:
        if self.placed.get(widget) != area:
            widget.styles.offset = area.x, area.y
            widget.styles.width, widget.styles.height = area.size
            widget.display = True
        if isinstance(widget, Panel):
            widget.settle(area, [tab for tab in tabs if isinstance(tab, Panel)])
        elif isinstance(widget, Strip):
            widget.planned = area.width - 2, 1
            widget.redraw()
