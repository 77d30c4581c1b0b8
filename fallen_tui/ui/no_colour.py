"""For NO_COLOR: the terminal's own two colours, with reverse, bold and dim for the rest.

Textual would turn each colour into a grey, and a terminal with few colours cannot tell those apart.
"""

from functools import lru_cache
from math import dist

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from fallen_tui.ui.theme import THEMES

THEME = "dark"  # the screens are drawn in this, and its colours are read back
_INKS = THEMES[THEME]
_ROUNDING = 4


def _is(colour: RichColor | None, *inks: str | None) -> bool:
    rgb = colour.get_truecolor() if colour else None
    return any(rgb and ink and dist(rgb, Color.parse(ink).rgb) < _ROUNDING for ink in inks)


@lru_cache(maxsize=512)
def _plain(style: Style) -> Style:
    if style.color is None and style.bgcolor is None:
        return Style(dim=True)  # it has been here before, and is now behind a dialog
    lit = style.bgcolor is not None and not _is(style.bgcolor, _INKS.background, _INKS.surface)
    faint = _is(style.color, _INKS.variables["muted"], _INKS.variables["line"])
    return Style(
        reverse=lit != bool(style.reverse),
        bold=style.bold or _is(style.color, _INKS.accent),
        dim=faint and not lit,
        # What is picked may lie within what is lit.
        underline=style.underline or _is(style.bgcolor, _INKS.accent),
        italic=style.italic,
        strike=style.strike,
    )


class NoColour(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _plain(style), code) for text, style, code in segments]
