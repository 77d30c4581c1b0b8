"""Before a roll: its parts, its odds, and the dice if they are real."""

from collections.abc import Iterator
from string import digits

from attrs import evolve
from textual import events
from textual.app import ComposeResult

from fallen_tui.commands.command import Result
from fallen_tui.drawing.cells import cell
from fallen_tui.model.game import View
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Situation
from fallen_tui.model.terms import Band, Trait
from fallen_tui.model.text import signed
from fallen_tui.rules import attempt as attempts
from fallen_tui.rules import dice
from fallen_tui.rules.attempt import Attempt
from fallen_tui.ui.controller import task
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.dialogs.reader import Reader
from fallen_tui.ui.dialogs.roll_setup import RollSetup
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.move_text import move_lines, move_title
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.ui.widgets.controls import dial, on_left_arrow, tick
from fallen_tui.ui.widgets.drawing import Hints, Prose
from fallen_tui.ui.widgets.rows import Row, Rows, remark
from fallen_tui.words.roles import BAD, GOOD, MUTED, STRONG, WARY

_LABEL = 8
_FACES = "123456"
_BANDS = {
    Band.MISS: ("6-", BAD),
    Band.PARTIAL: ("7-9", WARY),
    Band.SUCCESS: ("10-12", GOOD),
    Band.CRITICAL: ("13+", GOOD),
}


def _parts(view: View, attempt: Attempt) -> Iterator[Row]:
    counted = {part.term.key: part for part in attempts.total(view, attempt).parts}
    for term in attempts.terms(view, evolve(attempt, extra=0)):
        part, on = counted.get(term.key), attempt.includes(term)
        note = part.remark if part else "counts with its twin, as +2" if on else ""
        style = MUTED if not on or note == "dropped" else BAD if term.value < 0 else ""
        yield Row(term.key, ink(tick(on), (str(term), style), "  ", (note, MUTED)))


def _odds(modifier: int, throw: dice.Throw) -> Piece:
    odds: list[Piece] = [
        ink((_BANDS[band][0], MUTED), " ", (dice.percent(chance), _BANDS[band][1]))
        for band, chance in dice.odds(throw).items()
    ]
    return ink((signed(modifier), STRONG), f" on {throw}    ", joined(odds))


class RollDialog(Dialog[Result]):
    BINDINGS = [
        quiet("enter", "roll"),
        quiet("space,right", "change(1)"),
        quiet("left", "change(-1)"),
        quiet("plus", "extra(1)"),
        quiet("minus", "extra(-1)"),
        quiet("equals_sign", "total"),
        quiet("backspace", "rub_out"),
        quiet("n", "roll(True)"),
        quiet("v", "read"),
    ]

    def __init__(self, who: str, what: Trait | Move, situation: Situation) -> None:
        hints = {"enter": "roll", "left right": "change", "minus plus": "one-off"}
        if isinstance(what, Move):
            super().__init__(move_title(what), hints | {"v": "read"})
        else:
            super().__init__(f"Roll {what.label}", hints)
        settings = {"at": situation.foe or situation.ally, "weapon": "", "fire": "", "trait": ""}
        self.setup = RollSetup(who, what, settings)
        self._typed, self._total = "", False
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
        if self.setup.who not in view.game.characters:
            self.answer(None)
            return
        attempt, move = self.setup.attempt(view), self.setup.move
        about = [remark(move.text), remark("")] if move and move.text else []
        self.list.fill([*about, *self._settings(attempt), *_parts(view, attempt), self._one_off()])
        summed = attempts.total(view, attempt)
        throw = attempts.throw(view, attempt.who, summed.modifier)
        warnings = " ".join(attempts.breaches(view, attempt))
        self.summary.say(joined([_odds(summed.modifier, throw), (warnings, WARY)], "\n"))
        narrate = {"n": "narrate it instead of rolling: you are at +4"} if summed.narrate else {}
        self.dice.hints = self._real_dice(throw.count) | narrate
        self.dice.redraw()

    def _settings(self, attempt: Attempt) -> Iterator[Row]:
        current = self.setup.current(attempt)
        for name, options in self.setup.options(self.controller.view, attempt).items():
            if options:
                label = {"at": "Ally" if attempt.ally else "Target"}.get(name, name.title())
                value = dial(options.get(current[name], "none"))
                yield Row(f"={name}", ink((cell(label, _LABEL), MUTED), value))

    def _one_off(self) -> Row:
        return Row("extra", ink((cell("One-off", _LABEL), MUTED), dial(signed(self.setup.extra))))

    def _real_dice(self, count: int) -> dict[str, Piece]:
        rub_out = {"backspace": "rub out"} if self._typed else {}
        if self._total:
            total = ink("The dice add up to ", (self._typed or "_", STRONG))
            return {" ".join(digits): total, "equals_sign": "each die", **rub_out}
        shown = ink("Your dice: ", (" ".join(self._typed.ljust(count, "_")), STRONG))
        each = shown if self._typed else ("what real dice show", MUTED)
        return {" ".join(_FACES): each, "equals_sign": ("or their total", MUTED), **rub_out}

    def _clicked(self) -> None:
        self.action_change(-1 if on_left_arrow(self.list, _LABEL) else 1)

    def action_change(self, step: int) -> None:
        if (row := self.list.selected) is None:
            return
        if row.key.startswith("="):
            self.setup.turn(self.controller.view, row.key[1:], step)
        elif row.key == "extra":
            self.action_extra(step)
        else:
            self.setup.flipped ^= {row.key}
        self.show_view()

    def action_extra(self, step: int) -> None:
        self.setup.extra = max(-9, min(9, self.setup.extra + step))
        self.show_view()

    def action_total(self) -> None:
        self._total, self._typed = not self._total, ""
        self.show_view()

    def action_rub_out(self) -> None:
        self._typed = self._typed[:-1]
        self.show_view()

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character in (digits if self._total else _FACES):
            self._typed += event.character
            self.show_view()

    @task
    async def action_read(self) -> None:
        if move := self.setup.move:
            await self.controller.ask(Reader(move_title(move), move_lines(move)))

    @task
    async def action_roll(self, narrate: bool = False) -> None:
        arguments = self.setup.arguments(self.controller.view)
        arguments["total" if self._total else "dice"] = self._typed
        self.answer(await self.controller.send("roll", narrate=narrate, **arguments))
