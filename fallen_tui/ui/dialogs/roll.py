"""Before a roll: its parts, its odds, and the dice if they are real."""

from contextlib import suppress
from string import digits

from textual import events

from fallen_tui.engine.arguments import BY_ID
from fallen_tui.engine.stamps import stamp, stamped
from fallen_tui.engine.stepping import Position, Sent
from fallen_tui.engine.steps import Send, Setting
from fallen_tui.model.errors import Refusal
from fallen_tui.play.flows.sheet.roll_setup import NARRATE, ONE_OFF, ROLL, RollAsk
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import MUTED, STRONG, WARY, plain, spaced
from fallen_tui.ui.controller import task
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.dialogs.reader import Reader
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import Showable, as_content, joined, section_lines
from fallen_tui.ui.widgets.drawing import Hints, Prose
from fallen_tui.ui.widgets.lines import dial, on_left_arrow
from fallen_tui.ui.widgets.rows import ListRow, Rows, remark

_LABEL = 8
_FACES = "123456"
_CHANGED = "The table has changed this roll since you set it up."
_NOT_ROLLED = "The table changed this roll, so nothing was rolled. Enter rolls it as it is now."


def _dial_row(setting: Setting) -> ListRow:
    label = cell(setting.label, _LABEL), MUTED
    line = as_content(label, joined([dial(setting.shown), setting.note]))
    return ListRow(setting.key, line, setting, wrap=_LABEL)


def _dials(ask: RollAsk) -> list[str]:
    return [setting.value for setting in ask.settings if not setting.free]


class RollDialog(Dialog[Position | Sent]):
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

    def __init__(self, at: Position) -> None:
        ask = at.now
        assert isinstance(ask, RollAsk)
        hints = {"enter": "roll", "left right": "change", "minus plus": "one-off"}
        super().__init__(plain(ask.title), hints | ({"v": "read"} if ask.sections else {}))
        self._at, self._ask = at, ask
        total, faces = self._setting("total").value, self._setting("dice").value
        self._typed, self._total = total or faces, bool(total)
        self._seen, self._notice = ask, ""  # the roll as the player last had a hand in it
        self.list, self.summary, self.dice = Rows(), Prose(" "), Hints({})
        self.list.on_choose = self._clicked
        self.summary.styles.margin = (1, 1, 0, 0)
        self.dice.styles.dock, self.dice.styles.margin = "none", (0, 0)
        self.body = [self.list, self.summary, self.dice]

    def fit(self) -> None:
        self.list.most = max(2, self.lines_free - 6)

    def on_mount(self) -> None:
        self.show_view()

    def show_view(self) -> None:
        view = self.controller.view
        if self._ask.roller not in view.game.characters:
            self.answer(None)
            return
        # If an earlier answer has lapsed, the dialog stays until the player's next Enter.
        with suppress(Refusal):
            if isinstance((at := self._at.against(view)).now, RollAsk) and not at.changed:
                self._at, self._ask = at, at.now
        ask = self._ask
        notice = self._notice if stamp(ask) == stamp(self._seen) else _CHANGED
        about = [remark(plain(ask.text)), remark("")] if ask.text else []
        *dials, one_off = (_dial_row(setting) for setting in ask.settings if not setting.free)
        parts = (
            ListRow(s.key, as_content(tick(s.on), s.label, "  ", s.note), s, 4)
            for s in ask.switches
        )
        self.list.fill([*about, *dials, *parts, one_off])
        self.summary.say(spaced([ask.preview, (notice, WARY)], "\n"))
        self._show_dice()

    def _setting(self, key: str) -> Setting:
        return next(setting for setting in self._ask.settings if setting.key == key)

    def _show_dice(self) -> None:
        hints: dict[str, Showable]
        if self._total:
            total = as_content("The dice add up to ", (self._typed or "_", STRONG))
            hints = {" ".join(digits): total, "equals_sign": "each die"}
        else:
            faces = " ".join(self._typed.ljust(self._ask.dice_count, "_"))
            shown = as_content("Your dice: ", (faces, STRONG))
            each, summed = ((self._setting(key).label, MUTED) for key in ("dice", "total"))
            hints = {" ".join(_FACES): shown if self._typed else each, "equals_sign": summed}
        hints |= {"backspace": "rub out"} if self._typed else {}
        self.dice.hints = hints | {o.key: o.label for o in self._ask.options if o.key != ROLL}
        self.dice.redraw()

    def _give(self, answer: str) -> None:
        self._at = self._at.answer(answer)
        assert isinstance(self._at.now, RollAsk)
        self._ask, self._seen, self._notice = self._at.now, self._at.now, ""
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
            # Dice typed under a new modifier accept it, but never another target or weapon.
            if _dials(self._ask) == _dials(self._seen):
                self._seen, self._notice = self._ask, ""
            self.show_view()

    @task
    async def action_read(self) -> None:
        if (ask := self._ask).sections:
            await self.controller.ask(Reader(plain(ask.title), *section_lines(ask.sections)))

    @task
    async def action_roll(self, how: str) -> None:
        if all(how != one.key for one in self._ask.options):
            return
        controller, seen = self.controller, self._seen
        view = await controller.catch_up()
        self._give(f"dice={'' if self._total else self._typed}")
        self._give(f"total={self._typed if self._total else ''}")
        at = self._at.course.at(view, [*self._at.answers, stamped(seen, how)])
        if isinstance(send := at.now, Send) and (order := at.command):
            sent = Sent(send, await controller.submit(order))
            if self._ask.recalls:
                controller.recalled[self._ask.recalls] = order.arguments["at"].removeprefix(BY_ID)
            self.answer(sent)
        elif isinstance(at.now, RollAsk):
            self._notice = _NOT_ROLLED
            self.show_view()
        else:
            # The roll is to be shown again, so the answer that would make it is not kept.
            self.answer(at.asked_again(at.kept[:-1]))
