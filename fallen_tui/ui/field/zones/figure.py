"""One drawing for every map of zones: boxes on a lattice, joined by lines."""

from attrs import define
from textual.geometry import Region

from fallen_tui.drawing.canvas import Canvas
from fallen_tui.drawing.cells import clip
from fallen_tui.model.game import GM
from fallen_tui.model.zones import Link
from fallen_tui.rules.zones.chart import ChartField
from fallen_tui.ui.field import boxes
from fallen_tui.ui.field.tokens import Picture
from fallen_tui.ui.field.zones import marks
from fallen_tui.ui.field.zones.layout import Layout, lay_out, touching
from fallen_tui.words.roles import MUTED, STRONG
from fallen_tui.words.tokens import Overlay

_SHORTEST, _TALLEST, _WIDEST = 3, 6, 32  # of a box


@define
class ZoneFigure:
    board: ChartField

    def _layout(self) -> Layout:
        order, links = list(self.board.chart.zones), self.board.chart.links
        ends = (sorted((order.index(link.start), order.index(link.end))) for link in links)
        return lay_out(len(order), tuple(sorted({(one, other) for one, other in ends})))

    def _remote(self) -> list[Link]:
        """Links between zones that could not be put side by side, which need words."""
        spots = dict(zip(self.board.chart.zones, self._layout().spots, strict=True))
        return [ln for ln in self.board.chart.links if not touching(spots[ln.start], spots[ln.end])]

    def heights(self) -> tuple[int, int]:
        if not self.board.chart.zones:
            return 1, 3
        rows, extra = self._layout().rows, bool(self._remote()) - 1
        return rows * (_SHORTEST + 1) + extra, rows * (_TALLEST + 1) + extra

    def _frames(self, width: int, height: int) -> dict[str, Region]:
        layout = self._layout()
        gutter = 7 if width >= 19 * layout.columns else 5 if width >= 14 * layout.columns else 3
        wide = min(_WIDEST, (width + gutter) // layout.columns - gutter)
        tall = min(_TALLEST, (height + 1) // layout.rows - 1)
        left = (width + gutter - layout.columns * (wide + gutter)) // 2
        return {
            zone: Region(left + x * (wide + gutter), y * (tall + 1), wide, tall)
            for zone, (x, y) in zip(self.board.chart.zones, layout.spots, strict=True)
        }

    def paint(self, picture: Picture, area: Region, overlay: Overlay) -> None:
        board, canvas = self.board, picture.canvas
        if not board.chart.zones:
            advice = " Press k, then z, to add one." * (board.scene.seat == GM)
            canvas.put(0, 0, f"The map has no zones yet.{advice}", MUTED)
            return
        remote = self._remote()
        frames = self._frames(area.width, area.height - bool(remote))
        for link in board.chart.links:
            if link not in remote:
                self._join(canvas, link, frames, lit=_on_the_way(link, list(overlay.lit)))
        tokens = marks.flagged(board, overlay)
        for zone in board.chart.zones.values():
            frame, lit = frames[zone.id], zone.id in overlay.lit
            boxes.outline(picture, frame, lit=lit, wall=marks.WALLS[zone.cover])
            boxes.label(picture, frame, frame.y, zone.name.upper(), STRONG if lit else "bold")
            boxes.label(picture, frame, frame.bottom - 1, *marks.footer(zone, frame.width - 2))
            boxes.fill(picture, frame, zone.id, tokens, overlay, marks.inscriptions(zone))
        if remote:
            also = f"Also linked: {', '.join(map(self._in_words, remote))}"
            canvas.put(0, area.bottom - 1, clip(also, area.width), MUTED)

    def _in_words(self, link: Link) -> str:
        names, (mark, _) = self.board.places(), marks.link_mark(self.board, link, link.start)
        return f"{names[link.start]} -{mark}- {names[link.end]}"

    def _join(self, canvas: Canvas, link: Link, frames: dict[str, Region], *, lit: bool) -> None:
        ends = sorted((link.start, link.end), key=lambda zone: frames[zone].offset)
        first, second = (frames[zone] for zone in ends)
        mark, style = marks.link_mark(self.board, link, ends[0])
        dash, bar, style = ("=", "!", STRONG) if lit else ("-", "|", style)
        gutter = second.x - first.right
        if first.y == second.y:
            text = mark[:gutter].center(gutter, dash)
            canvas.put(first.right, first.y + (first.height - 1) // 2, text, style)
        elif first.x == second.x:
            x = first.x + first.width // 2 - 1
            canvas.put(x, first.bottom, f"{bar}{mark[:6]}", style)
        else:
            _slant(canvas, first, second, dash, (mark[:6], style))

    def legend(self) -> list[str]:
        board = self.board
        if not board.chart.zones:
            return ["The map has no zones yet."]
        zones = (marks.zone_text(board, zone) for zone in board.chart.zones.values())
        remote = (f"Also linked: {self._in_words(link)}" for link in self._remote())
        return [*zones, *remote, marks.key(board)]


def _on_the_way(link: Link, way: list[str]) -> bool:
    ends = link.start, link.end
    return all(end in way for end in ends) and abs(way.index(ends[0]) - way.index(ends[1])) == 1


def _slant(canvas: Canvas, left: Region, right: Region, dash: str, mark: boxes.Note) -> None:
    """From a corner of one box, through the gap between the rows, to a corner of the other."""
    (text, style), arm = mark, dash * ((right.x - left.right) // 2 - 1)
    middle, y = left.right + len(arm) + 1, min(left.bottom, right.bottom)
    falling = left.y < right.y
    canvas.put(left.right, y - 1 if falling else y + 1, arm + ("." if falling else "'"), style)
    canvas.put(middle + 1, y + 1 if falling else y - 1, ("'" if falling else ".") + arm, style)
    crossed = canvas.at(middle, y) in ("/", "\\")
    canvas.put(middle, y, "X" if crossed else "\\" if falling else "/", style)
    # Each label sits under its line's upper arm, so that crossing lines keep theirs apart.
    canvas.put(middle - len(text) if falling else middle + 1, y, text, style)
