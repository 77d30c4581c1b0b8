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
_GROUNDS = _INKS.background, _INKS.surface, _INKS.variables["area"]  # an area has its marks too
_ROUNDING = 4


def _is(colour: RichColor | None, *inks: str | None) -> bool:
    rgb = colour.get_truecolor() if colour else None
    return any(rgb and ink and dist(rgb, Color.parse(ink).rgb) < _ROUNDING for ink in inks)


@lru_cache(maxsize=512)
def _plain(style: Style) -> Style:
    lit = style.bgcolor is not None and not _is(style.bgcolor, *_GROUNDS)
    faint = _is(style.color, _INKS.variables["muted"], _INKS.variables["line"])
    return Style(
        reverse=lit != bool(style.reverse),
        bold=style.bold or _is(style.color, _INKS.accent),
        dim=faint and not lit,
        underline=style.underline,
        italic=style.italic,
        strike=style.strike,
    )


class NoColour(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _plain(style), code) for text, style, code in segments]


class Backdrop(LineFilter):
    """The screen behind a dialog should show no second cursor."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, Style(dim=True), code) for text, _, code in segments]


FILTER, BACKDROP = NoColour(), Backdrop()
