"""What the player has chosen for a roll, kept valid as the table changes around it."""

from typing import Any

from attrs import Factory, define, evolve

from fallen_tui.commands.command import Argument
from fallen_tui.model.game import View
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Trait
from fallen_tui.rules import attempt as attempts
from fallen_tui.rules.aim import foes_for, standing_foes, weapons_for
from fallen_tui.rules.attempt import Attempt, attempt_at

Options = dict[str, str]  # names, by id


@define
class RollSetup:
    who: str
    what: Trait | Move
    settings: dict[str, str]  # at, weapon, fire and trait; empty for the usual one
    extra: int = 0
    flipped: set[str] = Factory(set)  # the terms ticked or unticked by hand

    @property
    def move(self) -> Move | None:
        return self.what if isinstance(self.what, Move) else None

    def _targets(self, view: View) -> Options:
        aim = self.move.target if self.move else "foe"
        if aim == "ally":
            team = view.game.characters.values()
            return {one.id: one.name for one in team if one.id != self.who} | {self.who: "yourself"}
        # Those that the Move is for come first, so that one of them is the default.
        likeliest = [*foes_for(view, self.move), *standing_foes(view)]
        foes = {foe.id: foe.name for foe in likeliest}
        if self.move and aim:
            return foes
        minds_whom = self.move is None or bool(self.move.needs and self.move.needs.not_foe)
        return {"": "nobody"} | foes if foes and minds_whom else {}

    def options(self, view: View, attempt: Attempt) -> dict[str, Options]:
        move, weapon = self.move, attempt.weapon
        weapons = weapons_for(view, attempt.who, move, attempt.foe)
        fires = {mode: mode for mode in ("burst", "auto") if weapon and weapon.has(mode)}
        return {
            "at": self._targets(view),
            "weapon": {item.id: item.name for item in weapons} if move and move.attack else {},
            "fire": {"": "single"} | fires if fires else {},
            "trait": {trait.value: trait.label for trait in Trait} if move else {},
        }

    def attempt(self, view: View) -> Attempt:
        settings, who = self.settings, view.game.characters[self.who]
        if settings["at"] not in (targets := self._targets(view)):
            settings["at"] = next(iter(targets), "")
        foes: dict[str, Any] = view.encounter.foes if view.encounter else {}
        at = (foes | view.game.characters).get(settings["at"])
        trait = Trait(settings["trait"]) if settings["trait"] else None
        plain = attempt_at(view, who, self.what, at, who.gear.get(settings["weapon"]), trait)
        if not (plain.weapon and plain.weapon.has(settings["fire"])):
            settings["fire"] = ""
        terms = [term for term in attempts.terms(view, plain) if term.key in self.flipped]
        use, skip = ([t.key for t in terms if t.chosen == chosen] for chosen in (True, False))
        return evolve(plain, extra=self.extra, use=use, skip=skip)

    def current(self, attempt: Attempt) -> dict[str, str]:
        weapon = attempt.weapon.id if attempt.weapon else ""
        return self.settings | {"weapon": weapon, "trait": attempt.trait}

    def turn(self, view: View, setting: str, step: int) -> None:
        attempt = self.attempt(view)
        values, now = list(self.options(view, attempt)[setting]), self.current(attempt)[setting]
        index = values.index(now) + step if now in values else 0
        self.settings[setting] = values[index % len(values)]

    def arguments(self, view: View) -> dict[str, Argument]:
        """For the `roll` command."""
        attempt = self.attempt(view)
        settings = self.current(attempt)
        fire = settings.pop("fire")
        return {
            "who": self.who,
            "what": self.move.id if self.move else attempt.trait,
            **settings,
            "mod": attempt.extra,
            "use": ",".join(attempt.use),
            "skip": ",".join(attempt.skip),
            "burst": fire == "burst",
            "auto": fire == "auto",
        }
