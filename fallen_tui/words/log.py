"""One line of the log, with its author and its result picked out."""

import re

from fallen_tui.model.game import LogLine, View
from fallen_tui.words.roles import BAD, BOLD, GOOD, MUTED, WARY
from fallen_tui.words.spans import Piece

_ROLLS = ("roll", "keep", "reroll", "sent", "fell")
_RESULT = re.compile(r"(?<=: )-?\d+, (miss|partial|success|critical)")
_PLAIN_TOTAL = re.compile(r"(?<=: )-?\d+(?= \(the dice show)")


def author(line: LogLine) -> tuple[str, str]:
    """And the rest. A line that begins with its author names them once; others get a colon."""
    for name in (line.who, f"{line.who}'s"):
        if line.text.startswith(f"{name} "):
            return name, line.text.removeprefix(f"{name} ")
    return f"{line.who}:", line.text.removeprefix(f"{line.who}: ")


def roll_result(line: LogLine) -> tuple[str, str] | None:
    """Such as `9, partial`, with its role."""
    if line.verb in _ROLLS and (found := _RESULT.search(line.text)):
        return found[0], f"{BOLD} " + {"miss": BAD, "partial": WARY}.get(found[1], GOOD)
    found = _PLAIN_TOTAL.search(line.text) if line.verb == "throw" else None
    return (found[0], BOLD) if found else None


def last_roll(view: View) -> LogLine | None:
    return next((one for one in reversed(view.log) if not one.undone and roll_result(one)), None)


def what_was_said(line: LogLine) -> Piece:
    """All that follows the author."""
    said, result = author(line)[1], roll_result(line)
    text: Piece = said
    if line.undone:
        text = [(said, f"strike {MUTED}"), (" (undone)", MUTED)]
    elif result and f": {result[0]}" in said:
        before, _, after = said.partition(f": {result[0]}")
        text = [f"{before}: ", result, after]
    return [text, (" (secret)" * line.secret, MUTED)]
