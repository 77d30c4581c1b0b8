"""What the GM's menus are made with: their conditions, and previews of battlefields."""

from collections.abc import Callable

from attrs import evolve

from fallen_tui.engine.asking import Branch, Label, keyed, later
from fallen_tui.engine.steps import Flow, Send, Unready
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Game, Scene, View
from fallen_tui.model.sections import load
from fallen_tui.model.terms import Damage, Option
from fallen_tui.play.flows import hurting
from fallen_tui.rules.battlefield import battlefield, field_kind
from fallen_tui.rules.grid import GridField
from fallen_tui.text.drawing.canvas import Picture
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import RichText, spaced


def applying(*options: tuple[object, Label, Send | Flow]) -> list[Branch]:
    """Return the branches whose condition, which comes first, is true."""
    return [(label, ending) for applies, label, ending in options if applies]


def hurts(who: Character | Foe) -> list[Branch]:
    whom = "it" if isinstance(who, Foe) else "them"
    return [
        (keyed(f"Deal {kind.label} to {whom}", kind.label), later(hurting.damage, who, kind))
        for kind in Damage
    ]


def need_encounter(view: View) -> Encounter:
    if view.encounter is None:
        raise Unready("No encounter is running.", "Encounter", "start one")
    return view.encounter


def need_running(view: View) -> Encounter:
    if view.encounter is None or view.preparing:
        raise Refusal("No running encounter is on show.")
    return view.encounter


def need_grid(view: View) -> GridField:
    if not isinstance(board := battlefield(view), GridField):
        raise Refusal("That needs one of the Fallen Cities grids.")
    return board


def meets(view: View, need: Callable[[View], object]) -> bool:
    try:
        need(view)
    except Refusal:
        return False
    return True


def unavailable(view: View) -> set[str]:
    """Return what would only be refused, by the names that the keys have in a user's settings."""
    possible = {
        "foe attack escape move closer away tune": meets(view, need_encounter),
        "end-fight": meets(view, need_running),
        "shift blast": meets(view, need_grid),
        "round": view.uses(Option.ROUNDS),
    }
    return {name for names, can in possible.items() if not can for name in names.split()}


_WIDTH = 76  # what a menu has room for in the smallest window


def grid_picture(scene: Scene, field: str, lit: str = "", width: int = _WIDTH) -> RichText:
    """Only a grid has a picture, since other battlefields have no shape until laid out."""
    empty = Encounter(id="preview", name="Preview", field=field)
    if field not in scene.content.grids or not (kind := field_kind(scene, empty)):
        return ""
    game = Game(encounters={empty.id: empty})
    game.campaign = evolve(game.campaign, encounter=empty.id)
    bare = Scene(seat=scene.seat, game=game, content=scene.content)
    painter = load(kind.painter)(bare, battlefield(bare))
    height, _ = painter.heights()
    picture: Picture = painter.draw(width, height, Overlay(lit=[lit] if lit else []))
    return spaced(picture.canvas.lines(), "\n")


def about_field(scene: Scene, field: str) -> RichText:
    if not (grid := scene.content.grids.get(field)):
        return ""
    words = f"{grid.note} The team starts in {grid.blocks[grid.start].name}.".strip()
    return [grid_picture(scene, field), "\n", words]
