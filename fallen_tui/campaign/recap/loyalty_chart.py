"""The course of a declared Loyalty, and its chart in text."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from fallen_tui.campaign.chapter import Paragraph
from fallen_tui.model.character import Declaration
from fallen_tui.model.text import iso_date
from fallen_tui.rules.profiling import HIGHEST, LOWEST
from fallen_tui.text.spans import ACCENT, BOLD, FAINT, MUTED, RichText, plain


@frozen
class LoyaltyPoint:
    date: str
    score: int
    why: str = ""


@frozen
class LoyaltyCourse:
    name: str
    turns: Sequence[LoyaltyPoint]  # the first is where it began

    @property
    def score(self) -> int:
        return self.turns[-1].score

    @property
    def verdict(self) -> str:
        return f"Loyalty {self.score}, {leaning(self.score)}"


def leaning(score: float) -> str:
    if score <= 4:
        return "with the Revolution"
    if score >= 12:
        return "with the City"
    if 7 <= score <= 8:
        return "torn between the City and the Revolution"
    return f"leaning to the {'Revolution' if score < 7 else 'City'}"


def course_of(name: str, declared: Declaration) -> LoyaltyCourse:
    """Work backwards from the score, so that the course ends there even after a hand edit."""
    turns, score = [], declared.score
    for change in reversed(declared.history):
        why = ": ".join(filter(None, [change.place, change.why]))
        turns.append(LoyaltyPoint(change.date, score, why))
        score = max(LOWEST, min(HIGHEST, score - change.change))
    return LoyaltyCourse(name, [LoyaltyPoint("At first", score), *reversed(turns)])


def _scale(before: int, score: int) -> RichText:
    start, end = (2 * (value - LOWEST) for value in (before, score))
    width = 2 * (HIGHEST - LOWEST) + 1
    cells: list[RichText] = [(" " if n % 2 else "·", FAINT) for n in range(width)]
    for cell in range(min(start, end), max(start, end) + 1):
        cells[cell] = "─", ACCENT
    cells[end] = "●", ACCENT
    return [*cells, f" {score:2}"]


def _rows(course: LoyaltyCourse) -> Iterator[tuple[LoyaltyPoint, RichText]]:
    for before, turn in zip([course.turns[0], *course.turns], course.turns, strict=False):
        yield turn, _scale(before.score, turn.score)


_ENDS = "Revolution".ljust(2 * (HIGHEST - LOWEST) - 3) + "City"


def chart_lines(course: LoyaltyCourse) -> Iterator[Paragraph]:
    yield Paragraph(course.name, (course.verdict, BOLD))
    yield Paragraph("", (_ENDS, MUTED), drawn=True)
    for turn, scale in _rows(course):
        yield Paragraph(turn.date, scale, drawn=True)
        if turn.why:
            yield Paragraph("", (turn.why, MUTED))


def chart_text(course: LoyaltyCourse) -> list[str]:
    """The chart goes into a code fence, so a date keeps only what dates are made of."""
    rows = [f"{'':12}{_ENDS}"]
    for turn, scale in _rows(course):
        date = iso_date(turn.date) or "".join(c for c in turn.date if c.isalnum() or c in " -/.")
        rows.append(f"{date[:11]:12}{plain(scale)}")
    return rows
