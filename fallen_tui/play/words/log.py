"""One line of the log, with its author and its result picked out."""

import re

from fallen_tui.model.game import LogLine, View
from fallen_tui.text.spans import BAD, BOLD, GOOD, MUTED, WARY, RichText

_ROLLS = ("roll", "keep", "reroll", "sent", "fell", "throw")
_BAND = r"a (?P<band>miss|partial success|success|critical success)"
_RESULTS = (
    re.compile(rf"(?<= and gets )(?P<said>{_BAND})\.\s(?P<total>-?\d+)"),
    re.compile(rf"(?<=: )(?P<said>(?P<total>-?\d+), {_BAND})"),
    re.compile(r"(?<=: )(?P<said>(?P<total>-?\d+))(?P<band>)(?= \(the dice show)"),
)
_COLOURS = {"miss": BAD, "partial success": WARY, "": ""}


def author(line: LogLine) -> tuple[str, str]:
    """And the rest. A line that begins with its author names them once; others get a colon."""
    for name in (line.who, f"{line.who}'s"):
        if line.text.startswith(f"{name} "):
            return name, line.text.removeprefix(f"{name} ")
    return f"{line.who}:", line.text.removeprefix(f"{line.who}: ")


def _find_result(text: str) -> tuple[re.Match[str], str] | None:
    """With the role that it is shown in."""
    found = next(filter(None, (pattern.search(text) for pattern in _RESULTS)), None)
    return found and (found, f"{BOLD} {_COLOURS.get(found['band'], GOOD)}".strip())


def with_result(text: str) -> RichText:
    """What a roll has said, with its result picked out."""
    if (result := _find_result(text)) is None:
        return text
    (start, end), role = result[0].span("said"), result[1]
    return [text[:start], (text[start:end], role), text[end:]]


def roll_result(text: str) -> list[RichText]:
    """The total, and then the band unless the dice were plain. Empty if it tells of no roll."""
    if (result := _find_result(text)) is None:
        return []
    return [(result[0][part], result[1]) for part in ("total", "band") if result[0][part]]


def last_roll(view: View) -> LogLine | None:
    rolls = (line for line in reversed(view.log) if line.verb in _ROLLS and not line.undone)
    return next((line for line in rolls if roll_result(line.text)), None)


def what_was_said(line: LogLine) -> RichText:
    """All that follows the author."""
    said = author(line)[1]
    text: RichText = with_result(said) if line.verb in _ROLLS else said
    if line.undone:
        text = [(said, f"strike {MUTED}"), (" (undone)", MUTED)]
    return [text, (" (secret)" if line.secret else "", MUTED)]
