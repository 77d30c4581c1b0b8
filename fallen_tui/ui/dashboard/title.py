"""The dashboard's title bar: the encounter, and whatever waits for the GM."""

from textual.content import Content

from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.spans import MUTED, PICKED, STRONG
from fallen_tui.ui.text import joined

LINKS = {
    r" g: \d+ Moves? owed ": "gm_move",
    r" b: .*? blast ": "blast",
    r" PREPARING: .*? this ": "shown_encounter",
    r"hosting, \d+ seated": "hosting",
    "no encounter": "encounters",
}


def parts(view: View) -> tuple[Content, Content]:
    campaign = view.game.campaign
    name = clip(view.encounter.name, 30) if view.encounter else ("no encounter", MUTED)
    preparing = " PREPARING: players cannot see this " if view.preparing else ""
    counts = {
        f"Round {view.encounter.round if view.encounter else 1}": Option.ROUNDS,
        f"GM clock {campaign.gm_clock}": Option.GM_CLOCK,
        f"Stack {campaign.stack}": Option.STACK,
    }
    owed = f" g: {counted(len(campaign.owed), 'Move')} owed " if campaign.owed else ""
    loosers = list(view.encounter.blasts) if view.encounter else []
    loose = f" b: {clip(view.name_of(loosers[0]), 10)}'s blast " if loosers else ""
    shown = (text for text, option in counts.items() if view.uses(option))
    # What waits comes first, since a narrow bar loses its end.
    waiting = ("Waiting for you", STRONG) if owed or loose else ""
    right = joined([joined([waiting, (owed, PICKED), (loose, PICKED)], " "), *shown])
    return joined([("GM", STRONG), name, (preparing, PICKED)]), right
