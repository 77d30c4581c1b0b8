"""Whom an attack is made at and with what, and whether it reaches."""

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.terms import Trait
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.matching import foe_is, item_is, item_rules, tag_ids

FISTS = Item(name="A bare hand", harm=1)


def melee_blocks(weapon: Item) -> int:
    return 2 if weapon.has("reach") else 1


def hindrances(scene: Scene, token: str, other: str, weapon: Item) -> list[str]:
    """Say why the one could not attack the other with this weapon from where they stand."""
    board = battlefield(scene)
    if warnings := board.range(token, other, weapon).warnings:
        return list(warnings)
    limits = [rule.within for rule in item_rules(weapon, scene.content) if rule.within]
    limits += [melee_blocks(weapon)] if weapon.attack == "melee" else []
    if limits and (gap := board.beyond(token, other, min(limits))):
        return [f"{weapon.name} is out of range: it works {gap}."]
    return []


def foe_weapon(foe: Foe, content: Content) -> Item:
    """A foe's tags apply to its attack."""
    return Item(name=foe.name, harm=1, tags=tag_ids(foe.tags, content))


def foe_hindrances(scene: Scene, foe: Foe, who: Character) -> list[str]:
    return hindrances(scene, foe.id, who.id, foe_weapon(foe, scene.content))


def in_melee(scene: Scene, who: Character, foe: Foe) -> bool:
    """Say whether either of the two is near enough to strike the other by hand."""
    arms = [item for item in who.gear.values() if item.is_weapon and item.ready]
    blocks = max(map(melee_blocks, [foe_weapon(foe, scene.content), *arms]))
    return not battlefield(scene).beyond(who.id, foe.id, blocks)


def prompt_to_roll(who: Character, wanted: str) -> Prompt | None:
    """Return the prompt that asks for a roll of this Move or trait, if one does."""
    asking = (p for p in who.prompts.values() if any(c.roll == wanted for c in p.choices))
    return next(asking, None)


def standing_foes(scene: Scene) -> list[Foe]:
    foes, board = scene.encounter.foes.values() if scene.encounter else (), battlefield(scene)
    return [foe for foe in foes if foe.state == "up" and not foe.hidden and board.present(foe.id)]


def other_runners(scene: Scene, pursued: str) -> list[Foe]:
    """Return the other fleeing foes in sight, with the nearest to getting away first."""
    others = (foe for foe in standing_foes(scene) if foe.escape and foe.id != pursued)
    return sorted(others, key=lambda foe: -foe.escape)


def foes_for(scene: Scene, move: Move | None) -> list[Foe]:
    """Return the standing foes that the Move is for, or all of them if there is none."""
    foes, kinds = standing_foes(scene), move.needs.foe if move and move.needs else []
    return [foe for foe in foes if foe_is(foe, kinds, scene.content)] or foes


def weapons_for(scene: Scene, who: Character, move: Move | None, foe: Foe | None) -> list[Item]:
    """Return the character's weapons, with the likeliest for this Move and distance first."""
    kinds = move.needs.weapon if move and move.needs else []

    def unlikely(weapon: Item) -> tuple[bool, ...]:
        wanted = move.attack if move else "any"
        awkward = foe is not None and bool(hindrances(scene, who.id, foe.id, weapon))
        other_kind = not item_is(weapon, kinds, scene.content)
        other_attack = wanted not in ("any", weapon.attack)
        return not weapon.ready, other_kind, other_attack, awkward, bool(weapon.uses)

    weapons = [item for item in who.gear.values() if item.is_weapon and not item.has("device")]
    # Where a sidearm would do as much, the long gun is still the one in hand.
    return sorted(weapons, key=lambda w: (unlikely(w), -w.harm - w.stress, not w.has("long")))


def obvious_target(scene: Scene, who: Character, what: Trait | Move) -> Character | Foe | None:
    """Return whom the prompt for this roll names, or else the only foe that it could be for."""
    asking = prompt_to_roll(who, what.id if isinstance(what, Move) else what)
    named = asking.situation if asking else Situation()
    if not (isinstance(what, Move) and what.target == "foe"):
        return scene.game.characters.get(named.ally)
    foes = [foe for foe in standing_foes(scene) if foe.id == named.foe] or foes_for(scene, what)
    return foes[0] if len(foes) == 1 else None
