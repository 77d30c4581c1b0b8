"""Copying grids, and changing their Blocks and the ways between them."""

from copy import deepcopy
from typing import Annotated

from fallen_tui.engine.arguments import (
    Candidate,
    Given,
    any_name,
    assign,
    candidates,
    flag,
    number,
    one_of,
    ranked,
    text,
)
from fallen_tui.engine.verb import Access, Values, attributes, values_of, verb
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.grid import Block, Grid, Link
from fallen_tui.model.terms import Origin
from fallen_tui.model.text import counted, fresh_id, listed, same_name
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Name
from fallen_tui.rules.battlefield import field_names
from fallen_tui.rules.grid_edits import (
    add_block,
    change_block_id,
    link_between,
    reachable,
    remove_block,
)
from fallen_tui.rules.sight import id_betrays_nothing
from fallen_tui.text.edits import changed


def _grids(scene: Scene, _: Given) -> list[Candidate]:
    return ranked(candidates(scene.content.grids, "note"))


def _blocks(_: Scene, given: Given) -> list[Candidate]:
    blocks = given["grid"].blocks.values() if "grid" in given else ()
    return [Candidate(block.id, block.name, block.id) for block in blocks]


AGrid = Annotated[Grid, one_of("GRID", "grid", _grids)]
ABlock = Annotated[str, one_of("BLOCK", "Block", _blocks)]
Note = Annotated[str, text("a line about it, which players can read")]
Delete = Annotated[bool, flag("take it away")]
_grid_values = attributes("name", "note")
_block_values = attributes("name", "distance", "note", "sight", "solid")


def _own(play: Play, grid: Grid) -> Grid:
    """Return the table's copy of the grid, which takes the place of a built-in one."""
    play.keep_entry("grids", own := deepcopy(grid))
    return own


def _check_is_a_copy(play: Play, grid: Grid, loss: str) -> None:
    if grid.id in play.built_in.grids:
        raise Refusal(f"Only a copy of {grid.name} can {loss}: ready-made encounters rely on it.")


def _users(play: Play, grid: Grid) -> list[Encounter]:
    return [one for one in play.game.encounters.values() if one.field == grid.id]


def _unused(play: Play, name: str, own_id: str = "") -> str:
    if any(same_name(name, one) for key, one in field_names(play).items() if key != own_id):
        raise Refusal(f"There is a battlefield called {name} already.")
    return name


def _changed(play: Play, grid: Grid, news: str) -> None:
    """The players hear of a change only while they are fighting on that grid."""
    seen = any(one.id == play.game.campaign.encounter for one in _users(play, grid))
    play.say(f"{grid.name}: {news}.", public=None if seen else "")
    within = reachable(grid, grid.start)
    if cut_off := [block.name for block in grid.blocks.values() if block.id not in within]:
        play.warn(f"No way leads from where the team starts to {listed(cut_off)}.")


@verb("grid standard copy=Canal", Access.GM, edits=values_of("grid", _grid_values))
def grid(
    play: Play,
    grid: AGrid,
    *,
    copy: Annotated[str, any_name("a name for the copy")] = "",
    name: Name = "",
    note: Note | None = None,
    delete: Delete = False,
) -> None:
    """Copy a grid for this table, rename or describe one, or delete a copy."""
    if copy:
        own = deepcopy(grid)
        own.name, own.origin = _unused(play, copy), Origin.HOUSE
        own.id = fresh_id(copy, field_names(play), "grid")
        assign(own, note=note)
        play.homebrew().grids[own.id] = own
        play.say(f"{own.name} is a new grid at this table, copied from {grid.name}.", public="")
    elif delete:
        _check_is_a_copy(play, grid, "be deleted")
        if users := [one.name for one in _users(play, grid)]:
            raise Refusal(f"{grid.name} is the battlefield of {listed(users)}. Change that first.")
        for homebrew in play.game.homebrew.values():
            homebrew.grids.pop(grid.id, None)
        play.say(f"The grid {grid.name} is deleted.", public="")
    else:
        own = _own(play, grid)
        before = _grid_values(own)
        assign(own, name=_unused(play, name, own.id) if name else None, note=note)
        _changed(play, own, f"the grid {changed(before, _grid_values(own))}")


def _block_now(_: Scene, given: Given) -> Values:
    editing = "block" in given and not given.get("add")
    return _block_values(given["grid"].blocks[given["block"]]) if editing else {}


