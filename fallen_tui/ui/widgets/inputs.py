"""The one-line input that every dialog and form uses, and keeping it in focus."""

from textual import events
from textual.widget import Widget
from textual.widgets import Input

from fallen_tui.model.text import printable


class Steady(Widget):
    def on_hide(self, event: events.Hide) -> None:
        """Textual takes focus from what it has hidden, even if it has been shown again since."""
        if all(node.display for node in self.ancestors_with_self):
            event.prevent_default()


class LineInput(Input, Steady):
    """Input comes first, since Textual inherits styles from the first base only."""

    def on_paste(self, event: events.Paste) -> None:
        """Textual would keep only the first line."""
        event.text = " ".join(printable(event.text).strip("\n").split("\n"))
