"""A list that says more or less in each row, by the height that it is given."""

from collections.abc import Sequence

from textual.geometry import Region

from fallen_tui.ui.panels.panel import Panel


class FittedList(Panel):
    def settle(self, area: Region, tabs: Sequence[Panel]) -> None:
        height = self.planned[1]
        super().settle(area, tabs)
        if self.planned[1] != height:
            self.rebuild()
