"""A GM Move, from a list of prompts or in the GM's own words."""

from fallen_tui.commands.arguments import Pick, suggesting
from fallen_tui.flows.asking import branch, menu, rewrite, search, send
from fallen_tui.flows.fight.mechanics import hint_for, ways_to
from fallen_tui.flows.steps import Flow
from fallen_tui.model.game import View


def gm_move(view: View, owed: str = "") -> Flow:
    debts = view.game.campaign.owed
    cause = debts.get(owed) or next(iter(debts.values()), "")
    picks = [Pick("", "Just mark it as made", ""), *suggesting("gm-moves")(view, {})]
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
