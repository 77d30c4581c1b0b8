"""The latest lines of the log."""

import re
from collections.abc import Sequence

from textual import events
from textual.content import Content

from fallen_tui.drawing.cells import clip
from fallen_tui.model.game import LogLine, View
from fallen_tui.ui.text import ink, wrapped
from fallen_tui.ui.theme import style_of
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.words.roles import ACCENT, BAD, GOOD, MUTED, WARY

INDENT = 5
_ROLLS = ("roll", "keep", "reroll", "sent", "fell")
_RESULT = re.compile(r"(?<=: )-?\d+, (miss|partial|success|critical)")


def _author(line: LogLine) -> tuple[str, str]:
    """And the rest. A line that begins with its author names them once."""
    for name in (line.who, f"{line.who}'s"):
        if line.text.startswith(f"{name} "):
            return name, line.text.removeprefix(f"{name} ")
    return clip(line.who, 12), line.text.removeprefix(f"{line.who}: ")


def log_content(line: LogLine) -> Content:
    who, said = _author(line)
    text = ink(said)
    if line.verb in _ROLLS and (found := _RESULT.search(text.plain)):
        colour = {"miss": BAD, "partial": WARY}.get(found[1], GOOD)
        text = text.stylize(style_of(f"bold {colour}"), *found.span())
    if line.undone:
        text = ink((said, f"strike {MUTED}"), (" (undone)", MUTED))
    secret = (" (secret)", MUTED) if line.secret else ""
    return ink((f"{who:{INDENT - 1}} ", ACCENT), text, secret)


class LogPanel(Panel, can_focus=False):
    TITLE = "Log"
    TAB_KEY = "l"
    FRAMED_FROM = 6

    def picture(self, view: View, width: int, height: int) -> Sequence[Content]:
        lines: list[Content] = []
        for entry in reversed(view.log):
            own = wrapped(log_content(entry), width, INDENT)
            if not lines and len(own) > height > 0:
                # The start of the newest line matters more than its end.
                return [*own[: height - 1], ink(own[height - 1].truncate(width - 1), "…")]
            lines[:0] = [line.stylize_before(style_of(MUTED)) for line in own] if lines else own
            if len(lines) >= height:
                break
        return lines[-height:] or [ink(("Nothing has happened yet.", MUTED))]

    def on_click(self, event: events.Click) -> None:
        self.holder.action_log()
