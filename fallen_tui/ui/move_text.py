"""A Move in full, laid out to read."""

from collections.abc import Sequence

from textual.content import Content

from fallen_tui.ui.columns import column
from fallen_tui.ui.text import ink
from fallen_tui.words.roles import MUTED
from fallen_tui.words.spans import Entry


def section_lines(sections: Sequence[Entry]) -> list[Content]:
    lines: list[Content] = []
    for section in sections:
        heading = [ink(), ink(column(section.label, 5), section.detail)]
        gap = [ink()] if lines else []
        lines += heading if section.label else [*gap, ink(section.detail)]
        lines += [ink(("     · ", MUTED), point) for point in section.value]
    return lines
