"""The answers so far in making a Cleaner, which a front end may keep as the table changes."""

from enum import StrEnum
from random import Random

from attrs import Factory, define, evolve

from fallen_tui.model.character import LOOKS, Character, Looks
from fallen_tui.model.content import Playbook
from fallen_tui.model.game import View
from fallen_tui.model.limits import LONGEST_NAME
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import same_name
from fallen_tui.rules import creation
from fallen_tui.rules.creation import Recruit
from fallen_tui.rules.roster import serving


class Step(StrEnum):
    PLAYBOOK = "Playbook"
    LOOKS = "Looks"
    NAME = "Name"
    TRAITS = "Traits"
    KIT = "Kit"
    MOVES = "Moves"


STEPS = tuple(Step)
SCORES = range(-2, 3)
SURPRISE = "surprise"  # as an answer, `Draft.surprise` spells it out


@define
class Draft:
    """Each playbook keeps its own answers, so that trying another loses nothing."""

    playbook: str = ""
    name: str = ""
    looks: Looks = Factory(Looks)
    tried: dict[str, Recruit] = Factory(dict)
    step: Step = STEPS[0]
    passed: set[tuple[str, Step]] = Factory(set)  # each playbook, with a step gone on from

    def book(self, view: View) -> Playbook:
        books = view.content.playbooks
        if self.playbook not in books:
            self.playbook = creation.open_playbooks(view.content, serving(view.game))[0]
        return books[self.playbook]

    def recruit(self, view: View) -> Recruit:
        book = self.book(view)
        if book.id not in self.tried:
            self.tried[book.id] = Recruit(playbook=book.id, traits=creation.starting_traits(book))
        recruit = self.tried[book.id]
        recruit.name, recruit.looks = self.name, self.looks
        recruit.kit = creation.chosen_kit(recruit, book)
        return recruit

    def character(self, view: View) -> Character:
        named = evolve(self.recruit(view), name=self.name[:LONGEST_NAME] or "Nameless")
        return creation.enlist(named, view.content)

    def complete(self, view: View, step: Step) -> bool:
        """Say whether the answer is whole and legal. A default counts once it is accepted."""
        recruit = self.recruit(view)
        if self._clashes(view, step):
            return False
        match step:
            case Step.LOOKS:
                return self.looks != Looks()
            case Step.NAME:
                return bool(self.name)
            case Step.TRAITS:
                return not creation.trait_breaches(recruit.traits, self.book(view))
            case Step.MOVES:
                return len(recruit.moves) == creation.PICKS
        return (self.playbook, step) in self.passed

    def _clashes(self, view: View, step: Step) -> bool:
        team = view.game.characters.values()
        if step == Step.PLAYBOOK:
            return any(one.playbook == self.book(view).id for one in serving(view.game))
        return step == Step.NAME and any(same_name(one.name, self.name) for one in team)

    def go(self, by: int) -> None:
        if by > 0:
            self.passed.add((self.playbook, self.step))
        self.step = STEPS[max(0, min(len(STEPS) - 1, STEPS.index(self.step) + by))]

    def take(self, view: View, answer: str) -> None:
        """A trait's key alone moves it to its next usual score."""
        recruit, book = self.recruit(view), self.book(view)
        key, _, value = answer.partition("=")
        kit = {f"kit-{index}": index for index in range(len(book.kit_choices))}
        if key in ("playbook", "name"):
            setattr(self, key, value)
        elif key == "step" and value in STEPS:
            self.step = Step(value)
        elif key in LOOKS:
            setattr(self.looks, key, value)
        elif key in list(Trait):
            usual = {0: 1, 1: -1}.get(recruit.traits[Trait(key)], 0)
            recruit.traits[Trait(key)] = int(value) if value in map(str, SCORES) else usual
        elif key in kit:
            recruit.kit[kit[key]] = value
        elif key == "move" and value in recruit.moves:
            recruit.moves.remove(value)
        elif key == "move":
            recruit.moves.append(value)
        elif key == SURPRISE:
            seed, playbook, name = [*value.split("/", 2), "", ""][:3]
            playbook = playbook if playbook in view.content.playbooks else ""
            made = creation.surprise(view.content, [], Random(seed), playbook)
            made.name = name or made.name
            self.playbook, self.name, self.looks = made.playbook, made.name, made.looks
            self.tried[made.playbook], self.step = made, STEPS[-1]
            self.passed |= {(made.playbook, step) for step in STEPS}

    def surprise(self, view: View, seed: str) -> str:
        """The answer names all that depends on the team, so a later arrival cannot change it."""
        keep = self.playbook if self.step not in (Step.PLAYBOOK, Step.MOVES) else ""
        made = creation.surprise(view.content, [*view.game.characters.values()], Random(seed), keep)
        return f"{SURPRISE}={seed}/{made.playbook}/{made.name}"

    @property
    def begun(self) -> bool:
        return bool(self.name) or self.looks != Looks()

    def at_fault(self, view: View) -> Step:
        clash = next((step for step in STEPS if self._clashes(view, step)), None)
        return clash or (Step.MOVES if self.complete(view, Step.TRAITS) else Step.TRAITS)
