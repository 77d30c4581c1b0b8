"""What a character could gain, and the odds that they have once wounds and luck are left out."""

from fractions import Fraction

from attrs import evolve

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.character import Character
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Band, Option, Trait
from fallen_tui.rules import attempt, dice
from fallen_tui.rules.modifier import Addend, add_up

LOWEST_TRAIT = -2


def highest_trait(scene: Scene) -> int:
    return 3 if scene.uses(Option.PLUS_THREE) else 2


def open_moves(scene: Scene, who: Character) -> list[Move]:
    """Return the Moves that can be learnt, and that the character has yet to learn."""
    return [one for one in scene.content.moves.values() if one.learnable and not who.knows(one)]


def raised(who: Character, trait: Trait) -> Character:
    score: dict[str, int] = {trait: min(9, who.traits[trait] + 1)}
    return evolve(who, traits=evolve(who.traits, **score))


def usual_odds(
    scene: Scene, who: Character, what: Trait | Move, bonus: int = 0
) -> dict[Band, Fraction]:
    """Only traits, Moves and mutations count, with the `bonus` that another Move would bring."""
    bare = Character(name=who.name, playbook=who.playbook, traits=who.traits)
    bare.moves, bare.mutations = who.moves, who.mutations
    game = Game(campaign=Campaign(rules=scene.game.campaign.rules))
    at_rest = Scene(seat=scene.seat, game=game, content=scene.content)
    move, trait = (what, what.trait) if isinstance(what, Move) else (None, what)
    assert trait
    terms = attempt.terms(at_rest, attempt.Attempt(who=bare, trait=trait, move=move))
    modifier = add_up([*terms, Addend("new", "new", bonus)]).modifier
    return dice.odds(attempt.throw(at_rest, bare, modifier))


def hit_chance(scene: Scene, who: Character, what: Trait | Move, bonus: int = 0) -> Fraction:
    return 1 - usual_odds(scene, who, what, bonus)[Band.MISS]
