"""What lasts for a fight belongs to that fight, however it ends, pauses or resumes."""

import pytest

from tests.harness import Sandbox
from tests.readings import owed, prompts, tags


def passing(box):
    ash, campaign = box.who("ash"), box.view().game.campaign
    kinds = [one.kind for one in ash.modifiers.values()]
    return tags(box), ash.hold, kinds, prompts(box), ash.tokens, len(owed(box)), campaign.gm_clock


DURING = (["poisoned", "cover"], {"hold": 2}, ["forward", "ongoing"], ["choice"], 1, 1, 4)
AFTER = (["poisoned"], {}, ["forward"], [], 0, 0, 1)


@pytest.fixture
def heated(fight):
    fight.do("rule rounds on", "rule gm-clock on", "roll bo calm dice=1,2")
    fight.do("roll ash exchange dice=6,5", "tag ash poisoned", "tag ash cover", "hold ash 2")
    fight.do("forward ash 1", "ongoing ash 1")
    assert passing(fight) == DURING
    return fight


@pytest.mark.parametrize("line", ["end", "scrap ambush", "pause", "encounter Other"])
def test_it_leaves_the_sheets_with_the_fight_and_undo_brings_it_back(heated, line):
    heated.do(line)
    assert passing(heated) == AFTER
    heated.do("undo")
    assert passing(heated) == DURING


@pytest.mark.parametrize("lines", [["pause"], ["encounter Other", "tag ash risky", "end"]])
def test_it_comes_back_when_the_fight_resumes(heated, lines):
    heated.do(*lines)
    reopened = Sandbox(heated.root)
    reopened.do("encounter Ambush")
    assert passing(reopened) == DURING


@pytest.mark.parametrize(
    "lines",
    [["end", "encounter Ambush"], ["pause", "duplicate ambush name=Twin", "encounter Twin"]],
)
def test_it_does_not_come_back_with_an_ended_fight_or_a_copy(heated, lines):
    heated.do(*lines)
    assert passing(heated) == AFTER


def test_downtime_ends_what_was_put_aside(heated):
    heated.do("pause", "downtime ash", "encounter Ambush")
    assert passing(heated)[:2] == (["poisoned"], {})


def test_scrapping_or_preparing_another_changes_nothing(heated):
    heated.do("prepare Other", "scrap other")
    assert passing(heated) == DURING
