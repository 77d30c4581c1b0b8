"""The picture of a grid: where its Blocks go, and who stands in them."""

from itertools import accumulate, product

from attrs import define
from rich.cells import cell_len

from fallen_tui.model.game import Scene
from fallen_tui.model.grid import Block, Grid, Link
from fallen_tui.play.words.tokens import block_facts, tokens_of
from fallen_tui.rules.grid import GridField
from fallen_tui.text.drawing.canvas import Canvas, Picture, Region
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.drawing.tokens import Overlay, lines_wanted, stand
from fallen_tui.text.spans import AREA, BAD, FAINT, MUTED, STRONG, WARY


def rows_used(grid: Grid) -> list[bool]:
    """Say for each row of the lattice whether a Block starts there, and so needs room."""
    blocks = grid.blocks.values()
    count = max(block.row + block.height for block in blocks)
    return [any(block.row == row for block in blocks) for row in range(count)]


def remote_links(grid: Grid) -> list[Link]:
    """Return the links between Blocks that do not touch, which need words."""

    def box(key: str) -> Region:
        block = grid.blocks[key]
        return Region(2 * block.column, 2 * block.row, 2 * block.width + 1, 2 * block.height + 1)

    return [ln for ln in grid.links if box(ln.start).intersection(box(ln.end)).area < 2]


