"""Bringing in what the GM already has, from a file or from pasted text."""

from contextlib import suppress
from functools import partial

from fallen_tui.campaign.chapter import go_to
from fallen_tui.campaign.journal.words import entries
from fallen_tui.campaign.library.material import (
    Material,
    as_notes,
    keeping_notes,
    kinds_of,
    name_from,
    namesakes,
)
from fallen_tui.campaign.library.table_words import tables_preview
from fallen_tui.campaign.subjects import missions
from fallen_tui.engine.asking import Branch, branch, ending, menu, search, write
from fallen_tui.engine.command import Command, Result, command
from fallen_tui.engine.steps import Flow, Page, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.mission import Mission
from fallen_tui.model.text import counted, listed, opening
from fallen_tui.play.words.fight.stat_blocks import stat_block_preview
from fallen_tui.rules.stat_block import read_roster
from fallen_tui.rules.table_text.tables import name_for, read_tables
from fallen_tui.text.notes import gist, notes
from fallen_tui.text.spans import MUTED, WARY, RichText, spaced

_CHOICES = {
    Material.TABLE: "A random table, or several under headings",
    Material.CREATURES: "Creatures, for the bestiary",
    Material.NOTES: "Notes, for a mission or your journal",
}


def bring_in(view: View, text: str, file: str = "") -> Flow:
    """Ask what the text is, with the cursor on the likeliest. `file` is the name that it had."""
    first, *others = kinds_of(text, "".join(file.rpartition(".")[1:]) if "." in file else "")
    guess = listed((one.label for one in (first, *others)), "or")
    about = [f"It {'could be' if others else 'looks like'} {guess}. It begins:\n"]
    kind = yield from menu(
        f"Bring in {file or 'what you pasted'}",
        [(label, one) for one, label in _CHOICES.items()],
        [*about, (opening(text, 140), MUTED)],
        suggested=str(list(_CHOICES).index(first) + 1),
    )
    if kind is Material.TABLE:
        return (yield from _tables(view, text, name_from(file)))
    if kind is Material.CREATURES:
        return paste_creatures(view, text)
    return (yield from _notes(view, as_notes(text))) if kind else None


def _tables(view: View, text: str, usual: str) -> Flow:
    unnamed = not usual
    with suppress(Refusal):  # The page will say what is wrong, where it can be mended.
        unnamed = unnamed and name_for(text, "?") == "?"
    if unnamed:
        usual = (yield from write("A new random table", "What is it called?")) or ""
        if not usual:
            return None

    def preview(typed: str) -> RichText:
        return tables_preview(view, read_tables(typed, view.content, name_for(typed, usual)))

    def keep(typed: str) -> Command:
        return command("import-tables", text=typed, name=name_for(typed, usual), update=True)

    page = Page("Check the odds", text, keep, preview, wraps=False, saves="keep it")
    return Send(None, then=go_to("tables"), page=page)


def roster_preview(view: View, text: str) -> RichText:
    if not text.strip():
        return "Paste stat blocks, or a table with headings such as Name, W, A and D.", MUTED
    readings = read_roster(text, view.content)
    replaced = listed(namesakes(readings, view.content))
    lines = [
        f"{counted(len(readings), 'creature')}, for the bestiary.",
        (replaced and f"That replaces the bestiary's {replaced}.", WARY),
        stat_block_preview(view, text),
    ]
    return spaced(lines, "\n")


def paste_creatures(view: View, text: str = "") -> Send:
    def keep(typed: str) -> Command:
        return command("import-creatures", text=typed, update=True)

    preview = partial(roster_preview, view)
    page = Page("Creatures", text, keep, preview, wraps=False, saves="keep them")
    return Send(None, then=go_to("creatures"), page=page)


def _notes(view: View, text: str) -> Flow:
    def page(mission: Mission | None, *, shared: bool) -> Send:
        def keep(typed: str) -> Command:
            if not typed.strip():
                raise Refusal("There are no notes to keep.")
            return keeping_notes(typed, mission, shared=shared)

        def turn_to_it(after: View, result: Result | None) -> Flow:
            new = {one.key for one in entries(after)} - {one.key for one in entries(view)}
            topic = f"missions:{mission.id}" if mission else f"journal:{min(new, default='')}"
            return ending(Send(None, select=topic) if result else None)

        part = "briefing" if shared else "notes"
        where = f"{mission.name}: {part}" if mission else "Your journal"
        title = f"{where}, {'for the players to read' if shared else 'for you alone'}"
        return Send(None, then=turn_to_it, page=Page(title, text, keep, notes, saves="add them"))

    def for_a_mission(*, shared: bool) -> Flow:
        pick = yield from search("Which mission?", reversed(missions(view, {})))
        return pick and page(pick.value, shared=shared)

    ways: list[Branch] = [
        ("Your journal, for you alone", page(None, shared=False)),
        ("Your journal, for the players and the recap too", page(None, shared=True)),
    ]
    if view.game.missions:
        ways.append(("A mission's notes, for you alone…", for_a_mission(shared=False)))
        ways.append(("A mission's briefing, which the players read…", for_a_mission(shared=True)))
    return branch("Where do these notes go?", ways, (opening(gist(text), 140), MUTED))
