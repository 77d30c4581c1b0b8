"""The campaign's books and the log."""

from collections.abc import Iterator

from fallen_tui.campaign.book import CHAPTERS, Book
from fallen_tui.campaign.chapter import Chapter
from fallen_tui.catalogue import VERBS
from fallen_tui.engine.stamps import stamped
from fallen_tui.engine.stepping import Course
from fallen_tui.engine.steps import Ask, AskKind
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import counted, found_in
from fallen_tui.text.spans import ACCENT, MUTED, RichText, plain
from fallen_tui.web.markup import picture
from fallen_tui.web.pages.parts import Card, CardRow, Hyperlink, Visit, log_picture
from fallen_tui.web.pages.sheet import trust_card
from fallen_tui.web.starts import SEARCH

MOST_LINES = 200


def book_page(book: Book, visit: Visit) -> Iterator[Card]:
    """Its topic is `chapter/key`. Without one that this seat may read, it lists them all."""
    chapter_id, _, key = visit.address.topic.partition("/")
    chapter, view = CHAPTERS.get(chapter_id), visit.view
    if chapter and key and any(topic.key == key for topic in chapter.topics(view)):
        article = chapter.article(view, key)
        lead, rows = _actions(visit, chapter, key, article.title)
        yield Card(
            "article",
            article.title,
            rows,
            [Hyperlink(f"Back to the {book.title.lower()}", visit.to(book.id))],
            picture=picture("article.html", lines=article.lines, lead=lead),
            wide=True,
        )
        if chapter.id == "journal":  # a private entry is in the GM's folder too
            yield trust_card(visit)
        return
    for chapter in book.chapters:
        rows = [
            CardRow(t.label, t.detail, t.note, t.key and visit.to(book.id, f"{chapter.id}/{t.key}"))
            for t in chapter.topics(view)
        ]
        if rows:
            yield Card(chapter.id, chapter.title, rows)
    advice = "Find any person, Front, mission, entry or line of the log that you know of.", MUTED
    yield Card(
        "search", "Search", text=advice, links=[Hyperlink("Search everything", visit.do(SEARCH))]
    )


def _actions(
    visit: Visit, chapter: Chapter, key: str, title: RichText
) -> tuple[Hyperlink | None, list[CardRow]]:
    """A plain menu is set out under the text. Any other question has one button, above it."""
    start = visit.address.do("topic", visit.address.topic)
    try:
        first = Course(lambda view: chapter.actions(view, key), VERBS.find).at(visit.view).now
    except Refusal as error:
        return None, [CardRow((str(error), MUTED))]
    if not isinstance(first, Ask):
        return Hyperlink("Go on", str(start)) if first else None, []
    if first.manner is not AskKind.MENU or plain(first.text):
        asked = plain(first.title)
        return Hyperlink(
            "Choose what to do" if asked == plain(title) else f"{asked}…", str(start)
        ), []
    return None, [
        CardRow((plain(one.label), ACCENT), href=str(start.answered(stamped(first, one.key))))
        for one in first.options
    ]


def log(visit: Visit) -> Iterator[Card]:
    wanted = visit.address.topic
    lines = [line for line in visit.view.log if found_in(wanted, line.text)]
    found = counted(len(lines), "line") + (
        f", of which these are the last {MOST_LINES}" if len(lines) > MOST_LINES else ""
    )
    finder = picture("find.html", action=visit.to("log"), wanted=wanted)
    shown = finder + log_picture(lines[-MOST_LINES:])
    yield Card("log", "Log", aside=(found if wanted else "", MUTED), picture=shown, wide=True)