def lay_out(grid: Grid, width: int, height: int) -> dict[str, Region]:
    """Return each Block's frame. Neighbours share a wall."""
    blocks = grid.blocks.values()
    columns, rows = max(block.column + block.width for block in blocks), rows_used(grid)
    # The Target holds the most and the longest names, so its column is the widest.
    weights = [
        3 if any(b.target and b.column == c and b.width == 1 for b in blocks) else 2
        for c in range(columns)
    ]
    xs = [(width - 1) * part // sum(weights) for part in accumulate([0, *weights])]
    pitches = [2 if used else 1 for used in rows]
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


_BACKDROPS = {"rubble": ". ,  %  .:  ' #.  , . ;  %. ", "ground": "  _.._            .__        "}


@define
class GridPainter:
    scene: Scene
    board: GridField

    @property
    def blocks(self) -> list[Block]:
        return list(self.board.grid.blocks.values())

    def heights(self) -> tuple[int, int]:
        rows, tokens = rows_used(self.board.grid), tokens_of(self.scene, Overlay())
        least = len(rows) + rows.count(True) + (2 if remote_links(self.board.grid) else 1)
        if len(rows) > 1:
            return least, least + len(rows) + (sum(rows) if len(rows) < 5 else 0)
        crowd = max(lines_wanted([t for t in tokens if t.place == b.id]) for b in self.blocks)
        return least + 1, 2 + max(4, min(8, crowd))

    def draw(self, width: int, height: int, overlay: Overlay) -> Picture:
        remote = remote_links(self.board.grid)
        picture = Picture(Canvas(width, height))
        canvas = picture.canvas
        frames = lay_out(self.board.grid, width, height - 1 if remote else height)
        self._backdrop(canvas, frames)
        for block in sorted(self.blocks, key=lambda block: (block.id in overlay.lit, block.solid)):
            self._walls(canvas, frames[block.id], block, lit=block.id in overlay.lit)
        for frame in frames.values():
            for x, y in product((frame.x, frame.right - 1), (frame.y, frame.bottom - 1)):
                canvas.put(x, y, "#" if canvas.at(x, y) == "#" else "+", MUTED)
        self._outline(canvas, frames)
        gates = [self._way(canvas, link, frames) for link in self.board.grid.links]
        tokens = tokens_of(self.scene, overlay)
        for block in self.blocks:
            frame = frames[block.id]
            corner = Region(frame.right - 5, frame.y, 4, 1)
            taken = sum(corner.intersection(gate).area for gate in set(gates) if gate)
            self._label(canvas, block, frames, frame.width - 2 - taken, lit=block.id in overlay.lit)
            picture.hits.append((frame, f"place:{block.id}"))
        for block in self.blocks:
            inside = frames[block.id].shrink(1, 1, 1, 1)
            here = [token for token in tokens if token.place == block.id]
            stand(
                picture, inside.shrink(left=1 if inside.width > 14 else 0), here, overlay.selected
            )
            for y in inside.lines if block.id in overlay.lit else ():
                canvas.tint(inside.x, y, inside.width, AREA)
        if remote:
            canvas.put(0, height - 1, clip(self._unseen_ways(), width), MUTED)
        return picture

    def _unseen_ways(self) -> str:
        names, grid = self.board.places(), self.board.grid
        shafts = [f"{names[ln.start]} to {names[ln.end]}" for ln in grid.links if ln.shaft]
        others = [
            f"{names[ln.start]} and {names[ln.end]}{'*' * ln.stars}"
            for ln in remote_links(self.board.grid)
            if not ln.shaft
        ]
        ways = {"v Shafts": shafts, "Joined": others}
        return "  ".join(f"{kind}: {', '.join(each)}" for kind, each in ways.items() if each)

    def _backdrop(self, canvas: Canvas, frames: dict[str, Region]) -> None:
        kind, bottom = self.board.grid.backdrop, max(frame.bottom for frame in frames.values())
        pattern = _BACKDROPS.get(kind, " ")
        for y in range(bottom):
            canvas.put(0, y, (pattern * canvas.width)[y * 11 % len(pattern) :], FAINT)

    def _outline(self, canvas: Canvas, frames: dict[str, Region]) -> None:
        """What stands on the ground has a roof, and earth beneath it."""
        if self.board.grid.backdrop == "ground":
            top = min(frame.y for frame in frames.values())
            bottom = max(frame.bottom for frame in frames.values()) - 1
            for x in range(canvas.width):
                for y, mark in ((top, "^"), (bottom, "/")):
                    if canvas.at(x, y) == "-":
                        canvas.put(x, y, mark, MUTED)

    def _walls(self, canvas: Canvas, frame: Region, block: Block, *, lit: bool) -> None:
        across, down = "##" if block.solid else "=!" if lit else "-|"
        style = STRONG if lit else MUTED if block.solid else FAINT
        for y in frame.lines:
            edge = y in (frame.y, frame.bottom - 1)
            line = across * frame.width if edge else down + " " * (frame.width - 2) + down
            canvas.put(frame.x, y, line, style)

    def _is_open(self, link: Link) -> bool:
        """Say whether the whole side can be crossed, and not just a doorway."""
        ends = [self.board.grid.blocks[key] for key in (link.start, link.end)]
        if any(block.solid for block in ends):
            return False
        outdoors = self.board.grid.backdrop == "rubble"
        full_height = all(block.height == len(rows_used(self.board.grid)) for block in ends)
        return outdoors or full_height or any(block.target for block in ends)

    def _way(self, canvas: Canvas, link: Link, frames: dict[str, Region]) -> Region | None:
        """Draw the link, and return its gate if that lies in a wall where a name may go."""
        start, end = frames[link.start], frames[link.end]
        shared = start.intersection(end)
        mark, style = (
            ("v", BAD) if link.shaft else ("*", f"bold {WARY}") if link.stars else (":", MUTED)
        )
        if shared.width == 1 and shared.height > 2:
            wall = range(shared.y + 1, shared.bottom - 1)
            door = wall[len(wall) // 2 :][:1]
            for y in wall if link.stars or self._is_open(link) else door:
                canvas.put(shared.x, y, mark, style)
        elif shared.height == 1 and shared.width > 4:
            size = 2 if shared.width < 20 else 4
            canvas.put(shared.right - 1 - size, shared.y, mark.replace(":", ".") * size, style)
            return Region(shared.right - 1 - size, shared.y, size, 1)
        elif link.shaft and end.y > start.bottom:
            # The shaft runs down an outside wall, if the two Blocks have one in line.
            between = [f for f in frames.values() if start.bottom - 1 <= f.y < end.y]
            for x in (start.x, start.right - 1):
                walls = sum(f.x <= x < f.right for f in between)
                if end.x <= x < end.right and walls <= len({f.y for f in between}):
                    for y in range(start.bottom - 2, end.y + 1):
                        canvas.put(x, y, mark, style)
                    return None
        return None

    def _label(
        self, canvas: Canvas, block: Block, frames: dict[str, Region], room: int, *, lit: bool
    ) -> None:
        frame, stars = frames[block.id], self.board.stars_to_target(block.id)
        penalty = f"-{stars}" if stars else ""
        detail = f"{block.distance} {penalty if block.sight else 'no sight'}".strip()
        short = penalty if block.sight else "~"
        below = Region(frame.x + 1, frame.bottom - 1, frame.width - 2, 2)
        open_below = not any(
            other.y == below.y and other.intersection(below).area for other in frames.values()
        )
        name = clip(block.name.upper(), room)
        name = f" {name} " if len(name) + 2 <= room else name
        canvas.put(frame.x + 1, frame.y, name, STRONG if lit else "bold")
        if detail and open_below:
            forms = [f" {', '.join(block_facts(self.board, block))} ", f" {detail} ", detail, short]
            text = next((one for one in forms if one and cell_len(one) <= frame.width - 2), "")
            canvas.put(frame.x + 1, frame.bottom - 1, text or clip(detail, frame.width - 2), MUTED)
        elif detail:
            fitting = [text for text in (f"{detail} ", short) if len(name) + len(text) <= room]
            canvas.put(frame.x + 1 + len(name), frame.y, next(iter(fitting), ""), MUTED)

    def legend(self) -> list[str]:
        notes = [f"{block.name}: {block.note}" for block in self.blocks if block.note]
        marks = (
            "A dotted wall can be crossed; * is a Star, v a shaft, and ~ marks no line of sight. "
            "Each Block gives its distance from the foes, and any penalty on a shot from it."
        )
        return [f"{self.board.grid.note} ({self.board.grid.origin})", *notes, marks]
