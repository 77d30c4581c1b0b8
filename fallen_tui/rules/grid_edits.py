"""Adding and removing a grid's Blocks, so that its drawing, ways and blasts stay whole."""

from fallen_tui.model.errors import Refusal
from fallen_tui.model.grid import Block, Grid, Link
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import fresh_id

_SIDE = 12  # The lattice has this many cells each way.
_Axis = tuple[str, str]  # An axis names a Block's first cell along it, and its size.
_ACROSS, _DOWN = ("column", "width"), ("row", "height")


def link_between(grid: Grid, one: str, other: str) -> Link | None:
    return next((link for link in grid.links if {link.start, link.end} == {one, other}), None)


def _cells(block: Block, axis: _Axis) -> range:
    first, size = (getattr(block, name) for name in axis)
    return range(first, first + size)


def _stretch(block: Block, axis: _Axis, *, move: int = 0, grow: int = 0) -> None:
    cells = _cells(block, axis)
    if cells.stop + move + grow > _SIDE:
        raise Refusal(f"A grid is at most {_SIDE} Blocks across and {_SIDE} down.")
    setattr(block, axis[0], cells.start + move)
    setattr(block, axis[1], len(cells) + grow)


def add_block(grid: Grid, beside: Block, name: str, *, below: bool) -> Block:
    """Join a new Block to its neighbour. Whatever was there moves on, and is reached by it."""
    along, athwart = (_DOWN, _ACROSS) if below else (_ACROSS, _DOWN)
    blocks, edge = list(grid.blocks.values()), _cells(beside, along).stop

    def next_after(block: Block) -> list[Block]:
        in_line = set(_cells(block, athwart))
        following = (one for one in blocks if _cells(one, along).start == edge)
        return [one for one in following if in_line & set(_cells(one, athwart))]

    new = Block(id=fresh_id(name, grid.blocks, "block"), name=name, column=beside.column)
    new.row, new.width, new.height = beside.row, beside.width, beside.height
    size = len(_cells(new, along))
    _stretch(new, along, move=size, grow=1 - size)
    if pushed := {one.id for one in next_after(beside)}:
        touching = [b for b in blocks if _cells(b, along).stop == edge and next_after(b)]
        for block in blocks:
            if _cells(block, along).start >= edge:
                _stretch(block, along, move=1)
            elif block is not beside and (edge in _cells(block, along) or block in touching):
                _stretch(block, along, grow=1)
    grid.blocks[new.id] = new
    order = list(grid.blocks)[:-1]
    order.insert(order.index(beside.id) + 1, new.id)
    grid.blocks = {key: grid.blocks[key] for key in order}
    for other in pushed:
        if (link := link_between(grid, beside.id, other)) and not link.shaft:
            link.start, link.end = new.id, other
    grid.links.append(Link(start=beside.id, end=new.id))
    for area in (area for areas in grid.blasts.values() for area in areas):
        if beside.id in area and pushed & set(area):
            area.append(new.id)
    if not any(new.id in area for area in grid.blasts.get(Blast.AOE, [])):
        grid.blasts.setdefault(Blast.AOE, []).append([beside.id, new.id])
    return new


def change_block_id(grid: Grid, block: Block, key: str) -> None:
    def renamed(one: str) -> str:
        return key if one == block.id else one

    grid.start = renamed(grid.start)
    grid.blocks = {renamed(old): one for old, one in grid.blocks.items()}
    for link in grid.links:
        link.start, link.end = renamed(link.start), renamed(link.end)
    for areas in grid.blasts.values():
        areas[:] = [list(map(renamed, area)) for area in areas]
    block.id = key


def remove_block(grid: Grid, block: Block) -> str:
    """Join its neighbours up, with its Stars, and return the Block that takes its place."""
    rest = [one for one in grid.blocks.values() if one is not block]
    if not any(one.target for one in rest):
        raise Refusal(f"{block.name} has to stay, for the foes to stand in.")
    own = [link for link in grid.links if block.id in (link.start, link.end)]
    stars = {ln.end if ln.start == block.id else ln.start: ln.stars for ln in own if not ln.shaft}
    grid.links = [link for link in grid.links if link not in own]
    del grid.blocks[block.id]
    near = [one for one in rest if one.id in stars]
    for one in near[1:]:
        if one.id not in reachable(grid, near[0].id):
            both = min(9, stars[near[0].id] + stars[one.id])
            grid.links.append(Link(start=near[0].id, end=one.id, stars=both))
    for size, areas in grid.blasts.items():
        left = ([key for key in area if key != block.id] for area in areas)
        grid.blasts[size] = [area for area in left if len(area) > 1]
    for axis in (_ACROSS, _DOWN):
        for line in reversed(_cells(block, axis)):
            if not any(_cells(one, axis).start == line for one in rest):
                for one in rest:
                    cells = _cells(one, axis)
                    if cells.start > line:
                        _stretch(one, axis, move=-1)
                    elif line in cells:
                        _stretch(one, axis, grow=-1)
    heir = min([*near, *rest], key=lambda one: one.target != block.target).id
    grid.start = heir if grid.start == block.id else grid.start
    return heir


def reachable(grid: Grid, start: str) -> set[str]:
    found, ways = {start}, [{link.start, link.end} for link in grid.links if not link.shaft]
    while more := {key for ends in ways if ends & found for key in ends} - found:
        found |= more
    return found
