"""What a character can do with one teammate."""

from fallen_tui.flows import hurting
from fallen_tui.flows.asking import ending, form, menu, send
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.seats.sitter import sitter
from fallen_tui.words.phrases import first_aid
from fallen_tui.words.roles import MUTED
from fallen_tui.words.spans import spaced
from fallen_tui.words.track import bare_rows


def change_hx(view: View, one: Character, by: int) -> Flow:
    return ending(send("hx", who=view.seat, other=one.id, change=by))


def with_teammate(view: View, one: Character) -> Flow:
    who = sitter(view)
    reason = {"why": who.hx_reasons.get(one.id)}
    hx = form("hx", reason, only="change why", who=who.id, other=one.id)
    options: list[tuple[str, Send | Character]] = [
        ("Change your Hx, with a reason", hx),
        ("Heal them", one),
        ("Give them a Forward", form("forward", only="value source on", who=one.id)),
        ("Give them a comment card", form("card", only="text", who=one.id)),
    ]
    if who.trust == one.id:
        options.append(("Call a Breach of Trust", send("breach", who=who.id)))
        options.append(("End the Trust quietly", send("breach", who=who.id, quietly=True)))
    else:
        options.append(("Trust them", send("trust", who=who.id, other=one.id)))
    about = spaced([*bare_rows(one), (first_aid(one), MUTED)], "\n")
    picked = yield from menu(one.name, options, about)
    return (yield from hurting.heal(view, one)) if isinstance(picked, Character) else picked
