"""Whom a roll is made at and with what, when the player has not said."""

from fallen_tui.model.character import Character
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.terms import Trait
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.matching import foe_is, item_is
from fallen_tui.rules.reach import hindrances


def demand(who: Character, wanted: str) -> Prompt | None:
    """The prompt that asks for a roll of this Move or trait, if one does."""
    asking = (p for p in who.prompts.values() if any(c.roll == wanted for c in p.choices))
    return next(asking, None)


def standing_foes(scene: Scene) -> list[Foe]:
    """The foes that a Cleaner could aim at."""
    encounter = scene.encounter
    if encounter is None:
        return []
    field = battlefield(scene)
    return [
        foe
        for foe in encounter.foes.values()
        if foe.state == "up" and not foe.hidden and field.present(foe.id)
    ]


def other_runners(scene: Scene, pursued: str) -> list[Foe]:
    """The other foes in sight that are fleeing, with the nearest to getting away first."""
    others = (foe for foe in standing_foes(scene) if foe.escape and foe.id != pursued)
    return sorted(others, key=lambda foe: -foe.escape)


def foes_for(scene: Scene, move: Move | None) -> list[Foe]:
    """The standing foes of the kind that the Move is for, or all of them if there is none."""
    foes, kinds = standing_foes(scene), move.needs.foe if move and move.needs else []
    return [foe for foe in foes if foe_is(foe, kinds, scene.content)] or foes


def weapons_for(scene: Scene, who: Character, move: Move | None, foe: Foe | None) -> list[Item]:
    """The character's weapons, with the likeliest for this Move and distance first."""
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
    """Whom the prompt for this roll names, or else the only foe that it could be for."""
    asking = demand(who, what.id if isinstance(what, Move) else what)
    named = asking.situation if asking else Situation()
    if not (isinstance(what, Move) and what.target == "foe"):
        return scene.game.characters.get(named.ally)
    foes = [foe for foe in standing_foes(scene) if foe.id == named.foe] or foes_for(scene, what)
    return foes[0] if len(foes) == 1 else None
