"""Switching the optional rules on and off."""

from fallen_tui.flows.asking import menu, send
from fallen_tui.flows.steps import Flow
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.words.marks import tick
from fallen_tui.words.phrases import OPTIONS
from fallen_tui.words.spans import Piece


def optional_rules(view: View) -> Flow:
    """It comes back after each change, until it is closed."""

    def label(rule: Option) -> Piece:
        text = OPTIONS[rule]
        return [tick(view.uses(rule)), text[0].upper() + text[1:]]

    rules = sorted(Option, key=lambda rule: rule is not Option.MASK_FOES)  # the most asked for
    if not (rule := (yield from menu("Optional rules", [(label(rule), rule) for rule in rules]))):
        return None
    setting = "off" if view.uses(rule) else "on"
    return send("rule", lambda later, _: optional_rules(later), name=rule, setting=setting)
