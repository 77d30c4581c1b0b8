"""The GM's Moves and notes, and the optional rules."""

from fallen_tui.engine.arguments import Candidate, suggesting
from fallen_tui.engine.asking import branch, menu, rewrite, search, send
from fallen_tui.engine.steps import Flow
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.play.flows.fight.mechanics import hint_for, ways_to
from fallen_tui.play.words.phrases import OPTIONS
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import RichText


def gm_move(view: View, owed: str = "") -> Flow:
    debts = view.game.campaign.owed
    cause = debts.get(owed) or next(iter(debts.values()), "")
    picks = [Candidate("", "Just mark it as made", ""), *suggesting("gm-moves")(view, {})]
    picks = [pick._replace(hint=hint_for(view, pick.id) or pick.hint) for pick in picks]
    pick = yield from search("GM Move" + (cause and f": {cause}"), picks, free="in your own words")
    if pick is None:
        return None
    made = send("gm-move", text=pick.id, owed=owed)
    if not (ways := ways_to(view, pick.id, made)):
        return made
    return (yield from branch(pick.name, [*ways, ("Only say it, and change nothing", made)]))


def gm_notes(view: View) -> Flow:
    on_the_table = rewrite("GM notes", "gm-notes", view.game.campaign.notes, table=True)
    if (fight := view.encounter) is None:
        return on_the_table
    own = f"On {fight.name}", rewrite("GM notes", "gm-notes", fight.notes)
    return (yield from menu("GM notes", [own, ("On the whole table", on_the_table)]))


def optional_rules(view: View) -> Flow:
    """It comes back after each change, until it is closed."""

    def label(rule: Option) -> RichText:
        text = OPTIONS[rule]
        return [tick(view.uses(rule)), text[0].upper() + text[1:]]

    rules = sorted(Option, key=lambda rule: rule is not Option.MASK_FOES)  # the most asked for
    if not (rule := (yield from menu("Optional rules", [(label(rule), rule) for rule in rules]))):
        return None
    setting = "off" if view.uses(rule) else "on"
    return send("rule", lambda later, _: optional_rules(later), name=rule, setting=setting)
