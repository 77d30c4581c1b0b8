"""The running encounter's battlefield, as a picture or in words."""

from typing import Protocol

from attrs import define

from fallen_tui.model.game import GM, Scene
from fallen_tui.model.sections import load
from fallen_tui.play.words.tokens import GM_LEGEND, LEGEND, sides, tokens_of
from fallen_tui.rules.battlefield import battlefield, field_kind
from fallen_tui.text.drawing.canvas import Canvas, Picture, Region
from fallen_tui.text.drawing.tokens import Overlay, Token, stand
from fallen_tui.text.spans import BOLD, GUTTER, MUTED, RichText, spaced


class Painter(Protocol):
    def heights(self) -> tuple[int, int]:
        """Return the fewest lines that it can be drawn in, and the most that are of use."""

    def draw(self, width: int, height: int, overlay: Overlay) -> Picture: ...

    def legend(self) -> list[str]:
        """Return sentences on how to read it."""


@define
class NoFieldPainter:
    """With no places to draw, this draws the team facing the rest."""

    scene: Scene

    def heights(self) -> tuple[int, int]:
        return 2, 5

    def draw(self, width: int, height: int, overlay: Overlay) -> Picture:
        picture, half = Picture(Canvas(width, height)), width // 2
        team, rest = sides(self.scene, overlay)
        stand(picture, Region(0, 0, half - 1, height), team, overlay.selected)
        stand(picture, Region(half, 0, half, height), rest, overlay.selected)
        return picture

    def legend(self) -> list[str]:
        return ["Nobody has a place here. The GM says who can reach whom."]


def painter_for(scene: Scene) -> Painter:
    kind = field_kind(scene, scene.encounter)
    return load(kind.painter)(scene, battlefield(scene)) if kind else NoFieldPainter(scene)


def legend(scene: Scene) -> list[str]:
    return [*painter_for(scene).legend(), LEGEND + (f" {GM_LEGEND}" if scene.seat == GM else "")]


def _in_full(token: Token) -> RichText:
    notes = ", ".join(filter(None, [token.note, token.flag]))
    return [(token.badge, token.style), f" {token.name}", (notes and f" ({notes})", MUTED)]


def roster(scene: Scene, overlay: Overlay) -> list[RichText]:
    """Return who is where, a line for each place."""
    tokens, lines = tokens_of(scene, overlay), list[RichText]()
    for place, name in (*battlefield(scene).places().items(), (None, "Off the board")):
        here = [token for token in tokens if token.place == place]
        if names := list(map(_in_full, here)):
            lines.append([(name, BOLD), ("  ", GUTTER), spaced(names, ", ")])
    return lines
