"""Single lines that several screens draw: a clock, a line of the log, a dial and the tabs."""

from textual.content import Content
from textual.widget import Widget

from fallen_tui.model.game import GM, LogLine
from fallen_tui.play.words.log import author, what_was_said
from fallen_tui.text.drawing.cells import cell, clip
from fallen_tui.text.spans import ACCENT, FAINT, MUTED, STRONG, Entry, plain
from fallen_tui.ui.text import Showable, as_content, joined, link
from fallen_tui.ui.widgets.rows import ListRow

_HANGING = {"owed": 5, "clock": 2}


def campaign_row(entry: Entry) -> ListRow:
    label = (cell(plain(entry.label), 9), MUTED) if entry.detail else entry.label
    wrap = _HANGING.get(entry.key.partition(":")[0])
    return ListRow(entry.key, as_content(label, entry.detail), wrap=wrap, terms=entry.terms)


INDENT = 5


def log_content(line: LogLine) -> Content:
    who = author(line)[0]
    who = f"{clip(line.who, 12)}:" if who == f"{line.who}:" else who
    return as_content((f"{who:{INDENT - 1}} ", ACCENT), what_was_said(line))


def dial(value: Showable) -> Content:
    return as_content(("‹ ", ACCENT), value, (" ›", ACCENT))


def on_left_arrow(rows: Widget, column: int) -> bool:
    """Return whether the mouse is on the left arrow of a dial that starts at this column."""
    return abs(rows.app.mouse_position.x - rows.region.x - column) <= 1


def tabs(seat: str, book: str = "", key: str = "") -> Content:
    """`book` is the id of the one that is open. `key` is the one that opens the campaign."""
    fight = "Fight" if seat == GM else "Sheet"
    labels: list[Showable] = [link((fight, MUTED), "home") if book else (fight, STRONG)]
    for name in ("campaign", "journal"):
        lead = f"{key} " if key and name == "campaign" else "", ACCENT
        label = name.capitalize(), STRONG if name == book else MUTED
        labels.append(link([lead, label], f"campaign('{name}')"))
    return joined(labels, (" · ", FAINT))
