"""A drawing with its readouts beneath: whose turn it is, what is owed, who is engaged."""

from collections.abc import Sequence

from rich.cells import cell_len

from fallen_tui.battlefields.shared.picture.plan import Plan
from fallen_tui.battlefields.shared.rules.open_field import OpenField
from fallen_tui.model.game import Scene
from fallen_tui.text.drawing.canvas import Canvas, Picture, Region
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.drawing.tokens import Note, Overlay
from fallen_tui.text.spans import MUTED, STRONG

_GAP = 3
_USUAL_WIDTH = 76
_MORE = " v: more"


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


def as_many_as_fit(lead: str, parts: Sequence[str], width: int) -> str:
    """List whole parts after the lead, and count those that there is no room for."""
    for count in range(len(parts), 0, -1):
        rest = [f"and {len(parts) - count} more"] if count < len(parts) else []
        if cell_len(text := f"{lead}: {', '.join([*parts[:count], *rest])}") <= width:
            return text
    return f"{lead}: {', '.join(parts)}"


class CaptionedPainter:
    def __init__(self, scene: Scene, board: OpenField) -> None:
        self.scene, self.board = scene, board

    def figure_heights(self) -> tuple[int, int]:
        """Return the fewest and the most lines for the drawing, without its notes."""
        raise NotImplementedError

    def paint(self, picture: Picture, area: Region, overlay: Overlay) -> None:
        """The area starts at the picture's top left."""
        raise NotImplementedError

    def figure_legend(self) -> list[str]:
        return []

    def notes(self) -> list[Note]:
        """The most pressing note comes first."""
        return []

    def drawing_notes(self) -> list[Note]:
        """These follow the notes, and explain marks that only a drawing in letters has."""
        return []

    def plan(self, overlay: Overlay) -> Plan:
        """Return the facts from which a page draws it. With no more than this, it is a list."""
        return Plan(notes=self.notes())

    def about(self, token: str, width: int) -> str:
        """Describe the selected token in one line."""
        return ""

    def pressing(self) -> bool:
        """Say whether the notes come before that line, when room is short."""
        return True

    def _every_note(self) -> list[Note]:
        return [*self.notes(), *self.drawing_notes()]

    def heights(self) -> tuple[int, int]:
        least, most = self.figure_heights()
        lines = len(_pack(self._every_note(), _USUAL_WIDTH)) + 1
        return least + min(lines, max(1, 10 - least)), most + lines

    def draw(self, width: int, height: int, overlay: Overlay) -> Picture:
        lines, room = _pack(self._every_note(), width), height - self.figure_heights()[0]
        cut = self.pressing() and len(lines) > room
        about = [(clip(self.about(overlay.selected, width), width), MUTED)]
        lines = [*lines[: room if self.pressing() else room - 1], about][:room]
        picture = Picture(Canvas(width, height))
        self.paint(picture, Region(0, 0, width, height - len(lines)), overlay)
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
        return [*(text for text, _ in self._every_note()), *self.figure_legend()]
