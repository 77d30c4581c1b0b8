"""The two-row wound track. With focus, a cursor picks a box to heal or correct."""

from collections.abc import Sequence

from textual import events
from textual.content import Content

from fallen_tui.flows import hurting
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.track import MAIN, Box, Lasting, Part, Row
from fallen_tui.rules import track
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key, quiet
from fallen_tui.ui.sheet.panel import SheetPanel
from fallen_tui.ui.text import Piece, ink
from fallen_tui.ui.widgets import track_art
from fallen_tui.words.phrases import first_aid
from fallen_tui.words.roles import GOOD
from fallen_tui.words.track import bare_rows, condition


class TrackPanel(SheetPanel):
    TITLE = "Wounds"
    TAB_KEY = "w"
    BINDINGS = [
        key("enter", "treat", "Treat", "Heal the wound at the cursor, or repair the suit"),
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
        wounds = enumerate(track.wounds(self.who.track), 1)
        return next((number for number, wound in wounds if self.box in wound.boxes), None)

    def heading(self, view: View) -> Piece:
        return condition(self.who)

    def footing(self, view: View) -> Piece:
        return ink(("+ ", GOOD), text) if (text := first_aid(self.who)) else ""

    def picture(self, view: View, width: int, height: int) -> Sequence[Content]:
        if height < track_art.HEIGHT:
            return list(map(ink, bare_rows(self.who)))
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

    def action_across(self, by: int) -> None:
        boxes = track.boxes(self.who)
        self._go(boxes[(boxes.index(self.box) + by) % len(boxes)])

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

    @task
    async def action_treat(self) -> None:
        who, mark = self.who, self.who.track.marks.get(self.box)
        if isinstance(mark, Lasting):
            await self.controller.form("lift", who=who.id, mark=self.box.id)
        elif mark and self.box.part is Part.SUIT:
            await self.controller.form("repair", {"amount": 1}, only="amount resources", who=who.id)
        else:
            await self.controller.run(hurting.heal, who, self.wound_number())

    @task
    async def action_heal_box(self) -> None:
        if self.box.part is Part.SUIT:
            await self.controller.send("repair", who=self.who.id)
        else:
            await self.controller.send("heal", who=self.who.id, amount=1, boxes=self.box.id)

    @task
    async def action_mark(self, mark: str) -> None:
        await self.controller.send(
            "mark", who=self.who.id, box=self.box.id, mark=mark, row=self._row.name
        )

    @task
    async def action_more(self) -> None:
        who, number = self.who, self.wound_number()
        instead = f"Trade wound {number} for" if number else "Mark"
        verb = await self.controller.menu(
            "Wounds",
            [
                (f"{instead} a Disability", "disability"),
                (
                    f"Trade 2 of wound {number} for a permanent wound"
                    if number
                    else "Mark a permanent wound",
                    "permanent",
                ),
                ("Break an item in place of one box", "sacrifice"),
                ("Take Poison, Fatigue, Disease or a Bleeder", "afflict"),
                ("Take a mixed blow, or trade one as it lands", "harm"),
                ("Lift a Disability or permanent wound", "lift"),
                ("Set the Downtime box and one-use Stress boxes", "boxes"),
            ],
        )
        if verb == "lift" and not who.track.lasting():
            raise Refusal(f"{who.name} has no Disability or permanent wound.")
        if verb in ("disability", "permanent", "sacrifice"):
            await self.controller.quick(verb, who=who.id, wound=number)
        elif verb:
            await self.controller.form(verb, who=who.id)
