"""Outlines and the log as plain text and as Markdown."""

import re
from collections.abc import Sequence
from itertools import groupby

from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import Character
from fallen_tui.model.game import LogLine, Scene
from fallen_tui.model.text import printable
from fallen_tui.model.track import Row
from fallen_tui.report.outline import Section
from fallen_tui.rules.track import row_text

# Bookkeeping that nobody wants to read about afterwards.
_NOT_RECAPPED = {"undo", "redo", "set", "note", "notes", "mark", "refit", "dismiss", "rule", "wind"}


def rows(who: Character) -> list[str]:
    return [row_text(who, row) for row in Row]


def as_text(title: str, sections: Sequence[Section], track: Sequence[str] = ()) -> str:
    """Without `track` there is nothing to draw, so it reads well aloud."""
    lines = [title]
    for section in sections:
        lines += ["", f"{section.title}."]
        lines += [f"  {row}" for row in track if section.title == "Wounds"]
        for label, value in section.lines:
            stop = "" if value.endswith((".", "!", "?")) else "."
            lines.append(f"  {label}: {value}{stop}".replace("\n", "\n    "))
    return "\n".join(lines) + "\n"


def escaped(text: str) -> str:
    """Text that Markdown, and the chat programs that speak it, will leave as it is."""
    lines = re.sub(r"([\\`*_\[\]<>#|~&@$])", r"\\\1", printable(text)).split("\n")
    return "  \n  ".join(
        re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", line.strip()) if index else line
        for index, line in enumerate(lines)
    )


def as_markdown(title: str, sections: Sequence[Section], track: Sequence[str] = ()) -> str:
    lines = [f"# {escaped(title)}"]
    for section in sections:
        lines += ["", f"## {section.title}", ""]
        lines += ["```", *track, "```", ""] if track and section.title == "Wounds" else []
        lines += [f"- **{escaped(label)}:** {escaped(value)}" for label, value in section.lines]
    return "\n".join(lines) + "\n"


def log_text(lines: Sequence[LogLine]) -> str:
    return "".join(
        printable(f"{line.at[:16].replace('T', ' ')}  {line.who}: {line.text}")
        + " (undone)" * line.undone
        + "\n"
        for line in lines
    )


def recap(lines: Sequence[LogLine], scene: Scene) -> str:
    """The story so far. Give it a watcher's log and view, which hold no secrets."""
    out = ["# Recap"]
    told = [line for line in lines if not line.undone and line.verb not in _NOT_RECAPPED]
    for day, of_day in groupby(told, key=lambda line: line.at[:10]):
        out += ["", f"## {escaped(day)}", ""]
        for line in of_day:
            if line.verb == "encounter":
                out += [""] * bool(out[-1]) + [f"### {escaped(line.text.rstrip('.'))}", ""]
            else:
                out.append("- " + escaped(f"\n{line.text}").strip())
    campaign = scene.game.campaign
    totals = ", ".join(f"{tally.label} {campaign.total(tally)}" for tally in Tally)
    return "\n".join([*out, "", f"**The team:** {totals}.", ""])
