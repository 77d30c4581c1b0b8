"""Before a roll: its target and weapon, its parts and odds, and the dice if they are real."""

from collections.abc import Iterator
from typing import Any, Literal

from attrs import Factory, define, evolve, field, frozen

from fallen_tui.engine.asking import Then, send
from fallen_tui.engine.steps import BACK, Ask, AskKind, Flow, Option, Send, Setting, Switch
from fallen_tui.model.game import View, sitter
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.terms import Band, Trait
from fallen_tui.model.text import signed
from fallen_tui.play.words.sheet.forecast import weapon_forecast
from fallen_tui.play.words.sheet.moves import move_text, move_title
from fallen_tui.rules import attempt as attempts
from fallen_tui.rules import dice
from fallen_tui.rules.aim import foes_for, standing_foes, weapons_for
from fallen_tui.rules.attempt import Attempt, attempt_at
from fallen_tui.rules.modifier import Sum
from fallen_tui.rules.roster import teammates
from fallen_tui.text.marks import ForTerminal
from fallen_tui.text.spans import BAD, GOOD, MUTED, STRONG, WARY, RichText, spaced

ROLL, NARRATE = "enter", "n"
ONE_OFF = "mod"
_PART = "part:"
_FIRES: dict[str, Literal["burst", "auto"]] = {"burst": "burst", "auto": "auto"}
_ONE_OFFS = [Option(str(number), signed(number)) for number in range(-9, 10)]
_BANDS = {Band.MISS: BAD, Band.PARTIAL: WARY, Band.SUCCESS: GOOD, Band.CRITICAL: GOOD}


@frozen
class RollAsk(Ask):
    """A set-up is always a flow's last question, so it may stay open as the table changes."""

    roller: str = field(kw_only=True)  # a character's id, since the GM may be standing in
    dice_count: int = field(kw_only=True)


