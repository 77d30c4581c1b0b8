"""All about the selection, and the GM's own notes."""

from textual.content import Content

from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.text import listed
from fallen_tui.rules.stat_block import stat_line
from fallen_tui.ui.dashboard.party import character_lines
from fallen_tui.ui.text import ink, joined
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.words.phrases import foe_state
from fallen_tui.words.roles import ACCENT, MUTED


def foe_lines(foe: Foe, view: View) -> list[Content]:
    weak = [f"vulnerable to {listed(foe.vulnerable)}"] if foe.vulnerable else []
    origin = f"({foe.origin})" if foe.source else ""
    head = joined(
        [stat_line(foe), (", ".join([*foe_state(foe, view), *weak]), MUTED), (origin, MUTED)]
    )
    specials = [ink(("· ", ACCENT), special) for special in foe.specials]
    return [head, *specials, *[ink((foe.notes, MUTED))] * bool(foe.notes)]


class NotesPanel(Panel, can_focus=False):
    """All about the selection, over the GM's notes."""

    TITLE = "Notes"
    about = ""  # the id of a character or foe

    def rows_for(self, view: View, width: int) -> list[Row]:
        foe = view.encounter.foes.get(self.about) if view.encounter else None
        lines = [ink((foe.name, "bold")), *foe_lines(foe, view)] if foe else []
        if who := view.game.characters.get(self.about):
            lines = [ink((who.name, "bold")), *character_lines(who, view)]
        for notes in (view.encounter.notes if view.encounter else "", view.game.campaign.notes):
            lines += [ink(), ink(notes)] if notes else []
        rows = [Row("", line, wrap=2 * line.plain.startswith("· ")) for line in lines]
        return rows or [remark("Notes that only you see go here.")]
