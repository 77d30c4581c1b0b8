"""Showing a Loyalty to the table, at the Endgame."""

from fallen_tui.flows.asking import menu, send
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.model.game import View
from fallen_tui.seats.sitter import sitter


def declare(view: View) -> Flow:
    who = sitter(view)
    history = who.private.history if who.private else []
    options: list[tuple[str, Send | None]] = [
        ("Show my Loyalty, and the dates when it changed", send("declare", who=who.id))
    ]
    if any(change.why or change.place for change in history):
        options.append(("Also show where and why", send("declare", who=who.id, reasons=True)))
    text = "Everyone will see it, the GM too. Your secrets and private entries stay your own."
    if who.loyalty_owed:
        text += " You have a change of Loyalty still to record, which this would leave out."
    return menu("Declare your Loyalty", [*options, ("Not yet", None)], text)
