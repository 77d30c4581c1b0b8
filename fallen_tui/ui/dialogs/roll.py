"""Before a roll: its parts, its odds, and the dice if they are real."""

from string import digits

from textual import events
from textual.app import ComposeResult

from fallen_tui.commands.command import Result
from fallen_tui.drawing.cells import cell
from fallen_tui.flows.sheet.roll_setup import NARRATE, ONE_OFF, ROLL, RollAsk
from fallen_tui.flows.steps import Setting
from fallen_tui.ui.controller import task
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.dialogs.reader import Reader
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.move_text import section_lines
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.ui.widgets.controls import dial, on_left_arrow
from fallen_tui.ui.widgets.drawing import Hints, Prose
from fallen_tui.ui.widgets.rows import Row, Rows, remark
from fallen_tui.words.marks import tick
from fallen_tui.words.roles import MUTED, STRONG
from fallen_tui.words.spans import plain

_LABEL = 8
_FACES = "123456"


def _dial_row(setting: Setting) -> Row:
    label = cell(setting.label, _LABEL), MUTED
    line = ink(label, joined([dial(setting.shown), setting.note]))
    return Row(setting.key, line, setting, wrap=_LABEL)


class RollDialog(Dialog[Result]):
    BINDINGS = [
        quiet("enter", f"roll('{ROLL}')"),
        quiet("space,right", "change(1)"),
        quiet("left", "change(-1)"),
        quiet("plus", "one_off(1)"),
        quiet("minus", "one_off(-1)"),
        quiet("equals_sign", "total"),
        quiet("backspace", "rub_out"),
        quiet("n", f"roll('{NARRATE}')"),
        quiet("v", "read"),
    ]

    def __init__(self, ask: RollAsk) -> None:
        hints = {"enter": "roll", "left right": "change", "minus plus": "one-off"}
        super().__init__(plain(ask.title), hints | ({"v": "read"} if ask.sections else {}))
        self._ask, self._typed, self._total = ask, "", False
        self.list, self.summary, self.dice = Rows(), Prose(" "), Hints({})
        self.list.on_choose = self._clicked

    def body(self) -> ComposeResult:
        self.summary.styles.margin = (1, 1, 0, 0)
        self.dice.styles.dock, self.dice.styles.margin = "none", (0, 0)
        yield from (self.list, self.summary, self.dice)

    def fit(self) -> None:
        self.list.most = max(2, self.lines_free - 6)

    def on_mount(self) -> None:
        self.show_view()

    def show_view(self) -> None:
        view = self.controller.view
        if view.seat not in view.game.characters:
            self.answer(None)
            return
        ask = self._ask = self._ask.setup.ask(view)
        about = [remark(plain(ask.text)), remark("")] if ask.text else []
        *dials, one_off = (_dial_row(setting) for setting in ask.settings if not setting.free)
        parts = (Row(s.key, ink(tick(s.on), s.label, "  ", s.note), s, 4) for s in ask.switches)
        self.list.fill([*about, *dials, *parts, one_off])
        self.summary.say(ask.preview)
        self._show_dice()

    def _setting(self, key: str) -> Setting:
        return next(setting for setting in self._ask.settings if setting.key == key)

    def _show_dice(self) -> None:
        hints: dict[str, Piece]
        if self._total:
            total = ink("The dice add up to ", (self._typed or "_", STRONG))
            hints = {" ".join(digits): total, "equals_sign": "each die"}
        else:
            faces = " ".join(self._typed.ljust(self._ask.dice_count, "_"))
            shown = ink("Your dice: ", (faces, STRONG))
            each, summed = ((self._setting(key).label, MUTED) for key in ("dice", "total"))
            hints = {" ".join(_FACES): shown if self._typed else each, "equals_sign": summed}
        hints |= {"backspace": "rub out"} if self._typed else {}
        self.dice.hints = hints | {o.key: o.label for o in self._ask.options if o.key != ROLL}
        self.dice.redraw()

    def _give(self, answer: str) -> None:
        self._ask.setup.take(self.controller.view, answer)
        self.show_view()

    def _clicked(self) -> None:
        self.action_change(-1 if on_left_arrow(self.list, _LABEL) else 1)

    def action_change(self, by: int) -> None:
        if isinstance(chosen := self.list.value, Setting):
            self._give(chosen.turned(by, wraps=chosen.key != ONE_OFF))
        elif chosen:
            self._give(chosen.key)

    def action_one_off(self, by: int) -> None:
        self._give(self._setting(ONE_OFF).turned(by, wraps=False))

    def action_total(self) -> None:
        self._total, self._typed = not self._total, ""
        self._show_dice()

    def action_rub_out(self) -> None:
        self._typed = self._typed[:-1]
        self._show_dice()

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character in (digits if self._total else _FACES):
            self._typed += event.character
            self._show_dice()

    @task
    async def action_read(self) -> None:
        if (ask := self._ask).sections:
            await self.controller.ask(Reader(plain(ask.title), section_lines(ask.sections)))

    @task
    async def action_roll(self, how: str) -> None:
        controller, setup = self.controller, self._ask.setup
        setup.take(controller.view, f"{'total' if self._total else 'dice'}={self._typed}")
        if (roll := setup.take(controller.view, how)) and roll.command:
            self.answer(await controller.submit(controller.of_ids(roll.command)))
