"""What the sheet's panels have in common: they are about the seat's own character."""

from collections.abc import Callable

from fallen_tui.flows.sheet.actions import Offering
from fallen_tui.flows.steps import Flow
from fallen_tui.model.character import Character
from fallen_tui.seats.sitter import sitter
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.panel import Panel

ACTIONS = key(
    "enter", "screen.offer", "Actions", "List what can be done with what is at the cursor"
)


class SheetPanel(Panel):
    @property
    def who(self) -> Character:
        return sitter(self.view)

    def offer(self) -> Offering | None:
        """What can be done with what is at the cursor."""
        return None

    def begin_with_value(self, flow: Callable[..., Flow], *arguments: object) -> None:
        """Begin a flow for what is at the cursor, if anything is."""
        if self.value:
            self.controller.begin(flow, self.value, *arguments)

    def begin_with_key(self, flow: Callable[..., Flow], *arguments: object) -> None:
        if row := self.selected:
            self.controller.begin(flow, row.key, *arguments)
