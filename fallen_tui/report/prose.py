"""Outlines and the log as plain text and as Markdown."""

import re
from collections.abc import Sequence

from fallen_tui.model.character import Character
from fallen_tui.model.game import LogLine
from fallen_tui.model.text import printable
from fallen_tui.model.track import Row
from fallen_tui.rules.track import row_text
from fallen_tui.words.outline import Section


def rows(who: Character) -> list[str]:
    return [row_text(who, row) for row in Row]


def as_text(title: str, sections: Sequence[Section], track: Sequence[str] = ()) -> str:
    """Without `track` there is nothing to draw, so it reads well aloud."""
    lines = [title]
    for section in sections:
        lines += ["", f"{section.title}."]
        lines += [f"  {row}" for row in track if section.title == "Wounds"]
        for label, value in section.lines:
            # A full stop makes a screen reader pause.
            stop = "" if value.endswith((".", "!", "?", ":")) else "."
            text = f"{label}: {value}" if label else value
            lines.append(f"  {text}{stop}".replace("\n", "\n    "))
    return "\n".join(lines) + "\n"


def escaped(text: str, *, mid_line: bool = False) -> str:
    """Text that Markdown, and the chat programs that speak it, will leave as it is."""
    inert = re.sub(r"([\\`*_\[\]<>#|~&@$])", r"\\\1", printable(text))
    lines = [line.strip() for line in inert.split("\n")]
    # Nor may a line start a list, or underline the one above.
    for index in range(mid_line, len(lines)):
        lines[index] = re.sub(r"^([-+=:])|^(\d+)([.)])", r"\2\\\1\3", lines[index])
    return "  \n  ".join(lines)


def as_markdown(title: str, sections: Sequence[Section], track: Sequence[str] = ()) -> str:
    lines = [f"# {escaped(title)}"]
    for section in sections:
        lines += ["", f"## {section.title}", ""]
        lines += ["```", *track, "```", ""] if track and section.title == "Wounds" else []
        for label, value in section.lines:
            name = f"**{escaped(label, mid_line=True)}:** " if label else ""
            lines.append(f"- {name}{escaped(value, mid_line=bool(label))}")
    return "\n".join(lines) + "\n"


def log_text(lines: Sequence[LogLine]) -> str:
    def entry(line: LogLine) -> str:
        text = printable(f"{line.at[:16].replace('T', ' ')}  {line.who}: {line.text}")
        return text.replace("\n", "\n    ") + (" (undone)\n" if line.undone else "\n")

    return "".join(map(entry, lines))
