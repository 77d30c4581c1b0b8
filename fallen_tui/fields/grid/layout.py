"""Where a grid's Blocks go, in a picture of a given size."""

from itertools import accumulate

from fallen_tui.drawing.region import Region
from fallen_tui.model.grid import Grid, Link


def rows_used(grid: Grid) -> list[bool]:
    """For each row of the lattice, whether a Block starts there and so needs room."""
    blocks = grid.blocks.values()
    count = max(block.row + block.height for block in blocks)
    return [any(block.row == row for block in blocks) for row in range(count)]


def remote_links(grid: Grid) -> list[Link]:
    """Links between Blocks that do not touch, which need words."""

    def box(key: str) -> Region:
        block = grid.blocks[key]
        return Region(2 * block.column, 2 * block.row, 2 * block.width + 1, 2 * block.height + 1)

    return [ln for ln in grid.links if box(ln.start).intersection(box(ln.end)).area < 2]


def lay_out(grid: Grid, width: int, height: int) -> dict[str, Region]:
    """Each Block's frame. Neighbours share a wall."""
    blocks = grid.blocks.values()
    columns, rows = max(block.column + block.width for block in blocks), rows_used(grid)
    # The Target holds the most and the longest names, so its column is the widest.
    weights = [
        3 if any(b.target and b.column == c and b.width == 1 for b in blocks) else 2
        for c in range(columns)
    ]
    xs = [(width - 1) * part // sum(weights) for part in accumulate([0, *weights])]
    pitches = [1 + used for used in rows]
    order = sorted(range(len(rows)), key=rows.__getitem__)
    for extra in range(max(0, height - 1 - sum(pitches))):
        turn = order if extra < len(rows) else [row for row in order if rows[row]]
        pitches[turn[extra % len(turn)]] += 1
    ys = list(accumulate([0, *pitches]))
    return {
        b.id: Region.from_corners(
            xs[b.column], ys[b.row], xs[b.column + b.width] + 1, ys[b.row + b.height] + 1
        )
        for b in blocks
    }
