"""Whether a weapon, or a foe's attack, reaches its target."""

from fallen_tui.model.character import Character
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.matching import item_tags, tag_ids

FISTS = Item(name="A bare hand", harm=1)


def melee_blocks(weapon: Item) -> int:
    return 2 if weapon.has("reach") else 1


def hindrances(scene: Scene, token: str, other: str, weapon: Item) -> list[str]:
    """Why the one could not attack the other with this weapon from where they stand."""
    board = battlefield(scene)
    if warnings := board.range(token, other, weapon).warnings:
        return list(warnings)
    rules = filter(None, map(scene.content.tags.get, item_tags(weapon, scene.content)))
    limits = [rule.within for rule in rules if rule.within]
    limits += [melee_blocks(weapon)] if weapon.attack == "melee" else []
    if limits and (gap := board.beyond(token, other, min(limits))):
        return [f"{weapon.name} is out of range: it works {gap}."]
    return []


def foe_weapon(scene: Scene, foe: Foe) -> Item:
    """A foe's tags apply to its attack."""
    return Item(name=foe.name, harm=1, tags=tag_ids(foe.tags, scene.content))


def foe_hindrances(scene: Scene, foe: Foe, who: Character) -> list[str]:
    return hindrances(scene, foe.id, who.id, foe_weapon(scene, foe))


def in_melee(scene: Scene, who: Character, foe: Foe) -> bool:
    """Whether either of the two is near enough to strike the other by hand."""
    arms = [item for item in who.gear.values() if item.is_weapon and item.ready]
    blocks = max(map(melee_blocks, [foe_weapon(scene, foe), *arms]))
    return not battlefield(scene).beyond(who.id, foe.id, blocks)
