"""The modifier, the dice, and what follows a roll."""

import pytest

from tests.readings import modifier, owed, prompts, refused, rows, tags, warns


@pytest.mark.parametrize(
    ("dice", "total", "band"),
    [
        ("2,3", 6, "miss"),
        ("3,3", 7, "partial"),
        ("4,4", 9, "partial"),
        ("4,5", 10, "success"),
        ("5,6", 12, "success"),
        ("6,6", 13, "critical"),
    ],
)
def test_bands(box, dice, total, band):
    box.sheet("Ash", body=1)
    facts = box.do(f"roll ASH Body dice={dice}").facts
    assert (facts["total"], facts["band"]) == (total, band)


def test_the_log_line_leads_with_the_result_and_itemises_the_rest(fight):
    fight.do("set ash body 1", "gear ash Pistol", "stress ash 3")
    assert fight.do("roll ash exchange dice=5,4").message.startswith(
        "Ash tries Exchange Violence at Thing with the Pistol and gets a partial success. "
        "8 = 5 + 4, +1 Body, -1 wounds, -1 Star."
    )
    assert (
        fight.do("roll bo calm dice=5,5").message
        == "Bo rolls Calm and gets a success. 10 = 5 + 5. It works."
    )


def test_george_the_scout_keeps_his_best_bonus_and_may_narrate(box):
    box.sheet("George", "scout", calm=1)
    box.do("learn george fog-walker", "forward george 1 source=night")
    box.do("forward george 2 source=dozing guard")
    result = box.do("roll george sneak dice=1,1")
    assert (result.facts["modifier"], result.facts["narrate"]) == (3, True)
    assert result.message.count("(not counted: only the best bonus applies)") == 2
    assert box.who("george").modifiers == {}


def test_a_bonus_that_the_cap_cuts_short_says_so(box):
    box.sheet("Ash", calm=2)
    result = box.do("forward ash 3", "roll ash calm dice=1,1")
    assert "+3 Forward (counted as +2: +4 is the most)" in result.message


def test_a_pool_names_the_dice_that_were_kept(box):
    box.sheet("Ash", calm=1)
    result = box.do("rule dice-pool on", "roll ash calm dice=1,6,4")
    assert "10 = 6 + 4 (the best two of 1, 6 and 4), from a pool with +1 Calm." in result.message


def test_two_hold_from_take_cover_count_as_one_plus_two(pair):
    pair.do("roll ash take-cover dice=5,5")
    assert modifier(pair) == 0
    assert pair.do("roll ash calm use=hold,hold dice=1,1").facts["modifier"] == 2
    assert pair.who("ash").hold == {}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["forward ash 1", "forward ash 1"], 1),
        (["forward ash 1 source=cover", "forward ash 1 source=Cover"], 2),
        (["set ash calm 2", "forward ash 2"], 4),
        (["set ash calm 2", "forward ash 3"], 4),
        (["set ash calm 1", "forward ash 2", "forward ash 1", "ongoing ash -1"], 3),
        (["set ash calm -2", "ongoing ash -1", "forward ash -2"], -5),
        (["tag ash winded", "tag ash stunned"], -2),
        (["gain ash ammo 12"], 0),
        (["gain ash ammo 13"], -1),
        (["set ash body 1", "gain ash ammo 2", "gain ash resources 3", "gain ash salvage 3"], 0),
        (["ongoing ash 1", "drop ash ongoing"], 0),
    ],
)
def test_modifiers_add_up_by_the_rule(pair, lines, expected):
    pair.do(*lines)
    assert modifier(pair) == expected


def test_a_forward_tied_to_a_trait_waits_for_it(pair):
    pair.do("forward ash 1 on=mind", "roll ash calm dice=4,4")
    assert pair.do("roll ash first-aid dice=4,4").facts["modifier"] == 1
    assert modifier(pair, "mind") == 0


def test_a_part_left_out_is_not_spent(pair):
    result = pair.do("forward ash 2", "roll ash calm skip=forward mod=-1 dice=4,4")
    assert (result.facts["modifier"], modifier(pair)) == (-1, 2)


def test_advantage_gives_at_most_two_and_is_spent(fight):
    fight.do("advantage thing 3")
    refused(fight, "roll ash pursuit use=advantage,advantage,advantage", "no part called")
    assert fight.do("roll ash pursuit use=advantage,advantage dice=1,1").facts["modifier"] == 2
    assert fight.foe("thing").advantage == 1


