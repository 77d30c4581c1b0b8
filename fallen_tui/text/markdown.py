"""Users' text, made safe for Markdown."""

import re

from fallen_tui.model.text import printable


def escaped(text: str, *, mid_line: bool = False) -> str:
    """Return text that Markdown, and the chat programs that speak it, will leave as it is."""
    inert = re.sub(r"([\\`*_\[\]<>#|~&@$])", r"\\\1", printable(text))
    lines = [line.strip() for line in inert.split("\n")]
    # Nor may a line start a list, or underline the one above.
    for index in range(mid_line, len(lines)):
        lines[index] = re.sub(r"^([-+=:])|^(\d+)([.)])", r"\2\\\1\3", lines[index])
    return "  \n  ".join(lines)
