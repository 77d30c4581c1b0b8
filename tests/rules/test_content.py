"""The built-in content is complete, and every id in it names something."""

import re

import pytest
from attrs import evolve, fields

from fallen_tui.model.foe import Nature
from fallen_tui.model.move import Choice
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

# The choices that only the story can settle, but for questions put to the GM.
NARRATIVE = {
    "Make a promise that they will remember",
    "Find something that the City would prefer lost",
    "Ask the GM what lies round the next corner",
    "It does one thing that you ask",
    "Its records answer one question",
}


def choices():
    for move in CONTENT.moves.values():
        for outcome in (move.success, move.partial, move.miss):
            yield from (outcome, *outcome.choices)
        yield from filter(None, [*move.spend, move.use])
    for rule in CONTENT.tags.values():
        yield from filter(None, [rule.doubles, rule.used])
        yield from (choice for stage in rule.stages for choice in stage.choices)
    yield from (item.use for item in CONTENT.items.values() if item.use)


def test_no_choice_is_only_words_unless_it_is_for_the_story():
    picked = [choice for choice in choices() if type(choice) is Choice]
    empty = {c.text for c in picked if evolve(c, text="", needs=None) == Choice()}
    certain = {rule.used.text for rule in CONTENT.tags.values() if rule.certain and rule.used}
    assert {text for text in empty - certain if not text.endswith("?")} == NARRATIVE


@pytest.mark.parametrize("move", CONTENT.moves.values(), ids=lambda move: move.id)
def test_no_choice_is_simply_more_of_another(move):
    """Then nobody would take the lesser, and the greater would be free."""
    gains = ("deal", "pierce", "catch", "eyes", "heal", "repair", "advantage", "lure", "resist")
    for offered in (move.success.choices, move.partial.choices, move.spend):
        for gain in gains:
            having = [choice for choice in offered if getattr(choice, gain) not in (None, 0)]
            rest = [evolve(choice, text="", needs=None, **{gain: 0}) for choice in having]
            assert all(rest.count(one) == 1 for one in rest), gain


@pytest.mark.parametrize(
    ("words", "effects"),
    [
        (r"\d Ammo", ["ammo"]),
        (r"\d Resource", ["resources"]),
        (r"\d Salvage", ["salvage"]),
        (r"\d Drug", ["drugs"]),
        (r"\d Rift", ["rift"]),
        (r"\d XP", ["xp"]),
        (r"\d Hope", ["hope"]),
        (r"\d Despair", ["despair"]),
        (r"\d MIASMA", ["miasma"]),
        (r"\d Loyalty", ["loyalty"]),
        (r"\d rating", ["rating"]),
        (r"\d credits", ["credits"]),
        (r"[Dd]raw a ", ["draw"]),
        (r"Downtime box", ["box"]),
        (r"\d one-use", ["one_use"]),
        (r"roll (?:I'm a Teapot|Freak Out)", ["roll"]),
        (r"\d Hold", ["hold"]),
        (r"\d Eye", ["eyes"]),
        (r"\d Advantage", ["advantage"]),
        (r"\d Forward", ["forward", "give"]),
        (r"\d Stress", ["stress", "pierce"]),
        (r"\d (?:melee )?Harm", ["harm", "shrug"]),
        (r"\d levels?", ["catch"]),
        (r"[Hh]eal \d", ["heal"]),
        (r"[Bb]reak (?:a|the) group", ["break_group"]),
        (r"[Ss]uffer|Trade damage", ["suffer"]),
        (r"Let another", ["let_go"]),
        (r"Make the blast (?:one size bigger$|as much)", ["resize"]),
        (r"Learn what it is Vulnerable", ["study"]),
    ],
)
def test_a_choice_does_what_its_words_say(words, effects):
    saying = [choice for choice in choices() if re.search(words, choice.text)]
    idle = [c for c in saying if all(getattr(c, key) == getattr(Choice(), key) for key in effects)]
    assert (bool(saying), [choice.text for choice in idle]) == (True, [])


@pytest.mark.parametrize(
    "label", ["credits", "XP", "Hope", "Despair", "MIASMA", "Loyalty", "rating", "Rift"]
)
def test_a_choice_states_the_very_figure_that_it_applies(label):
    for choice in choices():
        stated = [int(figure) for figure in re.findall(rf"(\d+) {label}", choice.text)]
        assert stated in ([], [abs(getattr(choice, label.lower()))]), choice.text


def test_a_choice_gives_or_ends_each_condition_that_it_names():
    conditions = [rule for rule in CONTENT.tags.values() if rule.kind == "condition"]
    for choice in choices():
        touched = {*choice.tags, *choice.foe_tags, *choice.block_tags, *choice.cure, *choice.shed}
        named = {rule.id for rule in conditions if re.search(rf" {rule.name}\b", choice.text)}
        assert named - {"vulnerable"} <= touched, choice.text


def test_a_move_without_a_roll_has_an_effect_unless_it_is_for_the_story():
    def idle(move):
        return not any([move.trait, move.use, move.boosts, move.melee_harm, move.stars_ignored])

    # The suit's boxes come with the armour itself, and there is no turn order to go first in.
    found = {move.id for move in CONTENT.moves.values() if idle(move)}
    assert found == {"augmented-armour", "first-to-fire", "first-blood"}


def test_every_condition_names_something():
    entries = [*CONTENT.moves.values(), *CONTENT.tags.values(), *choices()]
    stated = [entry.needs for entry in entries] + [m.spend_needs for m in CONTENT.moves.values()]
    known = {*CONTENT.tags, *CONTENT.items, *CONTENT.playbooks, "fleeing"}
    for needs in filter(None, stated):
        values = (getattr(needs, key.name) for key in fields(type(needs)))
        assert {name for names in values if isinstance(names, list) for name in names} <= known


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
    assert {foe.source for foe in encounter.foes.values()} <= {*CONTENT.creatures, *CONTENT.npcs}
    for block in grid.blocks:
        assert field.route(grid.start, block) is not None
        assert all(block in area for size in Blast for area in field.areas(size, block))


def test_each_grid_has_a_ready_made_encounter():
    assert {encounter.field for encounter in ON_GRIDS} == CONTENT.grids.keys()
