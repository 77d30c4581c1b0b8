"""Keeping focus when keys come faster than the screen is laid out."""

from textual import events
from textual.widget import Widget


class Steady(Widget):
    def on_hide(self, event: events.Hide) -> None:
        """Textual takes focus from what it has hidden, even if it has been shown again since."""
        if all(node.display for node in self.ancestors_with_self):
            event.prevent_default()
