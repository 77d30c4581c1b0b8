"""The campaign and the journal, each as a list of chapters."""

from collections.abc import Sequence

from attrs import frozen

from fallen_tui.campaign.chapter import NEW, Chapter
from fallen_tui.campaign.endgame.flows import ENDGAME
from fallen_tui.campaign.fronts.flows import FRONTS
from fallen_tui.campaign.journal.flows import JOURNAL
from fallen_tui.campaign.library.table_flows import RANDOM_TABLES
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


BOOKS = (
    Book("campaign", "Campaign", [MISSIONS, TEAM, FRONTS, PEOPLE, ENCOUNTERS, RANDOM_TABLES]),
    Book("journal", "Journal", [SESSIONS, JOURNAL, ENDGAME]),
)
CHAPTERS = {chapter.id: chapter for book in BOOKS for chapter in book.chapters}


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
