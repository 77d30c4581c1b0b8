"""The dashboard's title bar: the encounter, and whatever waits for the GM."""

from collections.abc import Callable

from textual.content import Content

from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.spans import MUTED, PICKED, STRONG
from fallen_tui.ui.text import joined, link


def parts(view: View, key_for: Callable[[str], str]) -> tuple[Content, Content]:
    campaign = view.game.campaign
    name = (
        clip(view.encounter.name, 30)
        if view.encounter
        else link(("no encounter", MUTED), "flow('encounters')")
    )
    preparing = " PREPARING: players cannot see this " if view.preparing else ""
    counts = {
        f"Round {view.encounter.round if view.encounter else 1}": Option.ROUNDS,
        f"GM clock {campaign.gm_clock}": Option.GM_CLOCK,
        f"Stack {campaign.stack}": Option.STACK,
    }
    owed = (
        f" {key_for('gm-move')}: {counted(len(campaign.owed), 'Move')} owed "
        if campaign.owed
        else ""
    )
    loosers = list(view.encounter.blasts) if view.encounter else []
    loose = f" {key_for('blast')}: {clip(view.name_of(loosers[0]), 10)}'s blast " if loosers else ""
    shown = (text for text, option in counts.items() if view.uses(option))
    # What waits comes first, since a narrow bar loses its end.
    waiting = ("Waiting for you", STRONG) if owed or loose else ""
    waits = [
        waiting,
        link((owed, PICKED), "flow('gm_move')"),
        link((loose, PICKED), "flow('blast')"),
    ]
    right = joined([joined(waits, " "), *shown])
    return joined(
        [("GM", STRONG), name, link((preparing, PICKED), "flow('shown_encounter')")]
    ), right
