"""The room that the battlefield's panel asks of a screen."""

from fallen_tui.fields.painters import painter_for
from fallen_tui.model.game import Scene


def naming_height(scene: Scene) -> int:
    """What it takes to name a few in one place, rather than show their badges alone."""
    least, most = field_heights(scene)
    return max(least, min(most, 8))


def field_heights(scene: Scene) -> tuple[int, int]:
    """Of the whole panel, frame included."""
    least, most = painter_for(scene).heights() if scene.encounter else (1, 1)
    return least + 2, most + 2
