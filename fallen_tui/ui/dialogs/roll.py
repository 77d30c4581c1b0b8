"""Before a roll: its parts, its odds, and the dice if they are real."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve
from textual import events
from textual.app import ComposeResult

from fallen_tui.model.errors import Refusal
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Situation
from fallen_tui.model.terms import Band, Trait
from fallen_tui.model.text import signed
from fallen_tui.rules import attempt as attempts
from fallen_tui.rules import dice
from fallen_tui.rules.attempt import Attempt
from fallen_tui.table import Result
from fallen_tui.ui.desk import flow
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.reference import move_lines, move_title
from fallen_tui.ui.text import cell, ink, joined
from fallen_tui.ui.theme import ACCENT, BAD, GOOD, MUTED, STRONG, WARY
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.fields import tick
from fallen_tui.ui.widgets.rows import Row, Rows
from fallen_tui.verbs.rolls import attempt_at

_LABEL = 8
_BANDS = {
    Band.MISS: ("6-", BAD),
    Band.PARTIAL: ("7-9", WARY),
    Band.SUCCESS: ("10-12", GOOD),
    Band.CRITICAL: ("13+", GOOD),
}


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
        hints = {
            "enter": "roll",
            "left right": "change",
            "minus plus": "one-off",
            "equals_sign": "total",
        }
        move = what if isinstance(what, Move) else None
        title = move_title(what) if isinstance(what, Move) else f"Roll {what.label}"
        super().__init__(title, hints | ({"v": "read"} if move else {}))
        self._who, self._what, self._move = who, what, move
        self.settings = {
            "at": situation.foe or situation.ally,
            "weapon": "",
            "trait": "",
            "fire": "",
        }
        self._extra, self._flipped, self._typed, self._total = 0, set[str](), "", False
        self.list, self.summary = Rows(), Prose(" ")
        self.list.on_choose = self._clicked

    def body(self) -> ComposeResult:
        self.summary.styles.margin = (1, 1, 0, 0)
        yield from (self.list, self.summary)

    def fit(self) -> None:
        self.list.most = max(2, self.lines_free - 6)

    def on_mount(self) -> None:
        self.show_view()

    def _options(self, attempt: Attempt) -> dict[str, dict[str, str]]:
        """For each setting, its values' names by id."""
        view, move = self.desk.view, self._move
        aim = move.target if move else "foe"
        foes = {foe.id: foe.name for foe in attempts.standing_foes(view)}
        team = {one.id: one.name for one in view.game.characters.values() if one.id != self._who}
        team[self._who] = "yourself"
        weapons = attempts.weapons_for(view, attempt.who, move, attempt.foe)
        fires = {
            mode: mode for mode in ("burst", "auto") if attempt.weapon and attempt.weapon.has(mode)
        }
        return {
            "at": {"foe": foes if move or not foes else {"": "nobody"} | foes, "ally": team}.get(
                aim, {}
            ),
            "weapon": {item.id: item.name for item in weapons} if move and move.attack else {},
            "fire": {"": "single"} | fires if fires else {},
            "trait": {trait.value: trait.label for trait in Trait} if move else {},
        }

    def _attempt(self) -> Attempt:
        view, settings = self.desk.view, self.settings
        who = view.game.characters[self._who]
        targets = self._options(attempt_at(view, who, self._what))["at"]
        if settings["at"] not in targets:
            settings["at"] = next(iter(targets), "")
        foes: dict[str, Any] = view.encounter.foes if view.encounter else {}
        at = (foes | view.game.characters).get(settings["at"])
        trait = Trait(settings["trait"]) if settings["trait"] else None
        plain = attempt_at(view, who, self._what, at, who.gear.get(settings["weapon"]), trait)
        if not (plain.weapon and plain.weapon.has(settings["fire"])):
            settings["fire"] = ""
        terms = [term for term in attempts.terms(view, plain) if term.key in self._flipped]
        use, skip = ([t.key for t in terms if t.chosen == chosen] for chosen in (True, False))
        return evolve(plain, extra=self._extra, use=use, skip=skip)

    def _current(self, attempt: Attempt) -> dict[str, str]:
        return self.settings | {
            "weapon": attempt.weapon.id if attempt.weapon else "",
            "trait": attempt.trait,
        }

    def show_view(self) -> None:
        view = self.desk.view
        if self._who not in view.game.characters:
            self.answer(None)
            return
        attempt = self._attempt()
        summed, current = attempts.total(view, attempt), self._current(attempt)
        rows = (
            [Row("", ink((self._move.text, MUTED)), wrap=0)]
            if self._move and self._move.text
            else []
        )
        for name, options in self._options(attempt).items():
            if options:
                label = {"at": "Ally" if attempt.ally else "Target"}.get(name, name.title())
                value = options.get(current[name], "none")
                rows.append(
                    Row(
                        f"={name}",
                        ink((cell(label, _LABEL), MUTED), ("‹ ", ACCENT), value, (" ›", ACCENT)),
                    )
                )
        counted = {part.term.key: part for part in summed.parts}
        for term in attempts.terms(view, attempt):
            part, on = counted.get(term.key), attempt.includes(term)
            note = part.remark if part else "counts with its twin, as +2" if on else ""
            style = MUTED if not on or note == "dropped" else BAD if term.value < 0 else ""
            rows.append(Row(term.key, ink(tick(on), (str(term), style), "  ", (note, MUTED))))
        self.list.fill(rows)
        self._summarise(attempt, summed.modifier, summed.narrate)

    def _summarise(self, attempt: Attempt, modifier: int, narrate: bool) -> None:
        throw = attempts.throw(self.desk.view, attempt.who, modifier)
        chances = dice.odds(throw).items()
        odds = joined(
            [ink((_BANDS[b][0], MUTED), " ", (dice.percent(c), _BANDS[b][1])) for b, c in chances]
        )
        if self._total:
            typed = ink("The dice add up to ", (self._typed or "_", STRONG))
        elif self._typed:
            typed = ink("Your dice: ", (" ".join(self._typed.ljust(throw.count, "_")), STRONG))
        else:
            typed = ink(("With real dice, type what they show.", MUTED))
        warnings = " ".join(attempts.breaches(self.desk.view, attempt))
        offer = (
            ink(("n", STRONG), " narrates it instead of rolling: you are at +4.") if narrate else ""
        )
        head = ink((signed(modifier), STRONG), f" on {throw}    ", odds)
        self.summary.say(joined([head, typed, offer, (warnings, WARY)], "\n"))

    def _clicked(self) -> None:
        """On the left arrow a click goes back, and anywhere else on."""
        on_arrow = self.app.mouse_position.x - self.list.region.x in (_LABEL, _LABEL + 1)
        self.action_change(-1 if on_arrow else 1)

    def action_change(self, step: int) -> None:
        if (row := self.list.selected) is None:
            return
        if row.key.startswith("="):
            name, attempt = row.key[1:], self._attempt()
            values: Sequence[str] = list(self._options(attempt)[name])
            now = self._current(attempt)[name]
            self.settings[name] = values[
                (values.index(now) + step) % len(values) if now in values else 0
            ]
        elif row.key == "extra":
            self._extra = 0
        else:
            self._flipped ^= {row.key}
        self.show_view()

    def action_extra(self, step: int) -> None:
        self._extra = max(-9, min(9, self._extra + step))
        self.show_view()

    def action_total(self) -> None:
        self._total, self._typed = not self._total, ""
        self.show_view()

    def action_rub_out(self) -> None:
        self._typed = self._typed[:-1]
        self.show_view()

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character in ("0123456789" if self._total else "123456"):
            self._typed += event.character
            self.show_view()

    @flow
    async def action_read(self) -> None:
        if self._move:
            await self.desk.read(move_title(self._move), move_lines(self._move))

    @flow
    async def action_roll(self, narrate: bool = False) -> None:
        attempt, fire = self._attempt(), self.settings["fire"]
        try:
            result = await self.desk.send(
                "roll",
                who=self._who,
                what=self._move.id if self._move else attempt.trait,
                **{"total" if self._total else "dice": self._typed},
                **{name: value for name, value in self._current(attempt).items() if name != "fire"},
                mod=attempt.extra,
                use=",".join(attempt.use),
                skip=",".join(attempt.skip),
                burst=fire == "burst",
                auto=fire == "auto",
                narrate=narrate,
            )
        except Refusal as error:
            self.desk.tell(str(error), "error")
            return
        self.answer(result)
