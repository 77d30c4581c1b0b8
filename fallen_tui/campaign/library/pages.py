"""An entry's page: its rows, and then where it is used and whom a change reaches."""

from collections.abc import Iterator, Sequence
from typing import Any

from fallen_tui.campaign.chapter import Article, Paragraph, under
from fallen_tui.campaign.library.rows import EntryRows
from fallen_tui.campaign.library.shelves import Shelf
from fallen_tui.campaign.library.table_flows import edit_table
from fallen_tui.campaign.library.table_words import result_lines, table_size
from fallen_tui.campaign.library.uses import outdated, reach, some_names, users
from fallen_tui.campaign.page import adding, amiss, headed, row
from fallen_tui.engine.asking import Branch, branch, send
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Creature
from fallen_tui.model.game import View
from fallen_tui.model.gear import Item
from fallen_tui.model.grid import Grid
from fallen_tui.model.move import MUTATION, Move
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.text import listed
from fallen_tui.play.flows.fight.grids import GridEditor
from fallen_tui.play.flows.fight.menus import grid_picture
from fallen_tui.play.words.fight.difficulty import out_of_reach
from fallen_tui.rules.difficulty import gauge_one, with_more
from fallen_tui.rules.random_tables import flaws
from fallen_tui.text.spans import MUTED, WARY, RichText, spans

_PICTURE_WIDTH = 46  # what a page has room for in the smallest window
_NUMBERS = ("one is", "two are", "three are", "four are")


def standing(view: View, shelf: Shelf, entry: Any) -> str:
    if original := shelf.original(view, entry.id):
        return "built in" if entry == original else "changed"
    return "yours" if shelf.is_homebrew(view, entry.id) else "from a sheet"


def entry_page(view: View, shelf: Shelf, entry: Any) -> Article:
    lines = [
        *(_picture(view, entry) if isinstance(entry, Grid) else ()),
        *amiss(_faults(entry)),
        *EntryRows(view, shelf, entry).rows(),
        *(_blocks(view, entry) if isinstance(entry, Grid) else ()),
        *(_results(view, entry) if isinstance(entry, RandomTable) else ()),
        *under("How hard", [_how_hard(view, entry) if isinstance(entry, Creature) else ""]),
        Paragraph("Used in", some_names(users(view, shelf, entry.id)) or ("nothing yet", MUTED)),
        *under("Changes", [(reach(view, entry), MUTED)]),
        *_copies(view, shelf, entry),
    ]
    return Article(f"{entry.name} · {standing(view, shelf, entry)}", lines)


def _faults(entry: object) -> Iterator[str]:
    if isinstance(entry, Item) and entry.hidden and entry.price:
        yield "The quartermaster does not sell it while the players cannot find it."
    if isinstance(entry, RandomTable):
        yield from (f"{flaw[0].upper()}{flaw[1:]}." for flaw in flaws(entry))
    if isinstance(entry, Move):
        if not entry.trait and any(one.text for one in (entry.success, entry.partial, entry.miss)):
            yield "It has outcomes, but no trait to roll."
        if entry.playbook == MUTATION and not entry.mutation:
            yield "It names no mutation, so only one with the Move's own name gives it."


def _how_hard(view: View, creature: Creature) -> str:
    fight = Encounter(name=creature.name)
    verdicts = with_more(view, fight, creature, len(_NUMBERS))
    steps = [f"{_NUMBERS[verdicts.index(one)]} {one.label}" for one in dict.fromkeys(verdicts)]
    why = out_of_reach(gauge_one(view, fight, creature))
    return f"For this team, {listed(steps)}. {why}".strip() if steps else ""


def _copies(view: View, shelf: Shelf, entry: Any) -> Iterator[Paragraph]:
    if stale := outdated(view, entry):
        text = f"Update the copies that differ: {some_names(stale)}", WARY
        yield row("copies", "Copies", text, update_copies(shelf, entry, stale))


def update_copies(shelf: Shelf, entry: Any, stale: Sequence[Character | Encounter]) -> Flow:
    which = {"kind": shelf.word, "entry": entry.id}
    ways: list[Branch] = [
        ("Leave them as they are", Send(None)),
        ("Update all of them", send("library-update", None, **which)),
        *(
            (f"Only {one.name}'s", send("library-update", None, **which, only=one.id))
            for one in stale
        ),
    ]
    kept = (
        "Each keeps its name, and what has happened to it. Other differences are replaced, "
        "so a fight that was tuned may need tuning again."
    )
    return branch(f"Copies of {entry.name}", ways, kept)


def _picture(view: View, grid: Grid) -> Iterator[Paragraph]:
    lines: list[list[RichText]] = [[]]
    for span in spans(grid_picture(view, grid.id, width=_PICTURE_WIDTH)):
        if span[0] == "\n":
            lines.append([])
        else:
            lines[-1].append(span)
    return (Paragraph("", line, drawn=True) for line in lines)


def _blocks(view: View, grid: Grid) -> Iterator[Paragraph]:
    editor, rows = GridEditor(view, grid), []
    for key, block in grid.blocks.items():
        notes = [
            block.distance,
            "the team starts here" if key == grid.start else "",
            "foes stand here" if block.target else "",
            "" if block.sight else "no line of sight",
        ]
        text = [block.name, "  ", (", ".join(filter(None, notes)), MUTED)]
        out = send("grid-block", grid=grid.id, block=key, delete=True)
        rows.append(row(f"block:{key}", "", text, editor.change(block), out))
    yield from headed("Blocks", [*rows, adding("add-block", "Add a Block", editor.add())])
    yield row("remove-block", "", "", editor.remove(), blank="- Remove a Block")
    yield adding("ways", "Join or part two Blocks, or set their Stars", editor.join(), "Ways")


def _results(view: View, table: RandomTable) -> Iterator[Paragraph]:
    """They are edited together, since the odds of each depend on the rest."""
    yield row("results", "Results", table_size(table), edit_table(view, table.name))
    yield from result_lines(view, table)