@define
class RollSetup:
    """A set-up keeps the player's choices for a roll valid as the table changes."""

    what: Trait | Move
    then: Then
    prompted: bool
    chosen: dict[str, str]  # by setting; empty for the usual one
    flipped: set[str] = Factory(set)  # the parts ticked or unticked by hand

    @property
    def move(self) -> Move | None:
        return self.what if isinstance(self.what, Move) else None

    @property
    def at_a_foe(self) -> bool:
        """Most rolls at a foe are at the same one as the last, unless they were prompted."""
        return self.move is not None and self.move.target == "foe"

    def ask(self, view: View) -> RollAsk:
        attempt, move = self._attempt(view), self.move
        summed = attempts.total(view, attempt)
        throw = attempts.throw(view, attempt.who, summed.modifier)
        warnings = " ".join(attempts.breaches(view, attempt)), WARY
        narrate = Option(NARRATE, "narrate it instead of rolling: you are at +4")
        return RollAsk(
            move_title(move) if move else f"Roll {attempt.name}",
            [Option(ROLL, "roll"), *([narrate] if summed.narrate else [])],
            AskKind.ADJUST,
            text=move.text if move else "",
            settings=list(self._settings(view, attempt)),
            switches=list(_parts(view, attempt, summed)),
            preview=spaced([_odds(summed.modifier, throw), warnings], "\n"),
            sections=move_text(move) if move else (),
            recalls="at" if self.at_a_foe and not self.prompted else "",
            roller=view.seat,
            dice_count=throw.count,
        )

    def take(self, view: View, answer: str) -> Send | None:
        name, _, value = answer.partition("=")
        allowed = {"trait": list(map(str, Trait)), ONE_OFF: [one.key for one in _ONE_OFFS]}
        if answer.startswith(_PART):
            self.flipped ^= {answer.removeprefix(_PART)}
        elif name in self.chosen and value in allowed.get(name, [value]):
            self.chosen[name] = value
        if answer not in (ROLL, NARRATE):
            return None
        attempt = self._attempt(view)
        settings = self._current(attempt)
        fire = settings.pop("fire")
        # The usual trait is left out, or a correction to another Move would be rolled with it.
        if attempt.trait == (self.move.trait if self.move else self.what):
            del settings["trait"]
        return send(
            "roll", self.then, who=view.seat, what=self.move.id if self.move else attempt.trait,
            use=",".join(attempt.use), skip=",".join(attempt.skip), burst=fire == "burst",
            auto=fire == "auto", narrate=answer == NARRATE, **settings,
        )  # fmt: skip

    def _targets(self, view: View) -> dict[str, str]:
        aim = self.move.target if self.move else "foe"
        if aim == "ally":
            return {one.id: one.name for one in teammates(view)} | {view.seat: "yourself"}
        # Those that the Move is for come first, so that one of them is the default.
        foes = {foe.id: foe.name for foe in [*foes_for(view, self.move), *standing_foes(view)]}
        if self.move and aim:
            return foes
        minds_whom = self.move is None or bool(self.move.needs and self.move.needs.not_foe)
        return {"": "nobody"} | foes if foes and minds_whom else {}

    def _settings(self, view: View, attempt: Attempt) -> Iterator[Setting]:
        move, weapon, now = self.move, attempt.weapon, self._current(attempt)
        weapons = weapons_for(view, attempt.who, move, attempt.foe) if move and move.attack else []
        fires: dict[str, str] = {mode: mode for mode in _FIRES if weapon and weapon.has(mode)}
        shot = evolve(attempt.situation(), fire=_FIRES.get(now["fire"], ""))
        deals = weapon_forecast(view, attempt.who, weapon, shot) if weapon else ""
        for key, label, names in (
            ("at", "Ally" if attempt.ally else "Target", self._targets(view)),
            ("weapon", "Weapon", {item.id: item.name for item in weapons}),
            ("fire", "Fire", fires and {"": "single"} | fires),
            ("trait", "Trait", {trait.value: trait.label for trait in Trait if move}),
        ):
            if names:
                options = [Option(*pair) for pair in names.items()]
                yield Setting(key, label, now[key], options, note=deals if key == "weapon" else "")
        yield Setting(ONE_OFF, "One-off", now[ONE_OFF], _ONE_OFFS)
        yield Setting("dice", "what real dice show", now["dice"], free=True)
        yield Setting("total", "or their total", now["total"], free=True)

    def _attempt(self, view: View) -> Attempt:
        chosen, who = self.chosen, sitter(view)
        if chosen["at"] not in (targets := self._targets(view)):
            chosen["at"] = next(iter(targets), "")
        foes: dict[str, Any] = view.encounter.foes if view.encounter else {}
        at = (foes | view.game.characters).get(chosen["at"])
        trait = Trait(chosen["trait"]) if chosen["trait"] else None
        plain = attempt_at(view, who, self.what, at, who.gear.get(chosen["weapon"]), trait)
        if not (plain.weapon and plain.weapon.has(chosen["fire"])):
            chosen["fire"] = ""
        terms = [term for term in attempts.terms(view, plain) if term.key in self.flipped]
        use, skip = ([t.key for t in terms if t.chosen == wanted] for wanted in (True, False))
        return evolve(plain, extra=int(chosen[ONE_OFF]), use=use, skip=skip)

    def _current(self, attempt: Attempt) -> dict[str, str]:
        weapon = attempt.weapon.id if attempt.weapon else ""
        return self.chosen | {"weapon": weapon, "trait": attempt.trait}


def _parts(view: View, attempt: Attempt, summed: Sum) -> Iterator[Switch]:
    counted = {part.term.key: part for part in summed.parts}
    for term in attempts.terms(view, evolve(attempt, extra=0)):
        part, on = counted.get(term.key), attempt.includes(term)
        note = part.remark if part else "counts with its twin, as +2" if on else ""
        role = MUTED if not on or (part and part.left_out) else BAD if term.value < 0 else ""
        yield Switch(_PART + term.key, (str(term), role), on, (note, MUTED))


def _odds(modifier: int, throw: dice.Throw) -> RichText:
    odds: list[RichText] = [
        [(band.value, MUTED), " ", (dice.percent(chance), _BANDS[band])]
        for band, chance in dice.odds(throw).items()
    ]
    return [(signed(modifier), STRONG), f" on {throw}", ForTerminal("    ", "\n"), spaced(odds)]


def set_up(view: View, what: Trait | Move, then: Then, prompt: Prompt | None = None) -> Flow:
    at = prompt.situation.foe or prompt.situation.ally if prompt else ""
    usual = dict.fromkeys(("weapon", "fire", "trait", "dice", "total"), "")
    setup = RollSetup(what, then, prompt is not None, usual | {"at": at, ONE_OFF: "0"})
    while view.seat in view.game.characters and (answer := (yield setup.ask(view))) != BACK:
        if rolled := setup.take(view, answer):
            return rolled
    return None
