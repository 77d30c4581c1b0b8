"""The sheet's lists of Moves and gear, and where its panels go in a window of any size."""

from attrs import Factory, frozen
from rich.cells import cell_len
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.game import View
from fallen_tui.play.flows.following import about
from fallen_tui.play.flows.sheet import gear, moves, offers
from fallen_tui.play.flows.sheet.offers import Offering
from fallen_tui.play.words.sheet.gear import item_rows, supply_rows
from fallen_tui.play.words.sheet.moves import move_rows
from fallen_tui.rules.attempt import known_moves
from fallen_tui.text.spans import Entry, plain
from fallen_tui.ui.field.panel import FieldPanel, field_heights, naming_height
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.log import LogPanel
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.placing import Plan
from fallen_tui.ui.sheet.panel import (
    ACTIONS,
    ConditionsPanel,
    SheetFoes,
    SheetPanel,
    TraitsPanel,
    begins,
    for_cursor,
)
from fallen_tui.ui.sheet.party import PartyPanel
from fallen_tui.ui.sheet.story import StoryPanel
from fallen_tui.ui.sheet.track import TrackPanel
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import Showable, column
from fallen_tui.ui.widgets.bars import StatusLine
from fallen_tui.ui.widgets.rows import ListRow, row_of


class MovesPanel(SheetPanel):
    TITLE = "Moves"
    TAB_KEY = "m"
    BINDINGS = [
        ACTIONS,
        key("space", "make", "Make it", "Roll or use the Move at the cursor"),
        key("v", "read", "Read", "Read the Move and its outcomes"),
        key("n", "new", "Add Move", "Learn a Move, or write one of your own"),
        key("delete", "forget", "Forget", "Take the Move off the sheet"),
    ]
    action_new = begins(moves.add)
    action_make = for_cursor(moves.make, "key")
    action_read = for_cursor(moves.read, "key")
    action_forget = for_cursor(moves.forget, "key")

    def slice(self, view: View) -> object:
        return known_moves(view, self.who), self.who.moves

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        entries = list(move_rows(view, self.who))
        names = min(21, max((len(plain(e.label)) for e in entries if e.value), default=0))

        def line(entry: Entry) -> Showable:
            if entry.value is None:
                return [column(entry.label, 22), entry.detail]
            return [column(entry.label, names), f" {plain(entry.detail):10}", entry.note]

        return [row_of(entry, line(entry)) for entry in entries]

    def offer(self) -> Offering | None:
        return about(offers.for_move, self.selected.key) if self.selected else None


class GearPanel(SheetPanel):
    TITLE = "Gear"
    TAB_KEY = "g"
    BINDINGS = [
        ACTIONS,
        key("plus", "count(1)", "More", "One more of the supply, or one more use of the item"),
        key("minus", "count(-1)", "Fewer", "One fewer"),
        key("space", "edit", "Edit", "Change the item, or set the number"),
        key("n", "new", "Add item", "Add an item from the catalogue, or your own"),
        key("v", "more", "Handle…", "Use, stow, jam, break, repair, set as a device, hand over"),
        key("delete", "drop", "Drop", "Drop the item"),
    ]
    action_new = begins(gear.add)
    action_count = for_cursor(gear.count)
    action_edit = for_cursor(gear.edit)
    action_drop = for_cursor(gear.drop)
    action_more = for_cursor(gear.handle)

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        entries = [*item_rows(view, self.who), *supply_rows(self.who)]
        names = min(width // 2, max(cell_len(plain(e.label)) for e in entries))
        return [row_of(e, column(e.label, names, "  "), e.detail, wrap=names + 2) for e in entries]

    def offer(self) -> Offering | None:
        return about(offers.for_gear, self.value) if self.value else None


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
        fight = (self.field, self.foes) if view.encounter else ()
        return [self.track, self.traits, *pages, *fight]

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
        log, field, foes = low, Region(), Region()
        if view.encounter:
            least, most = field_heights(view)
            height = min(rest.height - 4, max(least, min(most, rest.height - 11)))
            rest, field = rest.split_horizontal(-height)
        moves, pages = rest.split_vertical(max(track.width, rest.width * 14 // 25))
        if view.encounter:
            log, foes = low.split_vertical(-pages.width if rest.width > 160 else -46)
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
