"""The latest lines of the log."""

from collections.abc import Sequence

from textual import events
from textual.content import Content

from fallen_tui.model.game import LogLine, View
from fallen_tui.text.spans import MUTED
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import as_content, wrapped
from fallen_tui.ui.theme import style_of
from fallen_tui.ui.widgets.lines import INDENT, log_content


class LogPanel(Panel, can_focus=False):
    TITLE = "Log"
    TAB_KEY = "l"
    FRAMED_FROM = 6

    def picture(self, view: View, width: int, height: int) -> Sequence[Content]:
        lines: list[Content] = []
        for entry in reversed(view.log):
            own = wrapped(log_content(entry), width, INDENT)
            room = height - len(lines)
            if len(own) > room > 0 and (entry.secret or not lines):
                # The start matters most in the newest line, and in one that is marked as secret.
                own = [*own[: room - 1], as_content(own[room - 1].truncate(width - 1), "…")]
            lines[:0] = [line.stylize_before(style_of(MUTED)) for line in own] if lines else own
            if len(lines) >= height:
                break
        return lines[-height:] or [as_content(("What happens at the table will show here.", MUTED))]

    def holds(self, entry: LogLine) -> bool:
        width, height = self.planned
        return len(wrapped(log_content(entry), width, INDENT)) <= height

    def on_click(self, event: events.Click) -> None:
        self.holder.action_log()
