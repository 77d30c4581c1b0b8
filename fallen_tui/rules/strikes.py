"""The blow that a character's attack comes to, before the foe's defences."""

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.gear import Item
from fallen_tui.model.prompt import Situation
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import slug
from fallen_tui.rules import charges
from fallen_tui.rules.damage import Blow, weapon_blow
from fallen_tui.rules.tags import rule_for


def attack_blow(
    who: Character, weapon: Item | None, situation: Situation, bonus: int, content: Content
) -> tuple[Blow, Blast | None]:
    """With the size of its blast, if it has one."""
    blow = weapon_blow(who, weapon, content)
    move = content.moves.get(situation.move)
    size = (move and move.blast) or charges.size_of(blow.tags)
    if situation.fire:
        blow = blow.plus(1, situation.fire)
    if situation.doubles and "puncture" in blow.tags:
        blow = blow.plus(1, "Puncture")
    blow = blow.plus(bonus, "by choice")
    # A group's size is no protection from a blast, nor from automatic fire.
    if size or situation.fire == "auto":
        blow = evolve(blow, tags=blow.tags | {size or Blast.SAOE})
    return blow, size


def in_every_spelling(blow: Blow, content: Content) -> Blow:
    """So that a foe's weakness is found whichever of a tag's names was written."""
    known = [rule for name in blow.tags if (rule := rule_for(name, content))]
    spellings = {slug(name) for rule in known for name in (rule.id, *rule.aliases)}
    return evolve(blow, tags=blow.tags | spellings)
