"""Outlines and the log as plain text and as Markdown."""

from collections.abc import Sequence

from fallen_tui.model.game import LogLine
from fallen_tui.model.text import printable
from fallen_tui.play.words.outline import WOUNDS, Detail, Section
from fallen_tui.text.markdown import escaped


def _spelt(line: Detail) -> tuple[str, str]:
    box = {True: "(x) ", False: "( ) ", None: ""}[line.ticked]
    return box + line.label, line.text or "." * 24


def as_text(title: str, sections: Sequence[Section], track: Sequence[str] = ()) -> str:
    """Without `track` there is nothing to draw, so it reads well aloud."""
    lines = [title]
    for section in sections:
        lines += ["", f"{section.title}."]
        lines += [f"  {row}" for row in track if section.id == WOUNDS]
        for label, value in map(_spelt, section.lines):
            # A full stop makes a screen reader pause.
            stop = "" if value.endswith((".", "!", "?", ":")) else "."
            text = f"{label}: {value}" if label else value
            lines.append(f"  {text}{stop}".replace("\n", "\n    "))
    return "\n".join(lines) + "\n"


def as_markdown(title: str, sections: Sequence[Section], track: Sequence[str] = ()) -> str:
    lines = [f"# {escaped(title)}"]
    for section in sections:
        lines += ["", f"## {section.title}", ""]
        lines += ["```", *track, "```", ""] if track and section.id == WOUNDS else []
        for label, value in map(_spelt, section.lines):
            name = f"**{escaped(label, mid_line=True)}:** " if label else ""
            lines.append(f"- {name}{escaped(value, mid_line=bool(label))}")
    return "\n".join(lines) + "\n"


def log_text(lines: Sequence[LogLine]) -> str:
    def entry(line: LogLine) -> str:
        said = line.text.removeprefix(f"{line.who}: ")
        text = printable(f"{line.at[:16].replace('T', ' ')}  {line.who}: {said}")
        return text.replace("\n", "\n    ") + (" (undone)\n" if line.undone else "\n")

    return "".join(map(entry, lines))
