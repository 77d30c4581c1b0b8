"""Which renderer draws the running encounter's battlefield."""

from typing import Protocol

from attrs import define
from textual.content import Content
from textual.geometry import Region

from fallen_tui.drawing.canvas import Canvas
from fallen_tui.model.game import Scene
from fallen_tui.rules.battlefield import battlefield, other_field
from fallen_tui.rules.grid import GridField
from fallen_tui.ui.field.grid import GridArt
from fallen_tui.ui.field.tokens import Picture, stand
from fallen_tui.ui.text import ink, joined
from fallen_tui.words.tokens import Overlay, tokens_of


class Art(Protocol):
    def heights(self) -> tuple[int, int]:
        """The fewest lines that it can be drawn in, and the most that are of use."""

    def draw(self, width: int, height: int, overlay: Overlay) -> Picture: ...

    def legend(self) -> list[str]:
        """Sentences on how to read it."""


@define
class Cast:
    """With no places to draw, who is in the scene: the team facing the rest."""

    scene: Scene

    def heights(self) -> tuple[int, int]:
        return 2, 5

    def draw(self, width: int, height: int, overlay: Overlay) -> Picture:
        picture, half = Picture(Canvas(width, height)), width // 2
        tokens = [token for token in tokens_of(self.scene, overlay) if token.flag != "gone"]
        team = [token for token in tokens if token.id in self.scene.game.characters]
        stand(picture, Region(0, 0, half - 1, height), team, overlay.selected)
        rest = [token for token in tokens if token not in team]
        stand(picture, Region(half, 0, half, height), rest, overlay.selected)
        return picture

    def legend(self) -> list[str]:
        return ["Nobody has a place here. The GM says who can reach whom."]


def art_for(scene: Scene) -> Art:
    board = battlefield(scene)
    if other_field(scene):
        from fallen_tui.ui.field import other_art

        return other_art.art_for(board)
    return GridArt(scene, board) if isinstance(board, GridField) else Cast(scene)


def field_heights(scene: Scene) -> tuple[int, int]:
    """Of the whole panel, frame included."""
    least, most = art_for(scene).heights() if scene.encounter else (1, 1)
    return least + 2, most + 2


def roster(scene: Scene, overlay: Overlay) -> list[Content]:
    """Who is where, in words."""
    tokens, lines = tokens_of(scene, overlay), []
    for place, name in (*battlefield(scene).places().items(), (None, "Off the board")):
        here = [token for token in tokens if token.place == place]
        names = [ink((t.badge, t.style), f" {t.name} {t.flag}".rstrip()) for t in here]
        if names:
            lines.append(ink((name, "bold"), "  ", joined([*names], ", ")))
    return lines
