"""Switching the optional rules on and off."""

from fallen_tui.drawing.cells import cell
from fallen_tui.flows.asking import menu, send
from fallen_tui.flows.steps import Flow
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.words.marks import tick
from fallen_tui.words.phrases import OPTIONS
from fallen_tui.words.roles import MUTED
from fallen_tui.words.spans import Piece


def optional_rules(view: View) -> Flow:
    """It comes back after each change, until it is closed."""

    def label(rule: Option) -> Piece:
        return [tick(view.uses(rule)), cell(rule, 12), (OPTIONS[rule], MUTED)]

    if not (rule := (yield from menu("Optional rules", [(label(rule), rule) for rule in Option]))):
        return None
    setting = "off" if view.uses(rule) else "on"
    return send("rule", lambda later, _: optional_rules(later), name=rule, setting=setting)
