"""A tag that reads as a modifier is that modifier, and a roll takes one as people type it."""

import pytest

from tests.readings import modifier, refused, tags, warns


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("-1 ongoing", ("ongoing", -1, "", "", "")),
        ("−1 Ongoing", ("ongoing", -1, "", "", "")),
        ("ongoing -2", ("ongoing", -2, "", "", "")),
        ("Forward: +1", ("forward", 1, "", "", "")),
        ("take +1forward", ("forward", 1, "", "", "")),
        ("Sprained ankle: -1 ongoing", ("ongoing", -1, "", "", "Sprained ankle")),
        ("Inspired (+1 forward)", ("forward", 1, "", "", "Inspired")),
        ("Body -1", ("ongoing", -1, "body", "", "")),
        ("minus 1 ongoing", ("ongoing", -1, "", "", "")),
        ("－１ ongoing", ("ongoing", -1, "", "", "")),
        ("1 fwd", ("forward", 1, "", "", "")),
        ("-1", ("ongoing", -1, "", "", "")),
        ("-1 to all rolls", ("ongoing", -1, "", "", "")),
        ("+1 to next roll", ("forward", 1, "", "", "")),
        ("-1 Body", ("ongoing", -1, "body", "", "")),
        ("+2 forward to Take Cover", ("forward", 2, "take-cover", "", "")),
        ("-1 ongoing from smoke", ("ongoing", -1, "", "", "smoke")),
        ("-1 ongoing, cracked visor", ("ongoing", -1, "", "", "cracked visor")),
        ("+1 Ongoing on Calm until wounded (Drugs)", ("ongoing", 1, "calm", "wounded", "Drugs")),
    ],
)
def test_a_tag_that_reads_as_a_modifier_is_one(pair, tag, expected):
    pair.do(f"tag ash {tag}")
    (one,) = pair.who("ash").modifiers.values()
    assert (one.kind, one.value, one.on, one.until, one.source) == expected
    assert tags(pair) == []


@pytest.mark.parametrize(
    "tag", ["Squad 7", "3 Forward Scouts", "Floor -1", "7", "B-2", "10 forward", "Hold the line"]
)
def test_a_label_with_a_number_stays_a_label(pair, tag):
    assert pair.do(f'tag ash "{tag}"').warnings == ()
    assert (tags(pair), modifier(pair)) == ([tag], 0)


def test_a_label_that_looks_like_a_bonus_says_that_it_is_none(fight):
    assert warns(fight.do("tag ash +1 sword"), "only a label")
    assert warns(fight.do("tag thing -1 ongoing"), "Foes do not roll")


def test_hold_and_advantage_can_be_written_as_tags(fight):
    fight.do("tag ash Hold 2 (Take Cover)", "tag bo +1 hold", "tag thing Advantage 2")
    assert (fight.who("ash").hold, fight.who("bo").hold) == ({"take-cover": 2}, {"hold": 1})
    assert fight.foe("thing").advantage == 2


def test_untag_takes_back_a_modifier_by_its_whole_name(pair):
    pair.do("tag ash -1 ongoing", "tag ash +1 ongoing", "tag ash on fire", "untag ash on")
    pair.do("untag ash -1 ongoing")
    assert (modifier(pair), tags(pair)) == (1, [])


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("roll ash body +1 dice=3,4", 8),
        ("roll body +1 dice=3, 4", 8),
        ("roll body dice=3 , 4 -1", 6),
        ("roll ash body+2 dice=3 4", 9),
        ("roll ash body-1 dice = 3,4", 6),
        ("roll ash take cover + 1 dice= 3,4", 8),
        ("roll +body −2 mod=1 dice=3,4", 6),
        ("roll ash dice=3,4 body", 7),
    ],
)
def test_a_roll_is_read_as_people_type_it(pair, line, total):
    assert pair.do(line, seat="ash").facts["total"] == total


def test_odds_take_a_signed_number_too_and_its_limit_holds(pair):
    assert modifier(pair, "calm -2") == -2
    refused(pair, "roll ash calm +12", "from -9 to 9")


def test_a_modifier_among_a_files_tags_counts_and_is_spent(box):
    box.sheet("Ash", extra='tags = ["-1 ongoing", "+2 forward", "Squad 7"]')
    assert (modifier(box), box.do("roll ash calm dice=3,4").facts["total"]) == (1, 8)
    assert (modifier(box), tags(box)) == (-1, ["Squad 7"])


def test_a_modifier_for_two_traits_is_for_those_alone(pair):
    pair.do("tag ash -1 ongoing to Body and Alert")
    assert [modifier(pair, trait) for trait in ("body", "alert", "mind")] == [-1, -1, 0]
    pair.do("untag ash -1 ongoing to Body and Alert")
    assert pair.who("ash").modifiers == {}


@pytest.mark.parametrize("until", ["end of fight", "the encounter ends", "the end of this scene"])
def test_one_that_is_said_to_end_with_the_fight_does(fight, until):
    fight.do(f"tag ash +1 forward until {until}", "tag ash -1 ongoing until dawn", "end")
    assert modifier(fight) == -1


def test_a_number_that_ends_a_moves_name_is_no_modifier(pair):
    pair.do('invent ash "Plan -1" trait=mind')
    assert pair.do("roll ash Plan -1 +1 dice=3,4").facts["total"] == 8


def test_a_foes_numbers_may_have_spaces_and_a_tag(fight):
    fight.do("foe Cat w=3 d=1H + 2S (AP) sh=2 * 3")
    cat = fight.foe("cat")
    assert (cat.name, cat.attack, cat.tags, cat.shift) == ("Cat", "1H+2S", ["AP"], "2*3")
