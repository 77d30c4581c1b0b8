"""Making a grid of the table's own from a copy of another, with its picture always in view."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import frozen

from fallen_tui.engine.asking import Branch, Label, Then, branch, ending, form, menu, send, write
from fallen_tui.engine.steps import Asking, Flow, Send
from fallen_tui.model.game import View
from fallen_tui.model.grid import Block, Grid
from fallen_tui.model.text import counted, same_name
from fallen_tui.play.flows.fight.menus import about_field, grid_picture
from fallen_tui.rules.battlefield import field_names
from fallen_tui.rules.grid_edits import link_between
from fallen_tui.text.spans import MUTED, RichText

# What follows the editing, given the view and the grid's id, which is empty if it was deleted.
After = Callable[[View, str], Flow]


def _stop(view: View, key: str) -> Flow:
    return ending(None)


def editable(view: View) -> dict[str, Grid]:
    return {key: one for key, one in view.content.grids.items() if key not in view.built_in.grids}


def own_grids(view: View, after: After = _stop) -> Flow:
    options: list[Branch] = []
    for grid in editable(view).values():
        options.append((f"Change {grid.name}", edit_grid(view, grid.id, after)))
    for grid in view.content.grids.values():
        options.append(([f"Copy {grid.name}  ", (grid.note, MUTED)], _copy(view, grid, after)))
    return branch("A grid of your own", options, "Start from a copy. It is kept at this table.")


def _copy(view: View, grid: Grid, after: After) -> Flow:
    advice = "What is the new grid called?"
    while name := (yield from write(f"A copy of {grid.name}", advice)):
        if not any(same_name(name, taken) for taken in field_names(view).values()):
            break
        advice = f"There is a battlefield called {name} already. Give it another name."

    def edit(later: View, _: object) -> Flow:
        fresh = next((key for key in editable(later) if key not in view.content.grids), "")
        return edit_grid(later, fresh, after)

    return send("grid", edit, grid=grid.id, copy=name) if name else None


def edit_grid(view: View, key: str, after: After = _stop) -> Flow:
    if not (grid := editable(view).get(key)):
        return (yield from after(view, ""))
    editor = GridEditor(view, grid, lambda later, _: edit_grid(later, key, after))
    while True:
        options: list[tuple[Label, Send | Flow | None]] = [*editor.changes(), ("Done", None)]
        chosen = yield from menu(grid.name, options, about_field(view, key), leave="done")
        if chosen is None:
            return (yield from after(view, key))
        if change := chosen if isinstance(chosen, Send) else (yield from chosen):
            return change


@frozen
class GridEditor:
    view: View
    grid: Grid
    again: Then | None = None

    def changes(self) -> Iterator[Branch]:
        grid = self.grid
        yield "Change a Block: its name, sight or walls, or the start", self._change()
        yield "Add a Block", self.add()
        yield "Remove a Block", self.remove()
        yield "Join or part two Blocks, or set the Stars between them", self.join()
        renaming = form("grid", None, self.again, only="name note", grid=grid.id)
        yield "Rename or describe it", renaming
        if not any(one.field == grid.id for one in self.view.game.encounters.values()):
            yield "Delete this grid", send("grid", self.again, grid=grid.id, delete=True)

    def _block(self, question: str) -> Asking[Block | None]:
        blocks = [(block.name, block) for block in self.grid.blocks.values()]
        return menu(question, blocks, grid_picture(self.view, self.grid.id), leave="back")

    def _change(self) -> Flow:
        block = yield from self._block("Change which Block?")
        return (yield from self.change(block)) if block else None

    def change(self, block: Block) -> Flow:
        which = {"grid": self.grid.id, "block": block.id}
        change = partial(send, "grid-block", self.again, **which)
        words = form("grid-block", None, self.again, only="name distance note", **which)
        sight = "Cut off its line of sight" if block.sight else "Give it a line of sight"
        walls = "Draw it with light walls" if block.solid else "Draw it with heavy walls"
        options: list[Branch] = [
            ("Change its name, distance or note", words),
            (sight, change(sight="no" if block.sight else "yes")),
            (walls, change(solid="no" if block.solid else "yes")),
        ]
        if block.id != self.grid.start:
            options.append(("Have the team start here", change(start=True)))
        return (yield from branch(block.name, options, self._lit(block)))

    def _lit(self, block: Block) -> RichText:
        return grid_picture(self.view, self.grid.id, block.id)

    def add(self) -> Flow:
        if not (block := (yield from self._block("Add a Block next to which?"))):
            return None
        sides = [(f"To the right of {block.name}", "right"), (f"Below {block.name}", "below")]
        side = yield from menu("On which side?", sides, self._lit(block), leave="back")
        if not (name := side and (yield from write("A new Block", "What is it called?"))):
            return None
        which = {"grid": self.grid.id, "block": block.id}
        return send("grid-block", self.again, **which, add=name, below=side == "below")

    def remove(self) -> Flow:
        if not (block := (yield from self._block("Remove which Block?"))):
            return None
        return send("grid-block", self.again, grid=self.grid.id, block=block.id, delete=True)

    def _standing(self, start: Block, end: Block) -> str:
        if not (link := link_between(self.grid, start.id, end.id)):
            return "not joined"
        if link.shaft:
            return f"a shaft from {self.grid.blocks[link.start].name}"
        return f"joined, with {counted(link.stars, 'Star')}" if link.stars else "joined"

    def join(self) -> Flow:
        if not (start := (yield from self._block("From which Block?"))):
            return None
        others: list[tuple[Label, Block]] = [
            ([one.name, "  ", (self._standing(start, one), MUTED)], one)
            for one in self.grid.blocks.values()
            if one is not start
        ]
        end = yield from menu(f"From {start.name} to", others, self._lit(start), leave="back")
        if not end:
            return None
        ends = {"grid": self.grid.id, "block": start.id, "to": end.id}
        way = partial(send, "grid-way", self.again, **ends, stars=0, shaft="no")
        options: list[Branch] = [
            ("Joined, with no Star", way()),
            *((f"Joined, with {counted(n, 'Star')}: -{n} on a shot", way(stars=n)) for n in (1, 2)),
            (f"A shaft: only a Shift can use it, and only to {end.name}", way(shaft=True)),
            ("Not joined", way(delete=True)),
        ]
        title = f"{start.name} and {end.name}: {self._standing(start, end)}"
        return (yield from branch(title, options, self._lit(start)))
