"""A GM Move, from a list of prompts or in the GM's own words."""

from fallen_tui.commands.arguments import Pick, suggesting
from fallen_tui.flows.asking import menu, rewrite, search, send
from fallen_tui.flows.steps import Flow
from fallen_tui.model.game import View


def gm_move(view: View, owed: str = "") -> Flow:
    debts = view.game.campaign.owed
    cause = debts.get(owed) or next(iter(debts.values()), "")
    picks = [Pick("", "Just mark it as made", ""), *suggesting("gm-moves")(view, {})]
    pick = yield from search("GM Move" + (cause and f": {cause}"), picks, free="in your own words")
    return send("gm-move", text=pick.id, owed=owed) if pick else None


def gm_notes(view: View) -> Flow:
    on_the_table = rewrite("GM notes", "gm-notes", view.game.campaign.notes, table=True)
    if (fight := view.encounter) is None:
        return on_the_table
    own = f"On {fight.name}", rewrite("GM notes", "gm-notes", fight.notes)
    return (yield from menu("GM notes", [own, ("On the whole table", on_the_table)]))
