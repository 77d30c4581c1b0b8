"""The city's skyline, over the game's name."""

from collections.abc import Sequence

from textual.content import Content

from fallen_tui.ui.text import ink
from fallen_tui.ui.widgets.drawing import Drawing
from fallen_tui.words.roles import FAINT, STRONG

_SKYLINE = (
    "    ▂       ▖            ▗▖        ▂▂            ▖     ",
    " ▗▖ █▌  ▄▄ ▐█▖   ▂   ▄▖  ██▖  ▗▄   ██▌ ▗▖   ▄▄  ▐█  ▂  ",
    "▄██▄██▖▟██▄███▄▗▟█▙▄▟██▄▄███▄▟███▄▟███▄██▙▄▟██▙▄██▙▄█▙▄",
)


class Banner(Drawing):
    def draw(self, width: int, height: int) -> Sequence[Content]:
        city = [ink(((row * (width // len(row) + 1))[:width], FAINT)) for row in _SKYLINE]
        return [*city, ink(("F A L L E N   C I T I E S".center(width), STRONG))][-height:]
