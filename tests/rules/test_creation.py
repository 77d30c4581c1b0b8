from random import Random

import pytest

from fallen_tui.model.character import LOOKS
from fallen_tui.model.terms import Trait
from fallen_tui.rules import creation, load
from fallen_tui.storage.builtin import builtin_content

CONTENT = builtin_content()


@pytest.mark.parametrize("seed", range(20))
def test_a_team_of_eight_surprises_is_legal(seed):
    chance, team = Random(seed), []
    for _ in range(8):
        recruit = creation.surprise(CONTENT, team, chance)
        assert creation.breaches(recruit, CONTENT, team) == []
        assert sorted(recruit.traits[t] for t in Trait) in ([0, 0, 0, 0, 1, 1], [-1, 0, 0, 1, 1, 1])
        assert all(getattr(recruit.looks, look) for look in LOOKS)
        team.append(creation.enlist(recruit, CONTENT))
        assert not load.overloaded(team[-1])
    assert len({one.name for one in team}) == len({one.playbook for one in team}) == 8


@pytest.mark.parametrize("playbook", CONTENT.playbooks.values(), ids=lambda book: book.id)
def test_each_playbooks_default_is_legal_and_can_carry_its_kit(playbook):
    recruit = creation.by_default(playbook, CONTENT)
    recruit.name = "Ash"
    assert creation.breaches(recruit, CONTENT, []) == []
    assert load.burdens(creation.enlist(recruit, CONTENT)) == []


def test_no_choice_of_kit_is_more_than_its_playbook_can_carry():
    for seed in range(100):
        recruit = creation.surprise(CONTENT, [], Random(seed), "grenadier")
        assert load.burdens(creation.enlist(recruit, CONTENT)) == [], recruit.kit
