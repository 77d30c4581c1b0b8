"""Lining up the parts of a row. Padding takes the role of its text."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from fallen_tui.model.text import shared_start
from fallen_tui.text.drawing.cells import cell, clip
from fallen_tui.text.spans import GUTTER, MUTED, Entry, RichText, spans


def column(piece: RichText, width: int, gap: str = "") -> RichText:
    """Fit a single span into exactly this many cells."""
    return [(cell(text, width) + gap, role) for text, role in spans(piece)]


def flush_right(piece: RichText, widths: Iterable[int]) -> RichText:
    """Pad each span on the left to its width."""
    return [(text.rjust(n), role) for (text, role), n in zip(spans(piece), widths, strict=False)]


def told_apart(names: Sequence[str], width: int) -> list[str]:
    """Shorten each name, keeping its number and what differs from the rest."""
    parts = [_numbered(name) for name in names]
    stems = {stem for stem, _ in parts}
    return [
        _shortened(stem, stems - {stem}, width - len(number)) + number for stem, number in parts
    ]


def _numbered(name: str) -> tuple[str, str]:
    stem, _, number = name.rpartition(" ")
    return (stem, f" {number}") if stem and number.isdecimal() and len(number) < 4 else (name, "")


def _shared(name: str, other: str) -> str:
    return name[: shared_start(name, other)]


def _shortened(name: str, others: Iterable[str], width: int) -> str:
    shared = max((_shared(name, other) for other in others), key=len, default="")
    if cell_len(name) <= width or cell_len(shared) < width - 1 or shared == name:
        return clip(name, width)
    # It goes on from the word that differs, or failing that from the letter.
    start = shared.rfind(" ") + 1
    if cell_len(shared[start:]) > width - 5:
        start = len(shared)
    tail = clip(name[start:], max(1, width - 3))
    return clip(name, width - cell_len(tail)) + tail


def section_lines(sections: Sequence[Entry]) -> list[RichText]:
    lines: list[RichText] = []
    for section in sections:
        label = [(text, f"{role} {GUTTER}") for text, role in spans(column(section.label, 5))]
        lines += [""] if lines or section.label else []
        lines.append([label if section.label else "", section.detail])
        lines += [[("     · ", f"{MUTED} {GUTTER}"), point] for point in section.value]
    return lines
