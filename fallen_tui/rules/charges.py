"""A charge that has been shaped. Two tags record it, so that they follow it onto the grid."""

from collections.abc import Iterable

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import slug

_SIZE, _GAP = "shaped-to-", "spares-"


def size_of(tags: Iterable[str]) -> Blast | None:
    marks = {slug(tag) for tag in tags}
    shaped = (size for size in Blast if _SIZE + size in marks)
    return next(shaped, None) or next((size for size in Blast if size in marks), None)


def spared(tags: Iterable[str]) -> list[str]:
    return [slug(tag).removeprefix(_GAP) for tag in tags if slug(tag).startswith(_GAP)]


def resized(tags: Iterable[str], size: Blast) -> list[str]:
    return [*(tag for tag in tags if not slug(tag).startswith(_SIZE)), f"shaped to {size.label}"]


def sparing(tags: Iterable[str], place: str) -> list[str]:
    return [*(tag for tag in tags if slug(tag) != _GAP + place), f"spares {place}"]


def unshaped(tags: Iterable[str]) -> list[str]:
    return [tag for tag in tags if not slug(tag).startswith((_SIZE, _GAP))]


def stepped(size: Blast, steps: int) -> Blast:
    sizes = list(Blast)
    return sizes[max(0, min(len(sizes) - 1, sizes.index(size) + steps))]


def devices(scene: Scene, who: Character) -> list[Marker]:
    """Return the devices that are set, with the character's own first."""
    markers = scene.encounter.markers.values() if scene.encounter else ()
    return sorted((m for m in markers if m.kind == "device"), key=lambda m: m.owner != who.id)


def carried(who: Character) -> list[Item]:
    """Return what the character could still set off, with the biggest blast first."""
    sized = [(size, i) for i in who.gear.values() if i.ready and (size := size_of(i.tags))]
    return [item for _, item in sorted(sized, key=lambda pair: -list(Blast).index(pair[0]))]


def to_pick_from(scene: Scene, who: Character) -> list[Item]:
    """Return the carried charges, unless one is already on the battlefield."""
    loosed = scene.encounter and who.id in scene.encounter.blasts
    return [] if loosed or devices(scene, who) else carried(who)
