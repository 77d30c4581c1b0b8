"""Changing the story. A line of it is named by the key of its row, and has that row's value."""

from fallen_tui.engine.asking import ending, form, later, menu, rewrite, send
from fallen_tui.engine.command import Argument
from fallen_tui.engine.steps import Flow
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View, sitter
from fallen_tui.play.flows.sheet.advancing import advance, mutate


def edit(view: View, key: str) -> Flow:
    who, (kind, _, name) = sitter(view), key.partition(":")
    if kind == "secret":
        return _correct(view, int(name))
    setting = form("set", who=who.id, field=name)
    edits = {
        "notes": rewrite("Notes", "notes", who.notes, who=who.id),
        "set": setting,
        "count": setting,
        "card": send("play", who=who.id, card=name),
        "mask": form("loyalty" if who.private else "set-loyalty", who=who.id),
    }
    return ending(edits.get(kind))


def _correct(view: View, number: int) -> Flow:
    private = sitter(view).private
    if private is None or number > len(private.secrets):
        raise Refusal("That is no longer there.")
    was = private.secrets[number - 1]
    return ending(rewrite("Your secret", "secret", was, who=view.seat, number=number))


def count(view: View, key: str, by: int) -> Flow:
    kind, _, name = key.partition(":")
    return ending(send("gain", who=view.seat, what=name, change=by) if kind == "count" else None)


def strike(view: View, key: str, value: Argument) -> Flow:
    who, (kind, _, name) = view.seat, key.partition(":")
    strikes = {
        "card": send("play", who=who, card=name, away=True),
        "entry": send("strike", who=who, entry=value),
        "secret": send("unsecret", who=who, number=name),
    }
    return ending(strikes.get(kind))


def add(view: View) -> Flow:
    who = sitter(view)
    confiding = bool(who.private and who.private.confided_to)
    showing = "Stop showing those two" if confiding else "Show those two to the one you Trust"
    labels = {
        "note": "A line in the notes",
        "card": "A card: something said of you",
        "advance": "An advance",
        "mutate": "A mutation",
        "loyalty": "A change of Loyalty (private)",
        "secret": "A secret (private)",
    }
    pages = {"advance": later(advance), "mutate": later(mutate)}
    pages["secret"] = form("secret", who=who.id, only="text")
    options = [(label, pages.get(verb) or form(verb, who=who.id)) for verb, label in labels.items()]
    options.append((showing, send("confide", who=who.id, stop=confiding)))
    return menu("Add to the story", options)
