"""Writing a journal entry, and changing one."""

from collections.abc import Iterator
from functools import partial

from fallen_tui.commands.command import Argument, Command, command
from fallen_tui.flows.asking import Branch, rewrite, send
from fallen_tui.flows.steps import Page, Send
from fallen_tui.model.game import GM, View
from fallen_tui.words.campaign.journal import Written


def _with_text(verb: str, fixed: dict[str, Argument], text: str) -> Command:
    return command(verb, text=text, **fixed)


def _blank(title: str, verb: str, **fixed: Argument) -> Send:
    return Send(None, page=Page(title, "", partial(_with_text, verb, fixed)))


def new_entries(view: View) -> Iterator[Branch]:
    """The private kind comes first, so that a slip gives nothing away."""
    shared = "Write an entry for the whole table, and the recap"
    if view.seat == GM:
        yield "Write a secret entry, for you alone", _blank("A secret entry", "gm-journal")
        yield shared, _blank("A shared entry", "gm-journal", shared=True)
    elif (who := view.seat) in view.game.characters:
        yield "Write a private entry, for you alone", _blank("A private entry", "diary", who=who)
        yield shared, _blank("A shared entry", "journal", who=who)


def changes(view: View, one: Written) -> Iterator[Branch]:
    """An entry is its author's to change, and a shared one is also the GM's."""
    if view.seat not in (GM, one.seat):
        return
    verb = "gm-journal" if one.seat == GM else "diary" if one.private else "journal"
    which: dict[str, Argument] = {"who": None if one.seat == GM else one.seat, "entry": one.id}
    yield "Rewrite it", rewrite(f"{one.author} · {one.date}", verb, one.text, **which)
    if one.seat == GM:
        label = "Share it with the players" if one.private else "Hide it from the players"
        yield label, send(verb, shared="yes" if one.private else "no", **which)
    elif one.private:
        yield "Share a copy with the whole table", send("journal", who=one.seat, text=one.text)
    yield "Delete it (undo brings it back)", send(verb, delete=True, **which)
