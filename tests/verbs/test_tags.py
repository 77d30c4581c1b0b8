"""Tags wear off, prompt their follow-ups and escalate."""

import pytest

from fallen_tui.storage.builtin import builtin_content
from tests.readings import modifier, owed, prompts, refused, rows, tags, warns

ENDINGS = {
    "a teammate's roll": {"busy", "suppressed"},
    "own miss": {"braced", "reckless"},
    "own hit": {"winded", "stunned", "shocked", "unstable"},
    "the encounter's end": {"aa", "cover", "ooc", "risky", "safety", "atf", "itm", "atb"},
    "never": {
        *("reload", "blind", "deaf", "nauseous", "poisoned", "diseased"),
        *("incapacitated", "vulnerable"),
    },
}


def test_every_condition_has_its_ending_listed():
    conditions = {key for key, rule in builtin_content().tags.items() if rule.kind == "condition"}
    assert conditions == set().union(*ENDINGS.values())


@pytest.mark.parametrize(
    ("tag", "ending"), [(tag, when) for when, some in ENDINGS.items() for tag in sorted(some)]
)
def test_a_condition_ends_at_its_moment_and_no_sooner(fight, tag, ending):
    fight.do(f"tag ash {tag}")
    events = ("roll bo calm total=7", "roll ash calm total=2", "roll ash calm total=12", "end")
    ended = "never"
    for moment, line in zip(ENDINGS, events, strict=False):
        fight.do(line)
        if tag not in tags(fight):
            ended = moment
            break
    assert ended == ending


@pytest.mark.parametrize(("tag", "kind"), [("winded", "harm"), ("stunned", "stress")])
def test_winded_and_stunned_wear_off_in_three_parts(pair, tag, kind):
    pair.do(f"tag ash {tag}")
    assert warns(pair.do("roll ash calm dice=1,2"), "let someone else")
    pair.do("undo", "gm-move")
    assert " takes 2 " in pair.do(f"{kind} ash 1").message
    assert not pair.do("roll ash calm dice=1,2").warnings
    assert " takes 1 " in pair.do(f"{kind} ash 1").message
    assert pair.do("heal ash 1", "roll ash calm dice=4,4").facts["total"] == 7
    assert modifier(pair) == 0


@pytest.mark.parametrize(
    ("tag", "move"),
    [("winded", "complications"), ("stun", "freak-out"), ("shocked", "complications")],
)
def test_gaining_it_twice_calls_for_a_move_which_busy_does_not_bar(pair, tag, move):
    pair.do(f"tag ash {tag}", f"tag ash {tag}")
    assert (prompts(pair), modifier(pair)) == ([move], -1)
    assert not pair.do(f"roll ash {move} dice=6,6").warnings
    assert prompts(pair) == []


def test_blindness_has_three_degrees(pair):
    assert [pair.do("tag ash blind") and modifier(pair) for _ in range(4)] == [-1, -3, -5, -5]
    pair.do("tag ash blind stage=2")
    assert modifier(pair) == -3
    refused(pair, "tag ash blind stage=4", "no stage above 3")
    refused(pair, "tag ash winded stage=2", "has stages")


def test_poison_runs_from_a_penalty_to_death_asking_at_each_grave_step(pair):
    assert [pair.do("tag ash poisoned") and modifier(pair) for _ in range(2)] == [-1, -2]
    assert prompts(pair) == []
    pair.do("tag ash poisoned", "choose ash 4")
    assert rows(pair) == ("B.|..|..", "B.|..|..")
    pair.do("tag ash poisoned", "choose ash 1")
    assert warns(pair.do("roll ash calm"), "Ash is Incapacitated")
    pair.do("tag ash poisoned")
    assert pair.track("ash")["state"] == "up"
    assert "Ash is dead" in pair.do("choose ash 1").message


def test_disease_has_no_disability_and_a_cure_withdraws_its_prompt(pair):
    pair.do("tag ash diseased stage=3")
    assert pair.who("ash").prompts["stage-diseased"].choices[0].tags == ["incapacitated"]
    pair.do("untag ash disease")
    assert (tags(pair), prompts(pair)) == ([], [])


def test_attention_passes_on_and_gives_the_gm_a_move_against_the_old_bearer(fight):
    fight.do("tag ash aa", "tag bo Attract Attention")
    assert (tags(fight), tags(fight, "bo")) == ([], ["aa"])
    fight.do("tag bo aa")
    assert [cause.split(",")[0] for cause in owed(fight)] == ["against Ash", "against Bo"]
    fight.do("tag bo cover")
    assert tags(fight, "bo") == ["cover"]


def test_attention_draws_the_next_attack_and_ends_with_it(fight):
    fight.do("amend thing tags=range", "tag ash aa")
    assert warns(fight.do("attack thing bo"), "Ash has the enemy's attention")
    assert not fight.do("attack thing ash").warnings
    assert tags(fight) == []


def test_the_reckless_must_act_after_the_next_player(pair):
    result = pair.do("tag ash reckless", "roll bo calm dice=4,4")
    assert ("must act next" in result.message, result.warnings) == (True, ())
    assert warns(pair.do("roll bo calm dice=4,4"), "Ash is Reckless")
    assert not pair.do("roll ash calm dice=4,4", "roll bo calm dice=4,4").warnings


@pytest.mark.parametrize("tag", ["ooc", "deaf"])
def test_help_does_not_reach_someone_out_of_comms(pair, tag):
    assert warns(pair.do(f"tag bo {tag}", "roll ash help at=bo"), "Out of Comms")


def test_a_character_has_one_place_in_the_marching_order(pair):
    pair.do("tag ash at the front", "tag ash atb")
    assert tags(pair) == ["atb"]


def test_electric_and_venomous_blows_leave_a_tag_only_if_they_get_through(fight):
    fight.do("gear ash Light Armour", "amend thing d=1H tags=venomous", "attack thing ash")
    assert tags(fight) == []
    fight.do("attack thing bo", "stress ash 1 tags=emp")
    assert (tags(fight), tags(fight, "bo")) == (["shocked"], ["poisoned"])


def test_a_suppressed_foe_sits_out_one_gm_move(fight):
    fight.do("amend thing tags=range,reload", "tag thing suppressed")
    assert warns(fight.do("attack thing ash"), "should sit this Move out (Suppressed)")
    assert fight.foe("thing").tags == ["range", "reload"]
    fight.do("untag thing reload")
    assert fight.foe("thing").tags == ["range"]


def test_free_text_tags_are_kept_as_typed(pair):
    pair.do("tag ash Covered in soot", "tag ash covered in SOOT", "tag ash ★", "tag ash ☂")
    assert tags(pair) == ["Covered in soot", "★", "☂"]
    pair.do("untag ash ☂", "untag ash soot")
    assert tags(pair) == ["★"]


def test_the_glossary_answers_to_any_alias(pair):
    assert pair.do("explain armor piercing").message.startswith("Armour Piercing (rulebook): ")
