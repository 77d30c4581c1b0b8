"""A recap or the chronicle as a file: Markdown to post, or one self-contained web page."""

from collections.abc import Iterator

from fallen_tui.campaign.recap.chronicle import Chronicle, alone, whole_campaign
from fallen_tui.campaign.recap.loyalty_chart import LoyaltyCourse, chart_text
from fallen_tui.campaign.recap.words import (
    Passage,
    Point,
    mission_name,
    mission_recap,
    session_name,
    session_recap,
)
from fallen_tui.engine.asking import menu
from fallen_tui.engine.steps import File, Flow, Send
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import printable
from fallen_tui.rules.profiling import HIGHEST, LOWEST
from fallen_tui.text.markdown import (
    LONGEST_MESSAGE,
    escaped,
    in_parts,
    notes_as_markdown,
    with_dividers,
)
from fallen_tui.text.notes import Notes, blocks_of, notes_as_html
from fallen_tui.text.spans import MUTED

IN_PARTS = f"Markdown in parts, for a chat that takes {LONGEST_MESSAGE:,} characters at a time"
_NOTHING = "There is nothing to tell yet."
# The drawn chart's plot, in the units of its viewBox.
_LEFT, _RIGHT, _TOP, _BOTTOM = 26, 290, 14, 144


def _inline(text: str) -> str:
    return escaped(" ".join(text.split()), mid_line=True)


def _bullet(point: Point) -> str:
    lead = f"**{_inline(point.lead)}** " if point.lead.strip() else ""
    mark = " *(secret)*" if point.secret else ""
    if not isinstance(point.shown, Notes):
        return f"- {lead}{escaped(point.text, mid_line=bool(lead))}{mark}"
    written = notes_as_markdown(point.text)
    if [(one.kind, one.first) for one in blocks_of(point.text)] == [("paragraph", "")]:
        return "- " + written.replace("\n", "\n  ") + mark
    # Notes with lists or headings of their own stand between the points.
    return "\n" + "\n\n".join(filter(None, [mark.strip(), written])) + "\n"


def _blocks(passage: Passage, level: str) -> Iterator[str]:
    yield f"{level} {_inline(passage.heading)}"
    yield "\n".join(map(_bullet, passage.points)).strip("\n")
    for course in passage.courses:
        yield f"**{_inline(course.name)}:** {course.verdict}."
        yield "\n".join(["```", *chart_text(course), "```"])
        reasons = (Point(t.why, f"{t.date}, to {t.score}:") for t in course.turns if t.why)
        yield "\n".join(map(_bullet, reasons))


def as_markdown(chronicle: Chronicle) -> str:
    def head(level: str, title: str, note: str) -> list[str]:
        return [title and f"{level} {_inline(title)}", note.strip() and f"*{_inline(note)}*"]

    blocks = [*head("#", chronicle.title, chronicle.note), "" if chronicle.accounts else _NOTHING]
    for account in chronicle.accounts:
        blocks += head("##", account.title, account.note)
        for passage in account.passages:
            blocks += _blocks(passage, "###" if account.title else "##")
    blocks.append(chronicle.totals and f"**The team:** {chronicle.totals}.")
    return "\n\n".join(filter(None, blocks)) + "\n"


def as_parts(chronicle: Chronicle) -> str:
    return with_dividers(in_parts(as_markdown(chronicle)))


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
    pages.filters["notes"], pages.tests["notes"] = notes_as_html, lambda x: isinstance(x, Notes)
    return printable(pages.get_template("recap.html").render(it=chronicle, nothing=_NOTHING))


def _as_file(stem: str, story: Chronicle, secret: Chronicle | None = None) -> Flow:
    """`secret` is the GM's version, which is offered if it tells more."""
    forms = [("Markdown, to post in a chat", as_markdown, "md"), ("A web page", as_html, "html")]
    options = [(label, (f"{stem}.{kind}", form, story)) for label, form, kind in forms]
    options.append((IN_PARTS, (f"{stem}-in-parts.md", as_parts, story)))
    text = "It holds only what every player may know."
    if secret and secret != story:
        text = "The first three hold only what every player may know."
        options += [
            (f"With my secret entries: {label}", (f"{stem}-secret.{kind}", form, secret))
            for label, (_, form, kind) in zip(("Markdown", "a web page"), forms, strict=True)
        ]
    if (chosen := (yield from menu(story.title, options, (text, MUTED)))) is None:
        return None
    name, set_out, told = chosen
    return Send(None, file=File(name, set_out(told)))


def chronicle_flow(view: View) -> Flow:
    story = whole_campaign(view)
    return (yield from _as_file(story.title.lower(), story))


def recap_flow(view: View, *, session: int | None = None) -> Flow:
    game, now, mission = view.game, view.game.campaign, 0
    if session is None:
        scopes = [(session_name(game, n), (n, 0)) for n in (now.session, now.session - 1) if n > 0]
        scopes += [(mission_name(game, n), (0, n)) for n in (now.mission, now.mission - 1) if n > 0]
        scope = yield from menu("A recap of what?", [*scopes, ("The whole campaign", (0, 0))])
        if scope is None:
            return None
        session, mission = scope
    if not (session or mission):
        return (yield from chronicle_flow(view))
    noun, tell = ("session", session_recap) if session else ("mission", mission_recap)
    number = session or mission
    secret = alone(tell(game, number, secrets=True)) if view.seat == GM else None
    return (yield from _as_file(f"{noun}-{number}", alone(tell(game, number)), secret))
