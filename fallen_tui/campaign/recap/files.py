"""A recap or the chronicle, as Markdown to post or as one self-contained web page."""

from collections.abc import Iterator

from fallen_tui.campaign.recap.chronicle import Chronicle
from fallen_tui.campaign.recap.loyalty_chart import HIGHEST, LOWEST, LoyaltyCourse, chart_text
from fallen_tui.campaign.recap.words import Passage, Point
from fallen_tui.model.text import printable
from fallen_tui.text.markdown import escaped

_NOTHING = "There is nothing to tell yet."
# The drawn chart's plot, in the units of its viewBox.
_LEFT, _RIGHT, _TOP, _BOTTOM = 26, 290, 14, 144


def _inline(text: str) -> str:
    return escaped(" ".join(text.split()), mid_line=True)


def _bullet(point: Point) -> str:
    lead = f"**{_inline(point.lead)}** " if point.lead.strip() else ""
    return (
        f"- {lead}{escaped(point.text, mid_line=bool(lead))}{' *(secret)*' if point.secret else ''}"
    )


def _blocks(passage: Passage, level: str) -> Iterator[str]:
    yield f"{level} {_inline(passage.heading)}"
    yield "\n".join(map(_bullet, passage.points))
    for course in passage.courses:
        yield f"**{_inline(course.name)}:** {course.verdict}."
        yield "\n".join(["```", *chart_text(course), "```"])
        reasons = (Point(t.why, f"{t.date}, to {t.score}:") for t in course.turns if t.why)
        yield "\n".join(map(_bullet, reasons))


def as_markdown(chronicle: Chronicle) -> str:
    def head(level: str, title: str, note: str) -> list[str]:
        return [title and f"{level} {_inline(title)}", note.strip() and f"*{_inline(note)}*"]

    blocks = head("#", chronicle.title, chronicle.note) + (
        [_NOTHING] if not chronicle.accounts else []
    )
    for account in chronicle.accounts:
        blocks += head("##", account.title, account.note)
        for passage in account.passages:
            blocks += _blocks(passage, "###" if account.title else "##")
    blocks.append(chronicle.totals and f"**The team:** {chronicle.totals}.")
    return "\n\n".join(filter(None, blocks)) + "\n"


def _height(score: int) -> float:
    return round(_BOTTOM - (score - LOWEST) * (_BOTTOM - _TOP) / (HIGHEST - LOWEST), 1)


def _plotted(course: LoyaltyCourse) -> list[tuple[float, float]]:
    """Each change is one step along, and a Loyalty that never changed is a level line."""
    scores = [turn.score for turn in course.turns] * (1 if course.turns[1:] else 2)
    step = (_RIGHT - _LEFT) / (len(scores) - 1)
    return [(round(_LEFT + step * n, 1), _height(score)) for n, score in enumerate(scores)]


def as_html(chronicle: Chronicle) -> str:
    from jinja2 import Environment, PackageLoader  # only a web page needs it

    pages = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, keep_trailing_newline=True
    )
    pages.globals |= {"plotted": _plotted, "height": _height, "LEFT": _LEFT, "RIGHT": _RIGHT}
    return printable(pages.get_template("recap.html").render(it=chronicle, nothing=_NOTHING))
