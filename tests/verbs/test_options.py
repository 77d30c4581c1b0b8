"""The optional rules."""

import pytest

from tests.readings import modifier, owed, prompts, refused, rows, warns


def campaign(box):
    return box.view().game.campaign


def test_the_dice_pool_adds_dice_not_points(box):
    box.sheet("Ash", body=1, calm=-1)
    box.do("rule dice-pool on")
    assert box.do("roll ash body dice=1,4,6").facts["total"] == 10
    assert box.do("roll ash calm dice=1,4,6").facts["total"] == 5
    assert box.do("tag ash risky", "roll ash body dice=1,4").facts["total"] == 5


def test_a_pools_doubles_are_judged_on_the_kept_pair(fight):
    fight.do("rule dice-pool on", "gear ash Gun harm=1 tags=range,tricky")
    fight.do("roll ash inflict dice=1,6,6")
    assert prompts(fight) == ["choice"]
    fight.do("roll ash inflict dice=2,2,6")
    assert prompts(fight) == ["tricky"]


@pytest.mark.parametrize(
    ("start", "total", "after"),
    [(3, 13, 3), (3, 10, 4), (4, 10, 4), (4, 7, 5), (4, 6, 6), (5, 6, 1), (6, 6, 1), (6, 7, 1)],
)
def test_the_gm_clock(pair, start, total, after):
    pair.do("rule gm-clock on", f"wind gm-clock {start}", f"roll ash calm mod=1 total={total - 1}")
    assert campaign(pair).gm_clock == after
    assert len(owed(pair)) == (total <= 6) + (after == 1)


def test_the_chapters_round_of_four_players(box):
    players = ("one", "two", "three", "four")
    for name in players:
        box.sheet(name)
    box.do("rule rounds on", "encounter Ambush")
    order = ("one", "two", "two", "three", "two", "four", "two")
    modifiers = [box.do(f"roll {who} calm dice=6,6").facts["modifier"] for who in order]
    assert modifiers == [0, 0, -1, 0, -2, 0, -3]
    assert box.who("two").tokens == 4
    assert "(-4 tokens)" in box.do("odds two calm").message
    assert box.do("round").message == "Round 2 begins."
    assert [modifier(box, who=who) for who in players] == [0, -3, 0, 0]


@pytest.mark.parametrize(("alert", "cap"), [(-2, 1), (0, 1), (1, 2)])
def test_the_token_cap_and_rest(box, alert, cap):
    box.sheet("Ash", alert=alert)
    box.do("rule rounds on", "rule token-cap on")
    warned = [bool(box.do("roll ash calm dice=6,6").warnings) for _ in range(cap + 1)]
    assert warned == [False] * cap + [True]
    box.do("rest ash")
    assert box.who("ash").tokens == cap


def test_the_stack_holds_a_roll_until_it_is_kept(pair):
    pair.do("rule stack on", "roll ash hardway dice=1,5")
    assert owed(pair) == []
    assert pair.do("reroll ash 1 shows=5").facts["total"] == 10
    pair.do("keep ash")
    assert (campaign(pair).stack, modifier(pair)) == (2, 1)
    pair.do("undo")
    assert (campaign(pair).stack, pair.who("ash").cast, modifier(pair)) == (1, None, 0)
    refused(pair, "keep ash", "no roll waiting")


def test_when_the_stack_falls_the_roll_stands_and_everyone_takes_stress(pair):
    pair.do("rule stack on", "wind stack 4", "roll ash calm dice=1,2", "fell")
    assert (owed(pair), campaign(pair).stack) == (["Ash missed Calm"], 1)
    assert rows(pair)[0] == rows(pair, "bo")[0] == "/.|..|.."


def test_the_gm_sends_a_one_to_a_stack_of_six(pair):
    pair.do("rule stack on", "wind stack 5", "roll ash calm dice=1,1")
    assert warns(pair.do("sent ash"), "6 or more")
    result = pair.do("sent ash")
    assert (result.facts["total"], result.warnings) == (12, ())
    refused(pair, "sent ash", "No die shows 1")


def test_a_stack_of_eight_resets_for_hope(pair):
    pair.do("rule stack on", "rule stack-hope on", "wind stack 7", "roll ash calm dice=1,1")
    assert "That makes 1" in pair.do("reroll ash 1").message
    assert campaign(pair).stack == 1


def test_the_cup_sometimes_adds_no_die(pair):
    pair.do("rule stack on", "rule stack-cup on", "roll ash calm dice=2,2")
    spared = sum("no die is added" in pair.do("reroll ash 2 shows=2").message for _ in range(20))
    assert 0 < spared < 10
    assert campaign(pair).stack == 21 - spared


def test_plus_three_traits(pair):
    assert warns(pair.do("set ash body 3"), "-2 to +2")
    assert not pair.do("rule plus-three on", "set ash calm 3").warnings
    assert rows(pair)[0] == "..|..|..|.."


def test_emotions(pair):
    assert not pair.do("rule emotions on", "emotion ash Anger level=2").warnings
    assert (pair.who("ash").emotion, pair.who("ash").emotion_level) == ("Anger", 2)
    assert warns(pair.do("rule emotions off", "emotion ash"), "not using emotions")


def test_a_variant_says_what_it_depends_on(pair):
    assert warns(pair.do("rule stack-cup on"), "until stack is on")
