"""One search over all that the seat may know. It reads only the seat's view."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from fallen_tui.campaign.book import BOOKS
from fallen_tui.campaign.chapter import NEW
from fallen_tui.campaign.journal.words import entries
from fallen_tui.campaign.library.shelves import SHELVES, texts_of
from fallen_tui.engine.asking import read, tell, write
from fallen_tui.engine.stamps import stamp_of
from fallen_tui.engine.steps import Ask, AskKind, Flow, Option, Send
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import found_in, opening
from fallen_tui.play.words.phrases import loyalty_change_text
from fallen_tui.text.matches import excerpt, marked, only_matches
from fallen_tui.text.spans import plain

MOST_FOUND = 200
_LONGEST_TITLE = 40


class Found(NamedTuple):
    title: str
    lines: list[str]
    topic: str = ""  # as `chapter:key`, if it is one
    private: bool = False  # The list of results shows no more of it than what was typed.


def _secrets(view: View) -> Iterator[Found]:
    """A player's view holds their own, and those that have been confided to them."""
    for who in view.game.characters.values():
        if who.private and view.seat in view.game.characters:
            title = "Your secret" if who.id == view.seat else f"{who.name}'s secret"
            yield from (Found(title, [secret], private=True) for secret in who.private.secrets)
            for change in who.private.history if who.id == view.seat else ():
                line = plain(loyalty_change_text(change))
                yield Found(f"Your Loyalty, {change.date}", [line], private=True)


def _everything(view: View) -> Iterator[Found]:
    yield from _secrets(view)
    private = {one.key for one in entries(view) if one.private and one.seat != GM}
    for chapter in (one for book in BOOKS for one in book.chapters):
        for topic in (one for one in chapter.topics(view) if one.key not in ("", NEW)):
            article = chapter.article(view, topic.key)
            lines = [(one.label and f"{one.label}: ") + plain(one.text) for one in article.written]
            yield Found(article.title, lines, f"{chapter.id}:{topic.key}", topic.key in private)
    for shelf in SHELVES.values() if view.seat == GM else ():
        for key, entry in shelf.entries(view).items():
            yield Found(entry.name, [shelf.title, *texts_of(entry)], f"{shelf.section}:{key}")
    for who in view.game.characters.values():
        yield Found(who.name, [who.nickname, *who.notes.split("\n")])
    yield Found("Your notes", view.game.campaign.notes.split("\n"))
    for line in reversed(view.log):
        if not line.undone:
            yield Found(f"Log, {line.at[:10]}", [line.text])


def _matching(view: View, wanted: str) -> Iterator[Found]:
    """Matches by title come first. Letter case and accents are ignored."""
    others = []
    for found in _everything(view):
        if found_in(wanted, found.title):
            yield found
        elif found_in(wanted, found.title, *found.lines):
            others.append(found)
    yield from others


def _option(key: str, found: Found, wanted: str) -> Option:
    lines, words = [one for one in found.lines if one and one != found.title], wanted.split()
    best = max(lines, key=lambda line: sum(found_in(word, line) for word in words), default="")
    shown = only_matches(wanted, best) if found.private else excerpt(wanted, best)
    title = marked(wanted, opening(found.title, _LONGEST_TITLE))
    return Option(key, title, shown, means=found.topic or stamp_of(best))


def search_flow(view: View, *, go_there: bool = False) -> Flow:
    """With `go_there`, a topic that is found is selected. Otherwise it is read out."""
    typed = yield from write("Search", "A word from any person, Front, note or line of the log.")
    if not (wanted := (typed or "").strip()):
        return None
    results = {str(n): one for n, one in enumerate(islice(_matching(view, wanted), MOST_FOUND), 1)}
    if not results:
        return (yield from tell(f'Nothing that you know of has "{typed}" in it.'))
    options = [_option(key, found, wanted) for key, found in results.items()]
    if (found := results.get((yield Ask(f"Found with {typed}", options, AskKind.SEARCH)))) is None:
        return None
    if go_there and found.topic:
        return Send(None, select=found.topic)
    return (yield from read(found.title, marked(wanted, "\n".join(filter(None, found.lines)))))
