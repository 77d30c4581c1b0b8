"""What there is to read about one topic of the campaign."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from fallen_tui.model.clock import Clock
from fallen_tui.play.words.phrases import clock_box
from fallen_tui.text.spans import MUTED, WARY, RichText, plain

SECRET: RichText = " (secret)", MUTED  # after what the players have not been told


@frozen
class Paragraph:
    """A label, such as "Drive", stands in a column to its left."""

    label: str
    text: RichText
    drawn: bool = False  # part of a chart, which needs even letters and must not wrap


@frozen
class Article:
    title: str
    lines: Sequence[Paragraph] = ()


def under(label: str, texts: Iterable[RichText]) -> Iterator[Paragraph]:
    """Return those that are not empty, with the label beside the first."""
    for text in filter(plain, texts):
        yield Paragraph(label, text)
        label = ""


def clock_lines(clock: Clock, note: RichText = "") -> Iterator[RichText]:
    count = f", {clock.filled} of {clock.segments}" if clock.segments > 1 else ""
    yield [clock_box(clock), " ", clock.name, (count, MUTED), note]
    done, (coming, *later) = clock.steps[: clock.filled], clock.steps[clock.filled :] or [""]
    for label, steps, role in (("So far", done, ""), ("Next", [coming], WARY), ("Then", later, "")):
        if any(steps):
            yield [(f"{label}: ", MUTED), (" · ".join(filter(None, steps)), role)]
