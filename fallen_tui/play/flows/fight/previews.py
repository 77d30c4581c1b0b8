"""A battlefield as it would look, to show before it is chosen."""

from attrs import evolve

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.sections import load
from fallen_tui.rules.battlefield import battlefield, field_kind
from fallen_tui.text.drawing.canvas import Picture
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import RichText, spaced

_WIDTH = 76  # what a menu has room for in the smallest window


def grid_picture(scene: Scene, field: str, lit: str = "") -> RichText:
    """Only a grid has a picture, since other battlefields have no shape until laid out."""
    empty = Encounter(id="preview", name="Preview", field=field)
    if field not in scene.content.grids or not (kind := field_kind(scene, empty)):
        return ""
    game = Game(encounters={empty.id: empty})
    game.campaign = evolve(game.campaign, encounter=empty.id)
    bare = Scene(seat=scene.seat, game=game, content=scene.content)
    painter = load(kind.painter)(bare, battlefield(bare))
    height, _ = painter.heights()
    picture: Picture = painter.draw(_WIDTH, height, Overlay(lit=[lit] if lit else []))
    return spaced(picture.canvas.lines(), "\n")


def about_field(scene: Scene, field: str) -> RichText:
    if not (grid := scene.content.grids.get(field)):
        return ""
    words = f"{grid.note} The team starts in {grid.blocks[grid.start].name}.".strip()
    return [grid_picture(scene, field), "\n", words]
