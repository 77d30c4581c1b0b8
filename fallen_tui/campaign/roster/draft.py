"""The answers so far in making a Cleaner, which a front end may keep as the table changes."""

from copy import copy
from enum import StrEnum
from random import Random
from typing import TypeVar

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


T = TypeVar("T")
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
    settled: bool = Factory(lambda self: bool(self.playbook), takes_self=True)  # on its playbook
    replaces: str = ""  # the character whose seat the player had before
    dealt: dict[str, object] = Factory(dict)  # what the last surprise filled in, by its key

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
                return bool(self.name) and not self.name_fault(view)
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

    def name_fault(self, view: View) -> str:
        if len(self.name) > LONGEST_NAME:
            return f"That name is too long: it has {len(self.name)} characters, of {LONGEST_NAME}."
        if self._clashes(view, Step.NAME):
            return f"{self.name} is at this table already. Choose another name."
        return ""

    def held_back(self, view: View) -> bool:
        """Say whether this step has to be mended before the next."""
        return self.step == Step.NAME and bool(self.name_fault(view))

    def go(self, by: int) -> None:
        if by > 0:
            self.settled |= self.step == Step.PLAYBOOK
            self.passed.add((self.playbook, self.step))
        self.step = STEPS[max(0, min(len(STEPS) - 1, STEPS.index(self.step) + by))]

    def take(self, view: View, answer: str) -> None:
        """A trait's key alone moves it to its next usual score."""
        recruit, book = self.recruit(view), self.book(view)
        key, _, value = answer.partition("=")
        kit = {f"kit-{index}": index for index in range(len(book.kit_choices))}
        if key in ("playbook", "name"):
            self.settled |= key == "playbook" and value != self.playbook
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
            self._fill_in(view, *[*value.split("/", 3), "", "", ""][:4])

    def _fill_in(self, view: View, seed: str, playbook: str, step: str, name: str) -> None:
        """The player's own answers stay. What an earlier surprise gave is drawn again."""
        playbook = playbook if playbook in view.content.playbooks else ""
        made = creation.surprise(view.content, [], Random(seed), playbook)
        self.playbook = made.playbook
        own, book, earlier = self.recruit(view), self.book(view), self.dealt
        self.dealt = dict(earlier)

        def filled(key: str, now: T, blank: T, drawn: T) -> T:
            if now not in (blank, earlier.get(key)):
                return now
            self.dealt[key] = copy(drawn)
            return drawn

        self.name = filled("name", self.name, "", name or made.name)
        for look in LOOKS:
            words = filled(look, getattr(self.looks, look), "", getattr(made.looks, look))
            setattr(self.looks, look, words)
        start = creation.starting_traits(book)
        own.traits = filled(f"{book.id}:traits", own.traits, start, made.traits)
        spare = sorted((t for t in Trait if not own.traits[t]), key=lambda t: -made.traits[t])
        for trait in spare[: max(0, creation.points_left(own.traits))]:
            own.traits[trait] = 1
        for index, choice in enumerate(book.kit_choices):
            key = f"{book.id}:kit-{index}"
            usual = "" if (book.id, Step.KIT) in self.passed else choice.options[0]
            own.kit[index] = filled(key, own.kit[index], usual, made.kit[index])
        picked = [one for one in own.moves if f"{book.id}:move={one}" not in earlier]
        own.moves = [*dict.fromkeys([*picked, *made.moves])][: max(len(picked), creation.PICKS)]
        self.dealt = {k: v for k, v in self.dealt.items() if not k.startswith(f"{book.id}:move=")}
        self.dealt |= {f"{book.id}:move={one}": True for one in own.moves if one not in picked}
        self.step = Step(step) if step in STEPS else STEPS[-1]
        self.passed |= {(book.id, one) for one in STEPS}

    def surprise(self, view: View, seed: str) -> str:
        """The answer names all that depends on the team, so a later arrival cannot change it."""
        keep = self.playbook if self.settled or self.step not in (STEPS[0], STEPS[-1]) else ""
        made = creation.surprise(view.content, [*view.game.characters.values()], Random(seed), keep)
        mend = self.name != self.dealt.get("name") and self.name_fault(view)
        return f"{SURPRISE}={seed}/{made.playbook}/{Step.NAME if mend else ''}/{made.name}"

    @property
    def begun(self) -> bool:
        return bool(self.name) or self.looks != Looks()

    def at_fault(self, view: View) -> Step:
        clash = next((step for step in STEPS if self._clashes(view, step)), None)
        return clash or (Step.MOVES if self.complete(view, Step.TRAITS) else Step.TRAITS)
