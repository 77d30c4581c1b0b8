"""The built-in foes can trouble a team, and the ready-made encounters use them as they are."""

from itertools import pairwise

import pytest

from benchmarks.fights import foes_of
from fallen_tui.model.foe import Nature
from fallen_tui.rules import creation, tags
from fallen_tui.rules.damage import against_character, foe_blow
from fallen_tui.storage.builtin import builtin_content

CONTENT = builtin_content()
FOES = {foe.id: foe for foe in foes_of(CONTENT.creatures.values())}
ALIENS = sorted((f for f in FOES.values() if f.nature is Nature.ALIEN), key=lambda f: f.size)


def harmless_to(playbook):
    who = creation.enlist(creation.Recruit(playbook=playbook, name="Ash"), CONTENT)
    return {k for k, f in FOES.items() if not against_character(foe_blow(f), who, CONTENT).total}


def test_every_foe_hurts_light_armour_and_nearly_every_one_a_grenadier():
    assert harmless_to("fusilier") == set()
    assert harmless_to("grenadier") == {"scavenger", "raider", "brute"}


def test_the_brute_and_lone_humans_keep_the_books_figures():
    brute = FOES["brute"]
    assert (brute.boxes, brute.armour, brute.size, brute.attack, brute.shift) == (
        6,
        1,
        2,
        "2H",
        "4",
    )
    people = [f for f in FOES.values() if f.nature is Nature.TERRESTRIAL and not f.group]
    assert [foe.id for foe in people if foe.size == 1 and foe.boxes > 6] == []


def test_a_larger_alien_yields_more_and_is_harder_to_blind():
    def penalty(foe):
        return sum(tags.against(rule, "go-for-the-eyes") for rule in tags.rules_of(foe, CONTENT))

    for small, large in pairwise(ALIENS):
        assert small.miasma <= large.miasma
        assert penalty(small) >= penalty(large)
    assert [(foe.miasma, penalty(foe)) for foe in (ALIENS[0], ALIENS[-1])] == [(1, 0), (5, -2)]


@pytest.mark.parametrize(
    ("foe", "move", "modifier"),
    [
        ("lodger", "go-for-the-eyes", 0),
        ("choirmaster", "go-for-the-eyes", -1),
        ("tenement", "go-for-the-eyes", -2),
        ("tenement", "hardway", 0),
    ],
)
def test_hidden_eyes_count_against_a_players_roll(pair, foe, move, modifier):
    pair.do("encounter Ambush field=none", f"foe {foe}")
    assert pair.do(f"roll ash {move} dice=3,4", seat="ash").facts["modifier"] == modifier


def test_a_ready_made_encounters_foes_fight_as_the_bestiary_says():
    def figures(foe):
        return foe.boxes, foe.armour, foe.attack, foe.miasma, foe.tags

    for encounter in CONTENT.encounters.values():
        # The other battlefields' samples leave out the tags that mean nothing there.
        upto = None if encounter.field in CONTENT.grids else -1
        for foe in encounter.foes.values():
            if usual := FOES.get(foe.source):
                assert figures(foe)[:upto] == figures(usual)[:upto], (encounter.id, foe.id)
