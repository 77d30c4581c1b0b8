"""The two-row wound track. With focus, a cursor picks a box to heal or correct."""

from collections.abc import Sequence

from textual import events
from textual.actions import SkipAction
from textual.content import Content

from fallen_tui.model.game import View
from fallen_tui.model.track import MAIN, Box, Row
from fallen_tui.play.flows.following import about
from fallen_tui.play.flows.sheet import boxes, offers
from fallen_tui.play.flows.sheet.offers import Offering
from fallen_tui.play.words.phrases import first_aid
from fallen_tui.play.words.track import bare_rows, condition
from fallen_tui.rules import track
from fallen_tui.rules.healing import wound_at
from fallen_tui.ui.keys import key, quiet
from fallen_tui.ui.sheet.panel import ACTIONS, SheetPanel
from fallen_tui.ui.text import Showable, as_content
from fallen_tui.ui.widgets import track_art


class TrackPanel(SheetPanel):
    TITLE = "Wounds"
    TAB_KEY = "w"
    BINDINGS = [
        ACTIONS,
        key("T", "treat", "Treat", "Heal the wound at the cursor, or repair the suit", bar=False),
        key("space", "heal_box", "One box", "Heal just the box at the cursor"),
        key("v", "more", "Trade…", "Disabilities, permanent wounds, other marks, extra boxes"),
        key("x", "mark('harm')", "Mark X", "Write Harm at the cursor, as a correction"),
        key("slash", "mark('stress')", "Mark Stress", "Write Stress at the cursor", bar=False),
        key("O", "mark('healing')", "Mark O", "Write a healing mark at the cursor", bar=False),
        key(
            "delete,backspace", "mark('empty')", "Rub out", "Empty the box at the cursor", bar=False
        ),
        quiet("left", "across(-1)"),
        quiet("right", "across(1)"),
        quiet("up,down", "flip"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._box, self._row = MAIN[0], Row.TOP

    @property
    def box(self) -> Box:
        return self._box if self._box in track.boxes(self.who) else MAIN[0]

    def wound_number(self) -> int | None:
        return wound_at(self.who.track, self.box)

    def heading(self, view: View) -> Showable:
        return condition(self.who)

    def footing(self, view: View) -> Showable:
        return first_aid(self.who)

    def picture(self, view: View, width: int, height: int) -> Sequence[Content]:
        if height < track_art.HEIGHT:
            return list(map(as_content, bare_rows(self.who)))
        number = self.wound_number() if self.has_focus else None
        lit = track.wounds(self.who.track)[number - 1].boxes if number else ()
        cursor = (self.box, self._row) if self.has_focus else None
        drawn = track_art.boxed(self.who, width, cursor, lit)
        self.hits = [(area, f"{box.id} {row.value}") for (box, row), area in drawn.cells.items()]
        return drawn.lines

    def _go(self, box: Box) -> None:
        mark = self.who.track.mark_at(box)
        self._box, self._row = box, mark.row if mark else self._row
        self.redraw()

    def on_focus(self) -> None:
        self._go(self.box)

    def offer(self) -> Offering | None:
        return about(offers.for_box, self.box, self._row)

    def action_across(self, by: int) -> None:
        shown = track.boxes(self.who)
        if not 0 <= (index := shown.index(self.box) + by) < len(shown):
            raise SkipAction  # past either end, the screen moves on to the next panel
        self._go(shown[index])

    def action_flip(self) -> None:
        self._row = self._row.opposite
        self.redraw()

    def select(self, key: str) -> None:
        name, row = key.split()
        self._box = next(box for box in track.boxes(self.who) if box.id == name)
        self._row = Row(int(row))
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.button == 3 and self.hit(event):
            self.call_later(self.action_more)

    def action_treat(self) -> None:
        self.controller.begin(boxes.treat, self.box)

    def action_heal_box(self) -> None:
        self.controller.begin(boxes.heal_box, self.box)

    def action_mark(self, mark: str) -> None:
        self.controller.begin(boxes.correct, self.box, self._row, mark)

    def action_more(self) -> None:
        self.controller.begin(boxes.trade, self.box)
