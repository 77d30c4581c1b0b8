"""The Library: a chapter for each kind of entry, and the Campaign's heading that leads to them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import evolve

from fallen_tui.campaign.chapter import NEW, Article, Chapter, Paragraph, new_topic, under
from fallen_tui.campaign.library.bringing import paste_creatures
from fallen_tui.campaign.library.pages import entry_page, standing, update_copies
from fallen_tui.campaign.library.shelves import SHELVES, Shelf
from fallen_tui.campaign.library.table_flows import (
    draw,
    edit_table,
    new_table,
    real_roll,
)
from fallen_tui.campaign.library.uses import outdated, some_names, users
from fallen_tui.campaign.page import edit_first, edit_line, then_open
from fallen_tui.engine.arguments import BY_ID
from fallen_tui.engine.asking import Branch, branch, ending, menu, search, send, tell
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.foe import Creature
from fallen_tui.model.game import GM, View
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.rules.roster import serving
from fallen_tui.text.spans import MUTED, STRONG, Entry

_PASTE = "+paste"  # the key of the topic from which creatures are pasted
_HOW_TO_PASTE = (
    "Paste one creature or many: as stat blocks, a Markdown table or rows of a spreadsheet. You "
    "see how they were read before you keep them."
)


def _by_name(entries: list[Any]) -> list[Any]:
    return sorted(entries, key=lambda one: one.name.casefold())


def _own(view: View, shelf: Shelf) -> list[Any]:
    return _by_name(
        [one for key, one in shelf.entries(view).items() if not shelf.original(view, key)]
    )


def _detail(view: View, shelf: Shelf, entry: Any) -> str:
    if (state := standing(view, shelf, entry)) not in ("yours", "built in"):
        return state
    playbook = view.content.playbooks.get(entry.playbook) if isinstance(entry, Move) else None
    return playbook.name if playbook else ""


def _topics(shelf: Shelf, view: View) -> Iterator[Entry]:
    if view.seat != GM:
        return
    built_in = [one for key, one in shelf.entries(view).items() if shelf.original(view, key)]
    yield Entry("", ("Yours", STRONG))
    yield from (Entry(one.id, one.name, _detail(view, shelf, one)) for one in _own(view, shelf))
    yield new_topic(f"New {shelf.noun}…")
    if shelf.section == "creatures":
        yield Entry(_PASTE, ("Paste stat blocks…", MUTED))
    yield Entry("", ("Built in", STRONG))
    yield from (Entry(one.id, one.name, _detail(view, shelf, one)) for one in _by_name(built_in))


def _article(shelf: Shelf, view: View, key: str) -> Article:
    if entry := shelf.entries(view).get(key):
        return entry_page(view, shelf, entry)
    if key == _PASTE:
        return Article("Paste stat blocks", [Paragraph("", _HOW_TO_PASTE)])
    texts = shelf.about, ("To start from one that is here, choose it and copy it.", MUTED)
    return Article(f"A new {shelf.noun}", list(under("", texts)))


def _naming(shelf: Shelf, title: str, source: str | None = None) -> Send:
    advice = "What is it called? The players will not know of it yet."
    naming = edit_line(title, "", advice, "library-new", "name", kind=shelf.word, from_=source)
    return evolve(naming, then=then_open(shelf.section))


def _actions(shelf: Shelf, view: View, key: str) -> Flow:
    if view.seat != GM:
        return ending(None)
    if key == _PASTE:
        return ending(paste_creatures(view))
    if key == NEW and shelf.section == "tables":
        return new_table(view)
    if key == NEW:
        return ending(_naming(shelf, f"A new {shelf.noun}"))
    entry = shelf.entries(view)[key]
    ways: list[Branch] = [
        edit_first(shelf.section, key),
        ("Copy it", _naming(shelf, f"A copy of {entry.name}", key)),
        _removal(view, shelf, entry),
        *_uses(view, shelf, entry),
    ]
    return branch(entry.name, ways)


def _removal(view: View, shelf: Shelf, entry: Any) -> Branch:
    delete = send("library-delete", kind=shelf.word, entry=entry.id)
    if shelf.original(view, entry.id):
        label = "Put it back as it was built in"
        if shelf.is_homebrew(view, entry.id):
            return label, delete
        return (label, MUTED), tell(f"{entry.name} has not been changed at this table.")
    if not (names := some_names(users(view, shelf, entry.id))):
        return "Delete it", delete
    text = (
        f"It is used in {names}, and will be taken out. Gear and foes that are copies of it stay."
    )
    ways = [("Keep it", Send(None)), ("Delete it", delete)]
    return "Delete it…", menu(f"Delete {entry.name}?", ways, text)


def _uses(view: View, shelf: Shelf, entry: Any) -> Iterator[Branch]:
    team = serving(view.game)
    if stale := outdated(view, entry):
        yield "Update the copies that differ…", update_copies(shelf, entry, stale)
    elif isinstance(entry, Item | Creature):
        label = "Update the copies that differ", MUTED
        yield label, tell(f"No copy of {entry.name} differs from it.")
    if isinstance(entry, Item) and team:
        gifts = [(who.name, send("gear", who=who.id, name=BY_ID + entry.id)) for who in team]
        yield "Give it to someone…", menu(f"Who gets {entry.name}?", gifts)
    if isinstance(entry, Move) and (pupils := [who for who in team if not who.knows(entry)]):
        lessons = [(who.name, send("learn", who=who.id, move=entry.id)) for who in pupils]
        if entry.learnable:
            yield "Teach it to someone…", menu(f"Who learns {entry.name}?", lessons)
    if shelf.section == "tables":
        yield "Draw from it", draw(entry.id)
        yield "Use a real die…", real_roll(view, entry.id)
        yield "Change its results", edit_table(view, entry.name)


SHELF_CHAPTERS = [
    Chapter(key, one.title, partial(_topics, one), partial(_article, one), partial(_actions, one))
    for key, one in SHELVES.items()
]


def find_entry(view: View) -> Flow:
    picks = [
        pick._replace(id=f"{key}:{pick.id}", hint=f"{shelf.noun.capitalize()}. {pick.hint}")
        for key, shelf in (SHELVES.items() if view.seat == GM else ())
        for pick in shelf.picks(view)
    ]
    pick = yield from search("Search the Library", picks)
    return pick and Send(None, select=pick.id)


def _shelves(view: View) -> Iterator[Entry]:
    for key, shelf in SHELVES.items() if view.seat == GM else ():
        yield Entry(key, shelf.title, str(len(shelf.entries(view))))


def _about_shelf(view: View, key: str) -> Article:
    shelf = SHELVES[key]
    changed = (
        one for one in shelf.entries(view).values() if standing(view, shelf, one) == "changed"
    )
    lines = [
        Paragraph("", shelf.about),
        Paragraph("Yours", some_names(_own(view, shelf)) or ("none yet", MUTED)),
        *under("Changed", [some_names(changed)]),
    ]
    return Article(shelf.title, lines)


LIBRARY = Chapter(
    "library", "Library", _shelves, _about_shelf, lambda _, key: ending(Send(None, select=key))
)
