"""Who is caught in a blast."""

from collections.abc import Iterable, Sequence

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import slug
from fallen_tui.rules import charges
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import Blow
from fallen_tui.rules.grid import GridField
from fallen_tui.rules.roster import taking_part

Victim = Character | Foe | Marker


def caught(scene: Scene, area: Sequence[str], side: int = 0) -> list[Victim]:
    """Return everyone in these places. With `side`, the Target's other groups are spared."""
    encounter, board = scene.encounter, battlefield(scene)
    assert encounter
    everyone: list[Victim] = [
        *(f for f in encounter.foes.values() if f.state == "up" and side in (0, f.side)),
        *taking_part(scene.game, encounter),
        *(marker for marker in encounter.markers.values() if marker.kind == "captive"),
    ]
    return [one for one in everyone if board.position(one.id) in area]


def covered(area: Iterable[str], tags: Iterable[str]) -> list[str]:
    """Return the area, less any place that a charge with these tags was shaped to spare."""
    gaps = charges.spared(tags)
    return [place for place in area if place not in gaps]


def blast_blow(size: Blast, harm: int, stress: int, tags: Iterable[str]) -> Blow:
    return Blow(harm=harm, stress=stress, tags=frozenset([size, *map(slug, tags)]))


def first_side(scene: Scene, area: Sequence[str]) -> int:
    """Return the group that is aimed at by default. A hidden foe must not draw the aim."""
    foes = [one for one in caught(scene, area) if isinstance(one, Foe)]
    return min(((foe.hidden, foe.side) for foe in foes), default=(False, 1))[1]


def aftermath(scene: Scene, device: Marker, size: Blast | None = None) -> tuple[Blow, list[Victim]]:
    """Return what the device would deal, and whom it would catch."""
    fight, board, item = scene.encounter, battlefield(scene), device.item or Item(name=device.name)
    assert fight
    size = size or charges.size_of(item.tags) or Blast.SAOE
    here = board.position(device.id)
    area = board.areas(size, here)[0] if isinstance(board, GridField) and here else [here or ""]
    area, gaps = covered(area, item.tags), charges.spared(item.tags)
    linked = [foe for foe in fight.foes.values() if foe.id in device.linked and foe.state == "up"]
    victims: list[Victim] = [foe for foe in linked if board.position(foe.id) not in gaps]
    for one in caught(scene, area, linked[0].side if linked else first_side(scene, area)):
        # A small device with foes linked to it takes those, and none of their fellows.
        if one not in victims and not (linked and size is Blast.SAOE and one.id in fight.foes):
            victims.append(one)
    return blast_blow(size, item.harm, item.stress, set(map(slug, item.tags)) - set(Blast)), victims
