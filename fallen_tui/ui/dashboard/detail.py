"""The selection, spelt out in words under the lists."""

from collections.abc import Callable, Sequence

from textual.content import Content

from fallen_tui.model.game import View
from fallen_tui.play.words.fight.notes import facts_of
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.spans import BOLD, MUTED, STRONG
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import Showable, as_content, joined, spread


class DetailPanel(Panel, can_focus=False):
    FRAMED_FROM = 9  # taller than it ever is

    def __init__(self, selection: Callable[[], tuple[str, bool]]) -> None:
        """`selection` gives its id, and whether Enter would act on it."""
        super().__init__()
        self._selection = selection

    def picture(self, view: View, width: int, height: int) -> Sequence[Content]:
        token, at_cursor = self._selection()
        facts = facts_of(view, token)
        if not facts:
            return [
                as_content(("Enter lists what can be done. ← → go from panel to panel.", MUTED))
            ]
        name = clip(view.name_of(token), width // 2), BOLD
        pieces: list[Showable] = [[name, "  ", facts[0]], *facts[1:]]
        hint = as_content(("Enter", STRONG), (" actions", MUTED))
        lines, left_out = _filled(pieces, [width] * max(1, height))
        if left_out:
            shows_all = ("Enter", STRONG), (" shows all", MUTED)
            hint = as_content(*shows_all) if at_cursor else as_content(("and more", MUTED))
            lines, _ = _filled(pieces, [width] * (height - 1) + [width - hint.cell_length - 2])
        fits = lines[-1].cell_length + hint.cell_length + 2 <= width
        if left_out or (at_cursor and fits):
            lines[-1] = spread(lines[-1], hint, width)
        return lines


def _filled(pieces: Sequence[Showable], widths: Sequence[int]) -> tuple[list[Content], bool]:
    """Put each piece on the first line with room, and say whether any found none."""
    lines, left_out = [as_content() for _ in widths], False
    for piece in pieces:
        for index, width in enumerate(widths):
            if (longer := joined([lines[index], piece], " · ")).cell_length <= width:
                lines[index] = longer
                break
        else:
            left_out = True
    return lines, left_out
