"""The kinds of span that a terminal draws in letters, and a page in its own way."""

from collections.abc import Sequence

from attrs import frozen

from fallen_tui.text.spans import FAINT, HARM, MUTED, STRONG, Drawn, RichText, spaced


@frozen
class Tick(Drawn):
    on: bool
    role: str

    @property
    def letters(self) -> RichText:
        return "[x]" if self.on else "[ ]", self.role


def tick(on: bool) -> RichText:
    return [Tick(on, STRONG if on else MUTED), " "]


@frozen
class Gauge(Drawn):
    """A gauge has a box for each unit, and is scaled down if that would be more than `most`."""

    filled: int
    size: int
    most: int
    framed: bool = False

    @property
    def boxes(self) -> tuple[int, int]:
        """Count the full and the empty. Scaling never makes it seem wholly one or the other."""
        if self.size <= self.most:
            return min(self.filled, self.size), max(0, self.size - self.filled)
        full = self.filled * self.most // self.size or min(self.filled, 1)
        return full, self.most - full

    @property
    def letters(self) -> RichText:
        full, empty = self.boxes
        boxes = [("#" * full, HARM), ("." * empty, MUTED)]
        return [("[", FAINT), *boxes, ("]", FAINT)] if self.framed else boxes


@frozen
class TrackRow(Drawn):
    """One row of a wound track has sections of boxes, each with a mark and its role, or empty."""

    sections: Sequence[Sequence[tuple[str, str] | None]]

    @property
    def letters(self) -> RichText:
        sections = ([mark or (".", MUTED) for mark in boxes] for boxes in self.sections)
        return spaced(sections, ("|", FAINT))


@frozen
class Comparison(Drawn):
    """Things are set side by side. Each row has a label, and then a text for each heading."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    laid_out: RichText  # in a terminal's columns

    @property
    def letters(self) -> RichText:
        return self.laid_out


@frozen
class ForTerminal(Drawn):
    """Such a span makes sense only in a terminal, as a key or the legend of its letters does."""

    text: RichText
    on_a_page: str = ""

    @property
    def letters(self) -> RichText:
        return self.text


def key_hint(key: str, gap: str = "  ") -> RichText:
    return ForTerminal((f"{gap}(key {key})", MUTED)) if key else ""
