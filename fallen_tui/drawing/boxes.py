"""A named box with tokens in it."""

from collections.abc import Sequence

from fallen_tui.drawing.canvas import Picture
from fallen_tui.drawing.cells import clip
from fallen_tui.drawing.region import Region
from fallen_tui.drawing.tokens import stand
from fallen_tui.words.roles import AREA, FAINT, MUTED, STRONG
from fallen_tui.words.tokens import Overlay, Token

Note = tuple[str, str]  # text, and its style


def outline(picture: Picture, frame: Region, *, lit: bool, wall: str = "-|") -> None:
    across, down = tuple("=!" if lit else wall)
    for y in frame.lines:
        end, fill = ("+", across) if y in (frame.y, frame.bottom - 1) else (down, " ")
        style = STRONG if lit else FAINT if wall == "-|" else MUTED
        picture.canvas.put(frame.x, y, end + fill * (frame.width - 2) + end, style)


def label(picture: Picture, frame: Region, y: int, text: str, style: str) -> None:
    room = frame.width - 2
    padded = f" {text} " if len(text) + 2 <= room else clip(text, room)
    picture.canvas.put(frame.x + 1, y, padded if text else "", style)


def fill(
    picture: Picture,
    frame: Region,
    place: str,
    tokens: Sequence[Token],
    overlay: Overlay,
    notes: Sequence[Note] = (),
) -> None:
    """The tokens, and below them as many notes as there is room for."""
    picture.hits.append((frame, f"place:{place}"))
    inside = frame.shrink(1, 1, 1, 1)
    inside = inside.shrink(left=int(inside.width > 16))
    here = [token for token in tokens if token.place == place]
    columns = max(1, inside.width // 13)
    shown = notes[: max(0, inside.height + len(here) // -columns)]
    stand(picture, inside.shrink(bottom=len(shown)), here, overlay.selected)
    for y, (text, style) in enumerate(shown, inside.bottom - len(shown)):
        picture.canvas.put(inside.x, y, clip(text, inside.width), style)
    for y in inside.lines if place in overlay.lit else ():
        picture.canvas.tint(frame.x + 1, y, frame.width - 2, AREA)
