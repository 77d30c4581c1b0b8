"""What a character can do with one teammate."""

from fallen_tui.engine.asking import ending, form, send
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.character import Character
from fallen_tui.model.game import View, sitter


def change_hx(view: View, one: Character, by: int) -> Flow:
    return ending(send("hx", who=view.seat, other=one.id, change=by))


def dealings(view: View, one: Character) -> list[tuple[str, Send]]:
    who = sitter(view)
    hx = form("hx", only="change why", who=who.id, other=one.id)
    options = [
        ("Change your Hx, with a reason", hx),
        ("Give them a Forward", form("forward", only="value source on", who=one.id)),
        ("Give them a comment card", form("card", only="text", who=one.id)),
    ]
    if who.trust == one.id:
        options.append(("Call a Breach of Trust", send("breach", who=who.id)))
        options.append(("End the Trust quietly", send("breach", who=who.id, quietly=True)))
    else:
        options.append(("Trust them", send("trust", who=who.id, other=one.id)))
    return options
