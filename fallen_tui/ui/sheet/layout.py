"""Where the sheet's panels go. A larger window shows more at once."""

from attrs import Factory, frozen
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.game import View
from fallen_tui.ui.field.panel import FieldPanel, field_heights, naming_height
from fallen_tui.ui.panels.log import LogPanel
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.placing import Plan
from fallen_tui.ui.sheet.gear import GearPanel
from fallen_tui.ui.sheet.moves import MovesPanel
from fallen_tui.ui.sheet.panel import ConditionsPanel, SheetFoes, TraitsPanel
from fallen_tui.ui.sheet.party import PartyPanel
from fallen_tui.ui.sheet.story import StoryPanel
from fallen_tui.ui.sheet.track import TrackPanel
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.widgets.bars import StatusLine

TOP, ROLL = 9, 27


@frozen
class SheetPanels:
    status: StatusLine
    moves: MovesPanel = Factory(MovesPanel)
    gear: GearPanel = Factory(GearPanel)
    conditions: ConditionsPanel = Factory(ConditionsPanel)
    party: PartyPanel = Factory(PartyPanel)
    story: StoryPanel = Factory(StoryPanel)
    field: FieldPanel = Factory(FieldPanel)
    foes: SheetFoes = Factory(SheetFoes)
    track: TrackPanel = Factory(TrackPanel)
    traits: TraitsPanel = Factory(TraitsPanel)
    log: LogPanel = Factory(LogPanel)

    def in_turn(self, view: View) -> list[Panel]:
        """Return what ← and → go through."""
        pages = self.moves, self.gear, self.conditions, self.party, self.story
        return [
            self.track,
            self.traits,
            *pages,
            *([self.field, self.foes] if view.encounter else []),
        ]

    def plan(self, screen: TableScreen, view: View, area: Region) -> Plan:
        top, rest = area.split_horizontal(TOP if area.height >= 18 else 4)
        status, rest = rest.split_horizontal(1)
        if area.width >= 110 and area.height >= 30:
            return [(status, [self.status]), *self._wide(view, top, rest)]
        track, traits = top.split_vertical(-ROLL if area.width >= 64 else area.width)
        tabs: list[Widget] = [self.moves, self.gear, self.conditions, self.party, self.story]
        tabs += [self.field, self.foes] if view.encounter else [self.field]
        height = rest.height - max(4, rest.height // 3)
        if screen.front(tabs) is self.field:
            height = max(height, field_heights(view)[0], min(naming_height(view), rest.height - 2))
        pages, log = rest.split_horizontal(
            height if 3 <= height <= rest.height - 2 else rest.height
        )
        return [
            (track, [self.track]),
            (traits, [self.traits]),
            (status, [self.status]),
            (pages, tabs),
            (log, [self.log]),
        ]

    def _wide(self, view: View, top: Region, rest: Region) -> Plan:
        track, beside = top.split_vertical(max(58, top.width // 2))
        traits, conditions = beside.split_vertical(ROLL)
        rest, low = rest.split_horizontal(-max(7, rest.height // 4))
        field = Region()
        if view.encounter:
            least, most = field_heights(view)
            rest, field = rest.split_horizontal(
                -min(rest.height - 4, max(least, min(most, rest.height - 11)))
            )
        moves, pages = rest.split_vertical(max(track.width, rest.width * 14 // 25))
        log, foes = (
            low.split_vertical(-pages.width if rest.width > 160 else -46)
            if view.encounter
            else (low, Region())
        )
        return [
            (track, [self.track]),
            (traits, [self.traits]),
            (conditions, [self.conditions]),
            (moves, [self.moves]),
            (pages, [self.gear, self.party, self.story]),
            (field, [self.field]),
            (log, [self.log]),
            (foes, [self.foes]),
        ]
