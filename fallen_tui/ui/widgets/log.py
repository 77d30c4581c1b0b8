"""One line of the log, with its author and its result picked out."""

import re

from textual.content import Content

from fallen_tui.drawing.cells import clip
from fallen_tui.model.game import LogLine
from fallen_tui.ui.text import ink
from fallen_tui.ui.theme import style_of
from fallen_tui.words.roles import ACCENT, BAD, GOOD, MUTED, WARY

INDENT = 5
_ROLLS = ("roll", "keep", "reroll", "sent", "fell")
_RESULT = re.compile(r"(?<=: )-?\d+, (miss|partial|success|critical)")


def _author(line: LogLine) -> tuple[str, str]:
    """And the rest. A line that begins with its author names them once; others get a colon."""
    for name in (line.who, f"{line.who}'s"):
        if line.text.startswith(f"{name} "):
            return name, line.text.removeprefix(f"{name} ")
    return f"{clip(line.who, 12)}:", line.text.removeprefix(f"{line.who}: ")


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
