"""What a character carries, and whether they can handle their weapon."""

from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.gear import Item


def load(character: Character) -> float:
    return sum(getattr(character, key) * one.load for key, one in COUNTERS.items())


def capacity(character: Character) -> int:
    return 6 + max(0, character.traits.body)


def overloaded(character: Character) -> bool:
    return load(character) > capacity(character)


def burdens(character: Character) -> list[str]:
    found = []
    if overloaded(character):
        found.append(
            f"{character.name} is overloaded ({load(character):g} of {capacity(character)}): "
            "-1 to rolls, or Make an Effort each scene."
        )
    heavy = [
        item.name
        for item in character.gear.values()
        if item.has("heavy") and not item.has("augmented") and not item.stowed
    ]
    if heavy and not character.augmented:
        found.append(f"{heavy[0]} is Heavy, and needs augmented armour.")
    if len(heavy) > 1:
        found.append(f"{character.name} can carry only one Heavy item.")
    return found


def unsteadies(character: Character, weapon: Item, *, auto: bool) -> bool:
    kicks = auto or (weapon.attack == "ranged" and weapon.has("heavy", "jumpy", "2h"))
    braced = character.tag("cover") or character.tag("braced") or weapon.has("vented")
    return kicks and not braced and not character.augmented
