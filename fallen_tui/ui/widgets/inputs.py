"""The one-line input that every dialog and form uses."""

from textual import events
from textual.widgets import Input

from fallen_tui.model.text import printable
from fallen_tui.ui.widgets.focus import Steady


class LineInput(Input, Steady):
    """Input comes first, since Textual inherits styles from the first base only."""

    def on_paste(self, event: events.Paste) -> None:
        """Textual would keep only the first line."""
        event.text = " ".join(printable(event.text).strip("\n").split("\n"))