def test_hx_and_cards_can_be_the_bonus(pair):
    pair.do("hx ash bo 3", "card ash Never sleeps")
    assert modifier(pair, "help at=bo") == 3
    assert pair.do("roll ash calm use=card dice=1,1").facts["modifier"] == 1
    assert pair.who("ash").cards["card"].played


def test_narrating_takes_the_move_without_dice(pair):
    result = pair.do("set ash calm 2", "forward ash 2", "roll ash calm narrate")
    assert (result.message, result.warnings) == ("Ash narrates Calm (+2 Calm, +2 Forward).", ())
    assert warns(pair.do("roll ash calm narrate"), "+4 or better")


@pytest.mark.parametrize("total", range(2, 13))
def test_a_total_is_taken_for_doubles_only_when_it_must_be(pair, total):
    facts = pair.do(f"roll ash calm total={total}").facts
    assert facts["total"] == total
    assert (facts["dice"][0] == facts["dice"][1]) == (total in (2, 12))


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ("dice=0,7", "each shows 1 to 6"),
        ("dice=4", "takes 2 dice"),
        ("dice=1,2 total=4", "dice make 3"),
    ],
)
def test_impossible_dice_are_refused(pair, dice, cause):
    pair.do("forward ash 1")
    refused(pair, f"roll ash body {dice}", cause)


def test_risky_keeps_the_worst_two_and_safety_rolls_no_ones(pair):
    assert pair.do("tag ash risky", "roll ash calm dice=1,4,6").facts["total"] == 5
    pair.do("tag ash safety")
    faces = [face for _ in range(10) for face in pair.do("roll ash calm").facts["dice"]]
    assert (len(faces), set(faces)) == (30, {2, 3, 4, 5, 6})


def test_odds_change_nothing(pair):
    before = pair.files()
    result = pair.do("odds ash body")
    assert result.message == "Body at 0: miss 42%, partial 42%, success 17%, critical 0%."
    assert pair.files() == before


def test_a_miss_owes_the_gm_a_move_and_hurts_nobody(fight):
    fight.do("roll ash exchange dice=1,2")
    assert (owed(fight), rows(fight)[0]) == (["Ash missed Exchange Violence"], "..|..|..")
    fight.do("gm-move The floor gives way")
    assert owed(fight) == []


@pytest.mark.parametrize(
    ("dice", "choice", "dealt", "top"),
    [("6,5", 1, 3, ".."), ("6,5", 2, 4, "X."), ("6,5", 3, 1, ".."), ("4,4", 2, 3, "XX")],
)
def test_exchange_violence(fight, dice, choice, dealt, top):
    fight.do("gear ash Long Gun", f"roll ash exchange dice={dice}", f"choose ash {choice}")
    assert (fight.foe("thing").damage, rows(fight)[0][:2]) == (dealt, top)
    assert prompts(fight) == []


def test_one_undo_takes_back_a_roll_with_all_its_choices(fight):
    fight.do("gear ash Breaching Maul", "move ash hand", "forward ash 2", "tag bo busy")
    before = fight.view("ash").game
    fight.do("roll exchange dice=6,6", seat="ash")
    assert prompts(fight) == ["choice", "bonus", "forceful"]
    fight.do("choose 2", "choose 1", "dismiss", seat="ash")
    after = fight.view("ash").game
    assert fight.foe("thing").damage == 5
    fight.do("undo", seat="ash")
    assert fight.view("ash").game == before
    fight.do("redo", seat="ash")
    assert fight.view("ash").game == after


def test_a_choice_cannot_be_picked_twice(pair):
    pair.do("gain ash resources 2", "roll ash camp dice=5,5", "choose ash 3")
    left = [choice.text for choice in pair.who("ash").prompts["choice"].choices]
    assert not any("magazines" in text for text in left)
    pair.do("choose ash 4")
    assert (prompts(pair), pair.who("ash").ammo, modifier(pair)) == ([], 2, 1)


def test_with_several_foes_a_choice_must_name_one(fight):
    fight.do("foe Other w=3", "roll ash exchange dice=6,5")
    refused(fight, "choose ash 1", "at=thing or at=other")
    refused(fight, "choose ash 9", "no choice 9")
    fight.do("choose ash 1 at=other")
    assert fight.foe("other").damage == 1


def test_the_bonus_for_thirteen_can_go_to_a_teammate(pair):
    pair.do("roll ash calm mod=1 dice=6,6", "choose ash 2 at=bo")
    assert modifier(pair, who="bo") == 1


