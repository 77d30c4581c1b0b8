"""The journal's chapter: writing and changing entries, notes, and the people met."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Article, Chapter, Paragraph, edit_text, new_topic
from fallen_tui.campaign.journal.words import (
    Written,
    entries,
    entry_article,
    entry_at,
    entry_row,
    people_met,
)
from fallen_tui.engine.asking import Branch, branch, menu, rewrite, send, tell
from fallen_tui.engine.command import Argument
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.game import GM, View
from fallen_tui.text.spans import MUTED, Entry


def _blank(title: str, verb: str, **fixed: Argument) -> Send:
    return edit_text(title, "", verb, "text", **fixed)


def new_entries(view: View) -> Iterator[Branch]:
    """The private kind comes first, so that a slip gives nothing away."""
    shared = "Write an entry for the whole table, and the recap"
    if view.seat == GM:
        yield "Write a secret entry, for you alone", _blank("A secret entry", "gm-journal")
        yield shared, _blank("A shared entry", "gm-journal", shared=True)
    elif (who := view.seat) in view.game.characters:
        yield "Write a private entry, for you alone", _blank("A private entry", "diary", who=who)
        yield shared, _blank("A shared entry", "journal", who=who)


def _share(sharing: Send) -> Flow:
    ways = [("Keep it to myself", None), ("Show it to everyone", sharing)]
    text = "The whole table can read it at once. Undo cannot make them forget it."
    return menu("Share this entry?", ways, text)


def entry_changes(view: View, one: Written) -> Iterator[Branch]:
    """An entry is its author's to change, and a shared one is also the GM's."""
    if view.seat not in (GM, one.seat):
        return
    verb = "gm-journal" if one.seat == GM else "diary" if one.private else "journal"
    which: dict[str, Argument] = {"who": None if one.seat == GM else one.seat, "entry": one.id}
    yield "Rewrite it", rewrite(f"{one.author} · {one.date}", verb, one.text, **which)
    if one.seat == GM and one.private:
        yield "Share it with the players…", _share(send(verb, shared="yes", **which))
    elif one.seat == GM:
        yield "Hide it from the players", send(verb, shared="no", **which)
    elif one.private:
        copy = send("journal", who=one.seat, text=one.text)
        yield "Share a copy with the whole table…", _share(copy)
    yield "Delete it (undo brings it back)", send(verb, delete=True, **which)


def _topics(view: View) -> Iterator[Entry]:
    if view.seat in view.game.characters:
        yield Entry("notes", "Notes on your sheet")
    if met := sum(not npc.hidden for npc in view.game.npcs.values()):
        yield Entry("people", "People met", (str(met), MUTED))
    yield from map(entry_row, entries(view))
    if any(new_entries(view)):
        yield new_topic("Write an entry")


def _about(view: View) -> list[Paragraph]:
    private = "secret" if view.seat == GM else "private"
    kept = "No player sees it." if view.seat == GM else "Not even the GM sees it."
    shared = "A shared entry is for the whole table, and goes in the session's recap."
    return [
        Paragraph("", "Each entry is dated, and can be rewritten or deleted later."),
        Paragraph(private.title(), f"A {private} entry is for you alone. {kept}"),
        Paragraph("Shared", shared),
    ]


def _article(view: View, key: str) -> Article:
    if key == "notes" and (who := view.game.characters.get(view.seat)):
        lines = [Paragraph("", line) for line in (who.notes or "There are none yet.").split("\n")]
        remark = "Like the rest of your sheet, these notes are no secret.", MUTED
        return Article("Notes on your sheet", [*lines, Paragraph("", ""), Paragraph("", remark)])
    if key == "people":
        return Article("People met", list(people_met(view)))
    found = entry_at(view, key)
    return entry_article(view, found) if found else Article("Write an entry", _about(view))


def _actions(view: View, key: str) -> Flow:
    ways = list(new_entries(view))
    if key == "notes" and (who := view.game.characters.get(view.seat)):
        ways.insert(0, ("Rewrite the notes", rewrite("Notes", "notes", who.notes, who=who.id)))
    elif found := entry_at(view, key):
        ways = [*entry_changes(view, found), *ways]
    if view.seat == GM:
        ways.append(("Bring in notes from a file…", Send(None, opens_a_file=True)))
    return branch("Journal", ways) if ways else tell("Only those seated at the table can write.")


JOURNAL = Chapter("journal", "Journal", _topics, _article, _actions)
