"""The team as one character sees it: Hx both ways, Trust, and how everyone is holding up."""

from itertools import repeat

from fallen_tui.model.game import View
from fallen_tui.play.flows.following import about
from fallen_tui.play.flows.sheet import offers
from fallen_tui.play.flows.sheet.offers import Offering
from fallen_tui.play.flows.sheet.team_steps import team_steps
from fallen_tui.play.words.fight.clocks import clock_entry
from fallen_tui.play.words.sheet.party import (
    hx_reasons,
    hx_table,
    team_record,
    teammate_rows,
    track_lines,
)
from fallen_tui.play.words.track import LEGEND
from fallen_tui.rules.campaign import clocks_in_play
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.spans import MUTED, Entry, RichText, plain
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import SheetPanel, begins, for_cursor
from fallen_tui.ui.text import as_content, column, flush_right
from fallen_tui.ui.widgets.rows import ListRow, remark, row_of


def _hx_lines(view: View) -> list[RichText]:
    team = list(hx_table(view))
    size = max(4, min(9, 60 // max(1, len(team))))
    names = "".join(cell(plain(one.label), size - 1) + " " for one in team)
    lines: list[RichText] = [(cell("of ↓ with →", 12) + names, MUTED)]
    for one in team:
        scores = ([flush_right(score, [2]), trust.ljust(size - 2)] for score, trust in one.value)
        lines.append([column(one.label, 12), *scores])
    return [*lines, ("T marks a Trust.", MUTED), "", *hx_reasons(view)]


def _teammate_row(entry: Entry, tracks: int) -> ListRow:
    """Someone who is hurt has a second line, for the track's lower row."""
    top, *bottom = (
        as_content(row).truncate(tracks + 1, pad=True) for row in track_lines(entry.value)
    )
    head = column(entry.label, 9, " "), top, flush_right(entry.detail, repeat(2))
    if bottom:
        return row_of(entry, *head, "\n", " " * 10, *bottom, " ", entry.note)
    return row_of(entry, *head, "  ", entry.note, wrap=10)


class PartyPanel(SheetPanel):
    TITLE = "Party"
    TAB_KEY = "p"
    BINDINGS = [
        key("enter", "screen.offer", "With them…", "Treat a wound, Hx, Trust, Breach, Forward"),
        key("n", "new", "Team steps", "Meet the team: Hx, Trust and the three questions"),
        key("plus", "hx(1)", "Hx up", "Raise your Hx with the teammate"),
        key("minus", "hx(-1)", "Hx down", "Lower your Hx with the teammate"),
        key("v", "everyone", "All Hx", "The whole team's Hx and Trust"),
    ]
    action_new = begins(team_steps)
    action_hx = for_cursor(offers.change_hx)

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        team = list(teammate_rows(view, self.who))
        tracks = max((len(plain(row)) for e in team for row in track_lines(e.value)), default=0)
        rows = [remark(f"Wounds: {LEGEND}")] if any(e.value.track.marks for e in team) else []
        rows += [_teammate_row(entry, tracks) for entry in team]
        if not team:
            rows.append(remark("Nobody else is at the table yet."))
        elif not self.who.hx:
            way = f"{self.key_for('with-them')} leads to Hx, Trust and the three questions"
            rows.append(remark(f"Once the team has met, {way}."))
        shown = map(clock_entry, clocks_in_play(view.game).values())
        clocks = (ListRow("", as_content(entry.label), wrap=2) for entry in shown)
        return [*rows, ListRow("", as_content(team_record(view))), *clocks]

    def offer(self) -> Offering | None:
        return about(offers.for_teammate, self.value) if self.value else None

    @task
    async def action_everyone(self) -> None:
        await self.controller.read("The team's Hx", _hx_lines(self.view))
