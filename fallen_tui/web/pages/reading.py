"""The campaign's books and the log."""

from collections.abc import Iterator

from fallen_tui.flows.campaign.book import CHAPTERS, Book
from fallen_tui.model.text import counted, unmarked
from fallen_tui.web.pages.parts import Card, Link, Row, Visit, log_picture, picture
from fallen_tui.words.roles import MUTED

MOST_LINES = 200


def book_page(book: Book, visit: Visit) -> Iterator[Card]:
    """Its topic is `chapter/key`. Without one that this seat may read, it lists them all."""
    chapter_id, _, key = visit.address.topic.partition("/")
    chapter, view = CHAPTERS.get(chapter_id), visit.view
    if chapter and key and any(topic.key == key for topic in chapter.topics(view)):
        article = chapter.article(view, key)
        links = [Link("Actions", visit.do("topic", visit.address.topic))]
        links.append(Link(f"Back to the {book.title.lower()}", visit.to(book.id)))
        text = picture("article.html", lines=article.lines)
        yield Card("article", article.title, links=links, picture=text, wide=True)
        return
    for chapter in book.chapters:
        rows = [
            Row(t.label, t.detail, t.note, t.key and visit.to(book.id, f"{chapter.id}/{t.key}"))
            for t in chapter.topics(view)
        ]
        if rows:
            yield Card(chapter.id, chapter.title, rows)
    advice = "People, Fronts and missions appear as the GM reveals them.", MUTED
    yield Card(
        "search", "Search", text=advice, links=[Link("Search everything", visit.do("search"))]
    )


def log(visit: Visit) -> Iterator[Card]:
    lines, wanted = visit.view.log, visit.address.topic
    if visit.whole_log is not None:
        words = unmarked(wanted).split("-")
        lines = tuple(
            line
            for line in visit.whole_log
            if all(word in unmarked(f"{line.who} {line.text}") for word in words)
        )
    found = counted(len(lines), "line") + f", of which these are the last {MOST_LINES}" * (
        len(lines) > MOST_LINES
    )
    finder = picture("find.html", action=visit.to("log"), wanted=wanted)
    shown = finder + log_picture(lines[-MOST_LINES:])
    yield Card("log", "Log", aside=(found * bool(wanted), MUTED), picture=shown, wide=True)
