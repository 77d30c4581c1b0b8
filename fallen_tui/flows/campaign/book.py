"""The campaign and the journal, each as a list of chapters."""

from collections.abc import Sequence

from attrs import frozen

from fallen_tui.flows.campaign import (
    encounters,
    endgame,
    fronts,
    journal,
    missions,
    people,
    random_tables,
    sessions,
    team,
)
from fallen_tui.flows.campaign.chapter import Chapter


@frozen
class Book:
    id: str
    title: str
    chapters: Sequence[Chapter]


BOOKS = (
    Book(
        "campaign",
        "Campaign",
        [one.CHAPTER for one in (missions, team, fronts, people, encounters, random_tables)],
    ),
    Book("journal", "Journal", [one.CHAPTER for one in (sessions, journal, endgame)]),
)
CHAPTERS = {chapter.id: chapter for book in BOOKS for chapter in book.chapters}
