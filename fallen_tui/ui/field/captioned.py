"""A drawing with its readouts beneath: whose turn it is, what is owed, who is engaged."""

from collections.abc import Callable, Sequence
from typing import Protocol

from attrs import define
from rich.cells import cell_len
from textual.geometry import Region

from fallen_tui.drawing.canvas import Canvas
from fallen_tui.drawing.cells import clip
from fallen_tui.model.game import Scene
from fallen_tui.ui.field.boxes import Note
from fallen_tui.ui.field.tokens import Picture
from fallen_tui.words.roles import MUTED, STRONG
from fallen_tui.words.tokens import Overlay, tokens_of

_GAP = 3
_USUAL_WIDTH = 76
_MORE = " v: more"


class Figure(Protocol):
    def heights(self) -> tuple[int, int]: ...

    def paint(self, picture: Picture, area: Region, overlay: Overlay) -> None:
        """The area starts at the picture's top left."""

    def legend(self) -> list[str]: ...


def badges(scene: Scene) -> dict[str, str]:
    return {token.id: token.badge for token in tokens_of(scene, Overlay())}


def _pack(notes: Sequence[Note], width: int) -> list[list[Note]]:
    lines: list[list[Note]] = []
    used = width
    for text, style in notes:
        if used + _GAP + cell_len(text) > width:
            lines.append([])
            used = -_GAP
        lines[-1].append((clip(text, width), style))
        used += _GAP + cell_len(text)
    return lines


@define
class Captioned:
    drawing: Figure
    notes: list[Note]  # the most pressing first
    about: Callable[[str], str]  # one line on the selected token
    pressing: bool = True  # whether the notes come before that line, when room is short

    def heights(self) -> tuple[int, int]:
        least, most = self.drawing.heights()
        lines = len(_pack(self.notes, _USUAL_WIDTH)) + 1
        return least + min(lines, max(1, 10 - least)), most + lines

    def draw(self, width: int, height: int, overlay: Overlay) -> Picture:
        lines, room = _pack(self.notes, width), height - self.drawing.heights()[0]
        cut = self.pressing and len(lines) > room
        about = [(clip(self.about(overlay.selected), width), MUTED)]
        lines = [*lines[: room - (not self.pressing)], about][:room]
        picture = Picture(Canvas(width, height))
        self.drawing.paint(picture, Region(0, 0, width, height - len(lines)), overlay)
        for region, what in picture.hits:
            if what in overlay.lit:
                picture.canvas.tint(region.x, region.y, region.width, "reverse")
        for y, line in enumerate(lines, height - len(lines)):
            x = 0
            for text, style in line:
                picture.canvas.put(x, y, text, style)
                x += cell_len(text) + _GAP
        if cut:
            picture.canvas.put(width - len(_MORE), height - 1, _MORE, STRONG)
        return picture

    def legend(self) -> list[str]:
        return [*(text for text, _ in self.notes), *self.drawing.legend()]
