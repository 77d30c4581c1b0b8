"""The built-in content is complete, and every id in it names something."""

import pytest

from fallen_tui.model.foe import Nature
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import slug
from fallen_tui.rules import creation
from fallen_tui.rules.grid import GridField
from fallen_tui.rules.homebrew import dangling
from fallen_tui.rules.tags import rule_for
from fallen_tui.storage.builtin import builtin_content

CONTENT = builtin_content()
ON_GRIDS = [one for one in CONTENT.encounters.values() if one.field in CONTENT.grids]
CHAPTER_TAGS = """OOC, Winded, Stunned, Shocked, Unstable, Busy, AA, Reload, Cover, Disability,
Permanent Wound, Permanent Stress, +1 trait, Forward, Ongoing, 2H, Advantage, Ammo, AOE, AP, Armour,
ATB, ATF, Augmented, Auto, Blind, Braced, Broken, Burst, Calm n, Chem, Complex Wound, Deaf,
Diseased, Explosive, Forceful, Fragile, Hairtrigger, Harm n, +nHarm, Heal n, Heavy, Hold,
Inaccurate, ITM, Jammed, Jumpy, LAOE, Loud, Messy, Nauseous, Obvious, Poisoned, Puncture, Range,
Reckless, Resource, Rift, Rifty, Risky, Safety, Salvage, Scatter, Semi, Stress n, +nStress, Subtle,
Suppressed, Suppression, Thrown, Tricky, Vented, Vulnerable, Wound, Fear, Sanity, SAOE, VAOE"""
NAMED_MOVES = """exchange-violence hardway inflict-violence take-cover suppression help-or-hinder
influence strike-to-slay go-for-the-eyes first-aid camp repair reboot lure make-an-effort freak-out
im-a-teapot complications trust-me resist-shifting pursuit set-device demolitions"""


def choices():
    for move in CONTENT.moves.values():
        for outcome in (move.success, move.partial, move.miss):
            yield from (outcome, *outcome.choices)
        yield from filter(None, [*move.spend, move.use])
    for rule in CONTENT.tags.values():
        yield from filter(None, [rule.doubles, rule.used])
        yield from (choice for stage in rule.stages for choice in stage.choices)


def test_no_id_dangles():
    assert list(dangling(CONTENT, CONTENT)) == []
    assert {choice.roll for choice in choices()} <= {"", *CONTENT.moves}


def test_every_tag_in_use_is_in_the_glossary():
    foes = [foe for encounter in CONTENT.encounters.values() for foe in encounter.foes.values()]
    used = [tag for c in choices() for tag in (*c.tags, *c.cure, *c.foe_tags, *c.weapon_tags)]
    used += [tag for item in CONTENT.items.values() for tag in item.tags]
    used += [tag for c in (*CONTENT.creatures.values(), *foes) for tag in c.tags + c.vulnerable]
    used += [tag for rule in CONTENT.tags.values() for tag in (*rule.clears, rule.inflicts) if tag]
    assert set(used) - CONTENT.tags.keys() == set()


def test_every_tag_of_the_chapters_is_explained_and_no_name_has_two_meanings():
    assert [name for name in CHAPTER_TAGS.split(",") if not rule_for(name, CONTENT)] == []
    for rule in CONTENT.tags.values():
        assert rule.text
        assert all(rule_for(name, CONTENT) is rule for name in (rule.name, *rule.aliases)), rule.id


def test_every_named_move_can_be_rolled_and_every_rolled_move_has_three_outcomes():
    assert all(CONTENT.moves[move].trait for move in NAMED_MOVES.split())
    for move in CONTENT.moves.values():
        assert (move.id, bool(move.text and move.summary)) == (slug(move.name), True)
        texts = [outcome.text for outcome in (move.success, move.partial, move.miss)]
        assert all(texts) if move.trait else not any(texts), move.id
        assert not (move.trait and move.use), move.id


def test_there_are_eight_playbooks_with_choices_of_kit_and_five_moves():
    assert len(CONTENT.playbooks) == 8
    for playbook in CONTENT.playbooks.values():
        assert playbook.role
        assert playbook.kit_choices
        assert len(creation.picks_of(playbook, CONTENT)) >= 5


def test_the_bestiary_is_varied_and_marked_house():
    creatures = CONTENT.creatures.values()
    assert len(creatures) >= 20
    assert {creature.nature for creature in creatures} == set(Nature)
    assert {creature.origin for creature in creatures} == {"house"}
    assert any(creature.group for creature in creatures)


@pytest.mark.parametrize("encounter", ON_GRIDS, ids=lambda one: one.id)
def test_a_ready_made_encounter_and_its_grid_hold_together(encounter):
    grid = CONTENT.grids[encounter.field]
    field = GridField(encounter, grid)
    assert set(encounter.positions) <= {*encounter.foes, *encounter.markers}
    assert set(encounter.positions.values()) <= grid.blocks.keys()
    assert {foe.source for foe in encounter.foes.values()} <= CONTENT.creatures.keys()
    for block in grid.blocks:
        assert field.route(grid.start, block) is not None
        assert all(block in area for size in Blast for area in field.areas(size, block))


def test_each_grid_has_a_ready_made_encounter():
    assert {encounter.field for encounter in ON_GRIDS} == CONTENT.grids.keys()
