"""Keeping a person's comments in a file whose lines come and go."""

from collections import Counter
from collections.abc import Iterable, Iterator

from fallen_tui.storage.toml_text import comments, skeleton

ORPHANS = "# Kept from parts of this file that have gone:"
Header = tuple[str, int]  # its text, and how many like it came before


def _lines(text: str) -> Iterator[tuple[str, str, Header | None]]:
    """Return each line, with its skeleton, and the header that it is."""
    seen: Counter[str] = Counter()
    depth = 0
    for line, bare in zip(text.split("\n"), skeleton(text), strict=True):
        header = None
        if depth == 0 and bare.lstrip().startswith("["):
            header = line.strip(), seen[line.strip()]
            seen[line.strip()] += 1
        depth += bare.count("[") - bare.count("]")
        yield line, bare.strip(), header


def lift_headings(text: str) -> tuple[str, dict[Header, list[str]]]:
    """Return the text without the comments that stand right above a [section], and those comments.

    tomlkit counts them as the end of the section before, and would move or drop them with it.
    """
    kept: list[str] = []
    waiting: list[str] = []
    headings = {}
    for line, bare, header in _lines(text):
        if bare == "#":
            waiting.append(line)
            continue
        if header and waiting:
            headings[header] = waiting
        else:
            kept += waiting
        kept.append(line)
        waiting = []
    return "\n".join(kept + waiting), headings


def replace_headings(text: str, headings: dict[Header, list[str]], before: str) -> str:
    """Put the lifted comments back, and set each new section off with blank lines."""
    known = {header for _, _, header in _lines(before)}
    lines: list[str] = []
    in_new = False
    for line, _, header in _lines(text):
        if header:
            if (in_new or header not in known) and lines and lines[-1]:
                lines.append("")
            in_new = header not in known
            lines += headings.get(header, [])
        lines.append(line)
    return "\n".join(lines)


def with_orphans(text: str, remarks: Iterable[str]) -> str:
    """Whichever of these comments the text lacks go at its end."""
    lost = Counter(remarks) - Counter(comments(text))
    del lost[ORPHANS]
    if not lost:
        return text
    return "\n".join([text.rstrip("\n"), "", ORPHANS, *lost.elements(), ""])


def orphans(text: str) -> list[str]:
    return comments(text.partition(ORPHANS)[2])
