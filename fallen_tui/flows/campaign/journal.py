"""The journal's chapter: entries, a player's notes, and the people met."""

from collections.abc import Iterator

from fallen_tui.flows.asking import branch, rewrite, tell
from fallen_tui.flows.campaign.chapter import Chapter, new_topic
from fallen_tui.flows.campaign.entries import changes, new_entries
from fallen_tui.flows.steps import Flow
from fallen_tui.model.game import GM, View
from fallen_tui.words.campaign.article import Article, Line
from fallen_tui.words.campaign.journal import (
    entries,
    entry_article,
    entry_at,
    entry_row,
    people_met,
)
from fallen_tui.words.roles import MUTED
from fallen_tui.words.spans import Entry


def _topics(view: View) -> Iterator[Entry]:
    if view.seat in view.game.characters:
        yield Entry("notes", "Notes on your sheet")
    if met := sum(not npc.hidden for npc in view.game.npcs.values()):
        yield Entry("people", "People met", (str(met), MUTED))
    yield from map(entry_row, entries(view))
    if any(new_entries(view)):
        yield new_topic("Write an entry")


def _about(view: View) -> list[Line]:
    private = "secret" if view.seat == GM else "private"
    kept = "No player sees it." if view.seat == GM else "Not even the GM sees it."
    return [
        Line("", "Each entry is dated, and can be rewritten or deleted later."),
        Line(private.title(), f"A {private} entry is for you alone. {kept}"),
        Line("Shared", "A shared entry is for the whole table, and goes in the session's recap."),
    ]


def _article(view: View, key: str) -> Article:
    if key == "notes" and (who := view.game.characters.get(view.seat)):
        lines = [Line("", line) for line in (who.notes or "There are none yet.").split("\n")]
        remark = "Like the rest of your sheet, these notes are no secret.", MUTED
        return Article("Notes on your sheet", [*lines, Line("", ""), Line("", remark)])
    if key == "people":
        return Article("People met", list(people_met(view)))
    found = entry_at(view, key)
    return entry_article(view, found) if found else Article("Write an entry", _about(view))


def _actions(view: View, key: str) -> Flow:
    ways = list(new_entries(view))
    if key == "notes" and (who := view.game.characters.get(view.seat)):
        ways.insert(0, ("Rewrite the notes", rewrite("Notes", "notes", who.notes, who=who.id)))
    elif found := entry_at(view, key):
        ways = [*changes(view, found), *ways]
    return branch("Journal", ways) if ways else tell("Only those seated at the table can write.")


CHAPTER = Chapter("journal", "Journal", _topics, _article, _actions)
