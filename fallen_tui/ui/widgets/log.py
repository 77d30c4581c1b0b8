"""One line of the log, with its author in a column."""

from textual.content import Content

from fallen_tui.drawing.cells import clip
from fallen_tui.model.game import LogLine
from fallen_tui.ui.text import ink
from fallen_tui.words.log import author, what_was_said
from fallen_tui.words.roles import ACCENT

INDENT = 5


def log_content(line: LogLine) -> Content:
    who = author(line)[0]
    who = f"{clip(line.who, 12)}:" if who == f"{line.who}:" else who
    return ink((f"{who:{INDENT - 1}} ", ACCENT), what_was_said(line))