@verb("grid-block canal far add=Rooftop", Access.GM, edits=_block_now)
def grid_block(
    play: Play,
    grid: AGrid,
    block: ABlock,
    *,
    name: Name = "",
    distance: Annotated[str, text("how far it is from the Target, such as <10m")] | None = None,
    note: Note | None = None,
    sight: Annotated[bool, flag("the Target can be shot from here")] | None = None,
    solid: Annotated[bool, flag("it is drawn with heavy walls")] | None = None,
    start: Annotated[bool, flag("the team starts here")] = False,
    add: Annotated[str, any_name("a new Block, to the right of this one")] = "",
    below: Annotated[bool, flag("the new Block goes below")] = False,
    delete: Delete = False,
) -> None:
    """Change or remove a Block of a grid, or add one next to it."""
    own = _own(play, grid)
    one = own.blocks[block]
    if delete:
        if grid.id in play.built_in.grids and block in play.built_in.grids[grid.id].blocks:
            _check_is_a_copy(play, grid, f"lose {one.name}")
        heir = remove_block(own, one)
        for fight in _users(play, own):
            fight.positions |= {token: heir for token, at in fight.positions.items() if at == block}
        _changed(play, own, f"{one.name} is gone, and anyone there is in {own.blocks[heir].name}")
        return
    before = {**_block_values(one), "start": own.start == one.id}
    if add:
        one = add_block(own, one, add, below=below)
    assign(one, name=name or None, distance=distance, note=note, sight=sight, solid=solid)
    if sum(same_name(one.name, other.name) for other in own.blocks.values()) > 1:
        play.warn(f"Two Blocks are now called {one.name}.")
    if start:
        own.start = one.id
    after = {**_block_values(one), "start": own.start == one.id}
    news = "is added" if add else changed(before, after)
    _changed(play, own, f"{one.name} {news}")
    if name:
        _forget_old_name(play, own, one)


def _forget_old_name(play: Play, grid: Grid, block: Block) -> None:
    """Players get a Block's id, which must not keep a name that they never knew."""
    fights = _users(play, grid)
    seen = any(
        one.ended or one.set_aside or one.id == play.game.campaign.encounter for one in fights
    )
    ready_made = any(block.id in one.blocks for one in play.built_in.grids.values())
    if seen or ready_made or id_betrays_nothing(block.id, block.name):
        return
    old, key = block.id, fresh_id(block.name, grid.blocks, "block")
    change_block_id(grid, block, key)
    fights += (one for file in play.game.homebrew.values() for one in file.encounters.values())
    for fight in (one for one in fights if one.field == grid.id):
        fight.positions |= {token: key for token, at in fight.positions.items() if at == old}
        for foe in fight.left_out.values():
            if foe.tuning and foe.tuning.place == old:
                foe.tuning.place = key


def _way_now(_: Scene, given: Given) -> Values:
    named = {"block", "to"} <= given.keys()
    way = link_between(given["grid"], given["block"], given["to"]) if named else None
    return {"stars": way.stars, "shaft": way.shaft} if way else {}


@verb("grid-way canal close detached stars=1", Access.GM, edits=_way_now)
def grid_way(
    play: Play,
    grid: AGrid,
    block: ABlock,
    to: ABlock,
    *,
    stars: Annotated[int, number(0, 9, "Stars between them")] | None = None,
    shaft: Annotated[bool, flag("it runs one way, for a Shift alone")] | None = None,
    delete: Delete = False,
) -> None:
    """Join two Blocks of a grid, or part them."""
    own = _own(play, grid)
    if block == to:
        raise Refusal("A way needs two different Blocks.")
    pair = f"{own.blocks[block].name} and {own.blocks[to].name}"
    old = link_between(own, block, to)
    before = _how_joined(old)
    if old and not delete:
        assign(old, stars=stars, shaft=shaft, **({"start": block, "end": to} if shaft else {}))
    elif not delete:
        own.links.append(Link(start=block, end=to, stars=stars or 0, shaft=bool(shaft)))
    while delete and (old := link_between(own, block, to)):
        own.links.remove(old)
    after = _how_joined(link_between(own, block, to))
    _changed(play, own, f"{pair} are {after}; they were {before}")


def _how_joined(way: Link | None) -> str:
    if way is None:
        return "not joined"
    return "joined by a shaft" if way.shaft else f"joined, with {counted(way.stars, 'Star')}"