def test_first_aid_treats_the_wound_that_is_named(pair):
    pair.do("harm ash 3", "stress ash 1", "gain bo resources", "roll bo first-aid at=ash dice=5,5")
    refused(pair, "choose bo 2 wound=3", "no wound number 3")
    assert not pair.do("choose bo 2 wound=1").warnings
    assert rows(pair) == ("OO|O.|..", "..|./|..")


def test_a_roll_called_for_by_a_move_keeps_its_patient(pair):
    pair.do("learn bo remote-first-aid", "harm ash 1", "use bo remote-first-aid at=ash")
    pair.do("roll bo first-aid dice=5,5", "choose bo 1")
    assert rows(pair)[0] == "O.|..|.."


def test_choosing_a_roll_that_was_asked_for_makes_it(pair):
    pair.do("ask ash mind why=What is that smell?")
    assert pair.who("ash").prompts["mind"].text == "The GM asks for Mind: What is that smell?"
    assert pair.do("choose ash 1").message.startswith("Ash rolls Mind")
    assert prompts(pair) == []


def test_hold_buys_from_its_moves_list(fight):
    fight.do("gear ash Pistol", "gain ash ammo 2", "learn ash beaten-zone")
    fight.do("roll ash suppression dice=6,5")
    assert (fight.who("ash").hold, tags(fight)) == ({"suppression": 4}, ["busy"])
    fight.do("spend ash suppression 2", "hold ash -1")
    assert (fight.foe("thing").advantage, fight.who("ash").hold) == (1, {"suppression": 2})


def test_ammo_handed_over_needs_no_reloading(pair):
    pair.do("gain ash ammo", "roll ash influence dice=4,4", "choose ash 2")
    assert (pair.who("ash").ammo, tags(pair)) == (0, [])


def test_trust_me_is_for_someone_who_trusts_you(pair):
    assert warns(pair.do("roll ash trust-me at=bo dice=1,1"), "Bo does not Trust Ash")
    assert not pair.do("trust bo ash", "roll ash trust-me at=bo dice=1,1").warnings


@pytest.mark.parametrize(
    ("foes", "roll", "word", "offered"),
    [
        ([], "exchange", "group", False),
        (["amend thing group=small"], "exchange", "group", False),
        (["amend thing group=medium"], "exchange", "group", True),
        (["foe Mob w=9 group=big"], "exchange", "group", True),
        (["foe Mob w=9 group=big"], "exchange at=thing", "group", False),
        (["foe Mob w=9 group=big hidden"], "exchange", "group", False),
        ([], "strike", "Eye", False),
        (["amend thing nature=alien"], "strike", "Eye", True),
        ([], "go-for-the-eyes", "Eye", True),
    ],
)
def test_a_choice_needing_a_group_or_an_alien_is_left_out_without_one(
    fight, foes, roll, word, offered
):
    fight.do(*foes, f"roll ash {roll} dice=6,5")
    choices = fight.who("ash").prompts["choice"].choices
    assert any(word in choice.text for choice in choices) == offered


@pytest.mark.parametrize(
    ("before", "lines", "warning"),
    [
        (["move ash removed"], ["roll bo first-aid at=ash"], None),
        (["remove ash"], ["roll bo first-aid at=ash"], None),
        ([], ["roll bo first-aid at=ash"], "Bo is too far from Ash for First Aid."),
        ([], ["roll bo first-aid dice=6,5", "choose bo 1 at=ash"], "too far"),
        (["learn bo antidote", "gain bo resources 1"], ["use bo antidote at=ash"], "too far"),
        (["learn bo remote-first-aid"], ["roll bo first-aid at=ash"], None),
        (
            ["learn bo remote-first-aid", "tag ash ooc"],
            ["roll bo first-aid at=ash"],
            "Out of Comms",
        ),
        (["move ash removed", "tag ash ooc"], ["roll bo first-aid at=ash"], None),
    ],
)
def test_first_aid_is_given_beside_the_patient_or_over_comms(fight, before, lines, warning):
    result = fight.do("harm ash 2", "move ash far", *before, *lines)
    assert warns(result, warning) if warning else not result.warnings


@pytest.mark.parametrize(
    ("line", "left"),
    [("escape thing", 0), ("shift thing ash=far whole", 0), ("shift thing ash=far", 1)],
)
def test_fleeing_or_a_whole_shift_is_the_move_that_the_gm_was_owed(fight, line, left):
    fight.do("roll ash calm dice=1,2", line)
    assert len(owed(fight)) == left
