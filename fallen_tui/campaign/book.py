"""The campaign and the journal, each as a list of chapters."""

from collections.abc import Sequence

from attrs import frozen

from fallen_tui.campaign.chapter import NEW, Chapter
from fallen_tui.campaign.endgame.flows import ENDGAME
from fallen_tui.campaign.fronts.flows import FRONTS
from fallen_tui.campaign.journal.flows import JOURNAL
from fallen_tui.campaign.library.flows import LIBRARY, SHELF_CHAPTERS
from fallen_tui.campaign.missions.encounters import ENCOUNTERS
from fallen_tui.campaign.missions.flows import MISSIONS
from fallen_tui.campaign.people.flows import PEOPLE
from fallen_tui.campaign.sessions.flows import SESSIONS
from fallen_tui.campaign.team.flows import TEAM
from fallen_tui.engine.asking import branch
from fallen_tui.engine.steps import Flow
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.text.spans import plain


@frozen
class Book:
    id: str
    title: str
    chapters: Sequence[Chapter]
    is_shelf: bool = False  # one kind of thing in the Library, all of which are listed


BOOKS = (
    Book("campaign", "Campaign", [MISSIONS, TEAM, FRONTS, PEOPLE, ENCOUNTERS, LIBRARY]),
    Book("journal", "Journal", [SESSIONS, JOURNAL, ENDGAME]),
)
SHELVES = tuple(Book(one.id, LIBRARY.title, [one], is_shelf=True) for one in SHELF_CHAPTERS)
CHAPTERS = {chapter.id: chapter for book in (*BOOKS, *SHELVES) for chapter in book.chapters}


def book_with(name: str) -> Book | None:
    """Return the book that has this id, or a chapter with it."""
    books = (*BOOKS, *SHELVES)
    return next((b for b in books if name in (b.id, *(one.id for one in b.chapters))), None)


def add_to(view: View, book: Book, chapter_id: str) -> Flow:
    """If this heading takes nothing new, it offers the book's others."""
    labels = {
        chapter.id: plain(topic.label)
        for chapter in book.chapters
        for topic in chapter.topics(view)
        if topic.key == NEW
    }
    if not labels:
        raise Refusal(f"Only the GM can add to the {book.title}. You can write in the Journal.")
    if len(labels) == 1:
        (chapter_id,) = labels
    if chapter_id in labels:
        return CHAPTERS[chapter_id].actions(view, NEW)
    ways = [(text, CHAPTERS[one].actions(view, NEW)) for one, text in labels.items()]
    return branch("Add what?", ways)
