"""The answers so far."""

from attrs import Factory, define

from fallen_tui.model.character import Looks
from fallen_tui.model.content import Playbook
from fallen_tui.model.game import View
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import same_name
from fallen_tui.rules import creation
from fallen_tui.rules.creation import Recruit


@define
class Draft:
    """Each playbook keeps its own answers, so that trying another loses nothing."""

    playbook: str = ""
    name: str = ""
    looks: Looks = Factory(Looks)
    tried: dict[str, Recruit] = Factory(dict)

    def book(self, view: View) -> Playbook:
        books, team = view.content.playbooks, view.game.characters.values()
        if self.playbook not in books:
            free = (key for key in books if all(one.playbook != key for one in team))
            self.playbook = next(free, next(iter(books)))
        return books[self.playbook]

    def recruit(self, view: View) -> Recruit:
        book = self.book(view)
        if book.id not in self.tried:
            self.tried[book.id] = Recruit(playbook=book.id, traits=creation.starting_traits(book))
        recruit = self.tried[book.id]
        recruit.name, recruit.looks = self.name, self.looks
        recruit.kit = creation.chosen_kit(recruit, book)
        return recruit

    def change(self, view: View, value: object, by: int) -> None:
        """Change the trait, kit or Move that a row stands for. With 0, to its next usual value."""
        recruit = self.recruit(view)
        if isinstance(value, Trait):
            score = recruit.traits[value]
            usual = {0: 1, 1: -1}.get(score, 0)
            recruit.traits[value] = max(-2, min(2, score + by)) if by else usual
        elif isinstance(value, tuple):
            group, item = value
            recruit.kit[group] = item
        elif isinstance(value, Move) and value.id in recruit.moves:
            recruit.moves.remove(value.id)
        elif isinstance(value, Move):
            recruit.moves.append(value.id)

    def at_fault(self, view: View) -> str:
        """The first step whose answer is against the rules."""
        recruit, team = self.recruit(view), view.game.characters.values()
        if any(one.playbook == recruit.playbook for one in team):
            return "Playbook"
        if any(same_name(one.name, recruit.name) for one in team):
            return "Name"
        return "Traits" if creation.trait_breaches(recruit.traits, self.book(view)) else "Moves"
