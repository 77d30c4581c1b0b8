"""One search over all that the seat may know. It reads only the view, and so finds no secret."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from fallen_tui.campaign.book import BOOKS
from fallen_tui.campaign.chapter import NEW
from fallen_tui.campaign.library.shelves import SHELVES, texts_of
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import read, search, tell, write
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import found_in
from fallen_tui.text.spans import plain

MOST_FOUND = 200
_LONGEST_TITLE = 40


class Found(NamedTuple):
    title: str
    lines: list[str]
    topic: str = ""  # as `chapter:key`, if it is one


def _everything(view: View) -> Iterator[Found]:
    for chapter in (one for book in BOOKS for one in book.chapters):
        for topic in (one for one in chapter.topics(view) if one.key not in ("", NEW)):
            article = chapter.article(view, topic.key)
            lines = [(one.label and f"{one.label}: ") + plain(one.text) for one in article.written]
            yield Found(article.title, lines, f"{chapter.id}:{topic.key}")
    for shelf in SHELVES.values() if view.seat == GM else ():
        for key, entry in shelf.entries(view).items():
            yield Found(entry.name, [shelf.title, *texts_of(entry)], f"{shelf.section}:{key}")
    for who in view.game.characters.values():
        yield Found(who.name, [who.nickname, *who.notes.split("\n")])
    yield Found("Your notes", view.game.campaign.notes.split("\n"))
    for line in reversed(view.log):
        if not line.undone:
            yield Found(f"Log, {line.at[:10]}", [line.text])


def _matching(view: View, wanted: str) -> Iterator[Candidate]:
    """Matches by title come first. Letter case and accents are ignored."""
    others = []
    for found in _everything(view):
        name = found.title[:_LONGEST_TITLE]
        if found_in(wanted, found.title):
            yield Candidate("", name, found, next(filter(None, found.lines), ""))
        elif found_in(wanted, found.title, *found.lines):
            counts = [sum(found_in(word, line) for word in wanted.split()) for line in found.lines]
            others.append(Candidate("", name, found, found.lines[counts.index(max(counts))]))
    yield from others


def search_flow(view: View, *, go_there: bool = False) -> Flow:
    """With `go_there`, a topic that is found is selected. Otherwise it is read out."""
    typed = yield from write("Search", "A word from any person, Front, note or line of the log.")
    if not (wanted := (typed or "").strip()):
        return None
    if not (picks := list(islice(_matching(view, wanted), MOST_FOUND))):
        return (yield from tell(f'Nothing that you know of has "{typed}" in it.'))
    if (pick := (yield from search(f"Found with {typed}", picks))) is None:
        return None
    found: Found = pick.value
    if go_there and found.topic:
        return Send(None, select=found.topic)
    return (yield from read(found.title, "\n".join(filter(None, found.lines))))
