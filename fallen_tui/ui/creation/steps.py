"""The steps of creation, and the rows of the four that are lists."""

from fallen_tui.drawing.cells import cell
from fallen_tui.model.game import View
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import signed
from fallen_tui.rules import creation
from fallen_tui.ui.creation.draft import Draft
from fallen_tui.ui.text import ink
from fallen_tui.ui.widgets.controls import dial, tick
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.words.phrases import item_summary
from fallen_tui.words.roles import BAD, GOOD, MUTED, STRONG, WARY

STEPS = {
    "Playbook": "Your job. A team has one of each.",
    "Looks": "One to three words each, or none. ↓ offers some, and PgDn skips on.",
    "Name": "A first name only, and easy to say. ↓ offers some.",
    "Traits": "Two traits have +1, counting any that is fixed. One -1 buys a third. Use ← and →.",
    "Kit": "Pick one from each group, with Space.",
    "Moves": "Pick two, with Space. Enter then creates the character.",
}
TRAIT_LABEL = 10


def playbook_rows(draft: Draft, view: View) -> list[Row]:
    rows, taken = [], {one.playbook: one.name for one in view.game.characters.values()}
    for book in view.content.playbooks.values():
        name = cell(book.name, 12), STRONG if book.id == draft.playbook else ""
        note = (f"taken by {taken[book.id]}", WARY) if book.id in taken else (book.role, MUTED)
        rows.append(Row(book.id, ink(name, note), book))
    return rows


def trait_rows(draft: Draft, view: View) -> list[Row]:
    book, recruit, rows = draft.book(view), draft.recruit(view), []
    for trait in Trait:
        score = recruit.traits[trait]
        value = (f"{signed(score):>2}", GOOD if score > 0 else BAD if score else "")
        fixed = ("  fixed" * (trait in book.fixed_traits), MUTED)
        rows.append(Row(trait, ink(cell(trait.label, TRAIT_LABEL), dial(value), fixed), trait))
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
    picked, rows = draft.recruit(view).moves, []
    for move in creation.picks_of(draft.book(view), view.content):
        trait = f"+{move.trait.label}" if move.trait else "", MUTED
        rows.append(Row(move.id, ink(tick(move.id in picked), cell(move.name, 21), trait), move))
    return rows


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
