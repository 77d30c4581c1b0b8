"""The dashboard's small parts: its title bar, clocks, notes and the selection in words."""

from collections.abc import Callable, Sequence

from textual.content import Content

from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.play.flows.fight import clocks
from fallen_tui.play.words.fight.clocks import campaign_entries, record
from fallen_tui.play.words.fight.notes import facts_of, note_lines
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.spans import BOLD, MUTED, PICKED, STRONG
from fallen_tui.ui.controller import task
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import Showable, as_content, joined, link, spread
from fallen_tui.ui.widgets.lines import campaign_row
from fallen_tui.ui.widgets.rows import ListRow, text_rows


class ClockList(Panel):
    TITLE = "Clocks"
    TAB_KEY = "c"

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        return [*map(campaign_row, campaign_entries(view))]


class ClocksPanel(ClockList):
    BINDINGS = [
        key("plus", "change(1)", "Tick", "Advance the clock, tally, round or mission"),
        key("minus", "change(-1)", "Untick", "Wind it back"),
        key("enter", "screen.actions", "Open", "List all that can be done with it"),
        key("delete", "remove", "Strike off", "Remove the clock", bar=False),
    ]

    @property
    def entry(self) -> str:
        return self.selected.key if self.selected else ""

    @task
    async def action_change(self, by: int) -> None:
        await self.controller.follow(clocks.change(self.view, self.entry, by))

    @task
    async def action_remove(self) -> None:
        await self.controller.follow(clocks.strike_off(self.entry))


class GmFieldPanel(FieldPanel):
    TAB_KEY = "d"

    def heading(self, view: View) -> Showable:
        """The title bar names the encounter, which leaves this edge for the team's record."""
        if view.encounter is None:
            return ""
        name = battlefield(view).name, MUTED
        return joined(
            [name, (self.overlay.caption, STRONG) if self.overlay.caption else record(view)]
        )


class NotesPanel(Panel, can_focus=False):
    TITLE = "Notes"
    about = ""  # the id of a character or foe

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        return text_rows(note_lines(view, self.about))


class DetailPanel(Panel, can_focus=False):
    FRAMED_FROM = 9  # taller than it ever is

    def __init__(self, selection: Callable[[], tuple[str, bool]]) -> None:
        """`selection` gives its id, and whether Enter would act on it."""
        super().__init__()
        self._selection = selection

    def picture(self, view: View, width: int, height: int) -> Sequence[Content]:
        token, at_cursor = self._selection()
        facts = facts_of(view, token)
        if not facts:
            return [
                as_content(("Enter lists what can be done. ← → go from panel to panel.", MUTED))
            ]
        name = clip(view.name_of(token), width // 2), BOLD
        pieces: list[Showable] = [[name, "  ", facts[0]], *facts[1:]]
        hint = as_content(("Enter", STRONG), (" actions", MUTED))
        lines, left_out = _filled(pieces, [width] * max(1, height))
        if left_out:
            shows_all = ("Enter", STRONG), (" shows all", MUTED)
            hint = as_content(*shows_all) if at_cursor else as_content(("and more", MUTED))
            lines, _ = _filled(pieces, [width] * (height - 1) + [width - hint.cell_length - 2])
        fits = lines[-1].cell_length + hint.cell_length + 2 <= width
        if left_out or (at_cursor and fits):
            lines[-1] = spread(lines[-1], hint, width)
        return lines


def _filled(pieces: Sequence[Showable], widths: Sequence[int]) -> tuple[list[Content], bool]:
    """Put each piece on the first line with room, and say whether any found none."""
    lines, left_out = [as_content() for _ in widths], False
    for piece in pieces:
        for index, width in enumerate(widths):
            if (longer := joined([lines[index], piece], " · ")).cell_length <= width:
                lines[index] = longer
                break
        else:
            left_out = True
    return lines, left_out


def parts(view: View) -> tuple[Content, Content]:
    campaign, fight = view.game.campaign, view.encounter
    name = clip(fight.name, 30) if fight else link(("no encounter", MUTED), "flow('encounters')")
    preparing = " PREPARING: players cannot see this " if view.preparing else ""
    left = joined([("GM", STRONG), name, link((preparing, PICKED), "flow('shown_encounter')")])
    counts = {
        f"Round {fight.round if fight else 1}": Option.ROUNDS,
        f"GM clock {campaign.gm_clock}": Option.GM_CLOCK,
        f"Stack {campaign.stack}": Option.STACK,
    }
    return left, joined([text for text, option in counts.items() if view.uses(option)])


def loose_blast(view: View, key: str) -> Content:
    by = next(iter(view.encounter.blasts), "") if view.encounter else ""
    text = by and f" {key}: {clip(view.name_of(by), 10)}'s blast "
    return link((text, PICKED), "flow('blast')")
