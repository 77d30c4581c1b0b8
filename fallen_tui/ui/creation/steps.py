"""The steps of creation, and the rows of the four that are lists."""

from attrs import Factory, define

from fallen_tui.model.character import Looks
from fallen_tui.model.content import Playbook
from fallen_tui.model.game import View
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import signed, slug
from fallen_tui.report.phrases import item_summary
from fallen_tui.rules import creation
from fallen_tui.rules.creation import Recruit
from fallen_tui.ui.text import cell, ink
from fallen_tui.ui.theme import ACCENT, BAD, GOOD, MUTED, STRONG, WARY
from fallen_tui.ui.widgets.fields import tick
from fallen_tui.ui.widgets.rows import Row, remark

STEPS = {
    "Playbook": "Your job. A team has one of each.",
    "Looks": "One to three words each, or none. ↓ offers some, and PgDn skips on.",
    "Name": "A first name only, and easy to say. ↓ offers some.",
    "Traits": "+1 on two traits, with ← and →. One -1 buys a third +1.",
    "Kit": "Space picks one from each group.",
    "Moves": "Space picks two. Enter then creates the character.",
}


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
        recruit.name, recruit.looks, recruit.kit = (
            self.name,
            self.looks,
            creation.chosen_kit(recruit, book),
        )
        return recruit


def at_fault(draft: Draft, view: View) -> str:
    """The first step whose answer is against the rules."""
    recruit, team = draft.recruit(view), view.game.characters.values()
    if any(one.playbook == recruit.playbook for one in team):
        return "Playbook"
    if any(slug(one.name) == slug(recruit.name) for one in team):
        return "Name"
    return "Traits" if creation.trait_breaches(recruit.traits, draft.book(view)) else "Moves"


def playbook_rows(draft: Draft, view: View) -> list[Row]:
    rows = []
    for book in view.content.playbooks.values():
        taken = next(
            (one.name for one in view.game.characters.values() if one.playbook == book.id), ""
        )
        note = (f"taken by {taken}", WARY) if taken else (book.role, MUTED)
        rows.append(
            Row(
                book.id,
                ink((cell(book.name, 12), STRONG if book.id == draft.playbook else ""), note),
                book,
            )
        )
    return rows


def trait_rows(draft: Draft, view: View) -> list[Row]:
    book, recruit, rows = draft.book(view), draft.recruit(view), []
    for trait in Trait:
        score = recruit.traits[trait]
        value = (f"{signed(score):>2}", GOOD if score > 0 else BAD if score else "")
        fixed = ("  fixed" * (trait in book.fixed_traits), MUTED)
        rows.append(
            Row(
                trait,
                ink(cell(trait.label, 10), ("‹ ", ACCENT), value, (" ›", ACCENT), fixed),
                trait,
            )
        )
    return rows


def kit_rows(draft: Draft, view: View) -> list[Row]:
    book, recruit, items = draft.book(view), draft.recruit(view), view.content.items
    rows = []
    for index, choice in enumerate(book.kit_choices):
        rows.append(Row("", ink((choice.label, "bold"))))
        for option in choice.options:
            dot = ("(•) ", STRONG) if recruit.kit[index] == option else ("( ) ", MUTED)
            name = items[option].name if option in items else option
            rows.append(Row(f"{index} {option}", ink(dot, name), (index, option)))
    return rows or [remark("This playbook's kit has no choices to make.")]


def move_rows(draft: Draft, view: View) -> list[Row]:
    recruit = draft.recruit(view)
    return [
        Row(
            m.id,
            ink(
                tick(m.id in recruit.moves),
                cell(m.name, 21),
                (f"+{m.trait.label}" if m.trait else "", MUTED),
            ),
            m,
        )
        for m in creation.picks_of(draft.book(view), view.content)
    ]


def detail(value: object, draft: Draft, view: View) -> str:
    """About whatever is at the cursor."""
    content = view.content
    if isinstance(value, Trait):
        own = [
            m
            for m in content.moves.values()
            if m.trait is value and m.playbook in ("", draft.playbook)
        ]
        names = ", ".join(move.name for move in sorted(own, key=lambda move: not move.playbook)[:5])
        return f"{content.tags[value].text if value in content.tags else ''} Rolled for: {names}."
    if isinstance(value, tuple) and (item := content.items.get(value[1])):
        summary = item_summary(item, view)
        return f"{summary and summary + '. '}{item.notes} ({item.origin})"
    return f"{getattr(value, 'text', '')} ({getattr(value, 'origin', '')})" if value else ""


LISTS = {
    "Playbook": playbook_rows,
    "Traits": trait_rows,
    "Kit": kit_rows,
    "Moves": move_rows,
}
