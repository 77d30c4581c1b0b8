"""A condition that a Move, a choice or a tag states gives a warning, and none once it is met."""

import pytest

from tests.readings import modifier, owed, prompts, tags, warns

HIT = "roll ash inflict-violence at=thing dice=6,5"
GUN, ARC = "gear ash Pistol", "gear ash Arc Projector"
HAND, CLOSE = "move ash hand", "move ash close"
ALIEN, DYING = "amend thing nature=alien", "harm bo 8"


def knowing(move, *lines):
    return [f"learn ash {move}", "gain ash ammo 4", *lines]


# The set-up, the line, a part of its warning, and what would have met the condition.
CASES = [
    (knowing("earthed"), "use ash earthed", "did not have Shocked", ["tag ash shocked"]),
    (knowing("double-tap", GUN), "use ash double-tap", "has not just hit", [HIT]),
    (knowing("double-tap", GUN, HIT, "use ash double-tap"), "use ash double-tap", "hit", [HIT]),
    (knowing("double-tap", GUN, HIT, "roll bo calm"), "use ash double-tap", "a hit", [HIT]),
    (knowing("double-tap", GUN, "roll ash inflict dice=1,2"), "use ash double-tap", "hit", [HIT]),
    (
        knowing("double-tap", GUN, "foe Dog w=9", "roll ash inflict at=dog dice=6,5"),
        "use ash double-tap at=thing",
        "has not just hit Thing",
        [HIT],
    ),
    (
        knowing("double-tap", GUN, "gear ash Knife", HAND, "roll ash strike dice=6,5"),
        "use ash double-tap",
        "is using the Knife",
        [HIT],
    ),
    (knowing("overcharge", GUN, CLOSE, HIT), "use ash overcharge", "Electric", [ARC, HIT]),
    (knowing("eviction", ARC, CLOSE), "roll ash eviction", "for an Alien foe", [ALIEN]),
    (knowing("eviction", GUN, CLOSE, ALIEN), "roll ash eviction", "Electric", [ARC]),
    (
        knowing("eviction", "gear ash EMP Grenades", ALIEN, "move ash detached"),
        "roll ash eviction",
        "within 2 Blocks, not across 3",
        [CLOSE],
    ),
    (
        knowing("chaingun-sweep", GUN, "gear ash Heavy Armour"),
        "roll ash chaingun-sweep",
        "needs a Chaingun",
        ["gear ash Chaingun"],
    ),
    (knowing("juggernaut", HAND), "roll ash juggernaut", "Augmented", ["gear ash Heavy Armour"]),
    (knowing("field-trial", GUN), "roll ash field-trial", "Experimental", ["gear ash Coil Gun"]),
    (knowing("reaping", HAND), "roll ash reaping", "Group", ["amend thing group=small"]),
    (knowing("read-the-field"), "roll ash read-the-field", "Scanner", ["gear ash Field Scanner"]),
    (
        knowing("sounding", "gear ash Echo Scanner tags=jammed"),
        "roll ash sounding",
        "has none that works",
        ["repair ash item=echo"],
    ),
    (knowing("eye-in-the-fog"), "roll ash eye-in-the-fog", "Drone", ["gear ash Scout Drone"]),
    (knowing("field-surgery"), "roll ash field-surgery at=bo", "Medkit", ["gear ash Medkit"]),
    (knowing("spotter"), "use ash spotter", "needs Cover", ["tag ash cover"]),
    (knowing("one-breath"), "use ash one-breath", "Range", [GUN]),
    (knowing("ambush", GUN, "tag ash aa"), "roll ash ambush", "Attention", ["untag ash aa"]),
    (knowing("patch-through"), "roll ash patch-through at=bo", "Out of Comms", ["tag bo ooc"]),
    (knowing("get-behind-me"), "use ash get-behind-me at=bo", "Attention", ["tag bo aa"]),
    (knowing("not-today", "harm bo 2"), "use ash not-today at=bo", "Dying", ["harm bo 6"]),
    (
        knowing("not-today", DYING, "use ash not-today at=bo", "harm bo 2"),
        "use ash not-today at=bo",
        "already used Not Today for Bo",
        ["mission"],
    ),
    (knowing("roll-with-it", "harm ash 2"), "use ash roll-with-it", "melee", [HAND]),
    (knowing("roll-with-it"), "harm ash 2 trade=roll-with-it", "melee", [HAND]),
    (
        knowing("footwork", "shift thing ash=detached"),
        "use ash footwork",
        "melee",
        [HAND, "shift thing ash=detached"],
    ),
    (knowing("en-garde", "hold ash 2 source=en-garde"), "spend ash en-garde 2", "melee", [HAND]),
    (["hold ash 2 source=take-cover"], "roll ash calm use=hold", "needs Cover", ["tag ash cover"]),
    (
        [GUN, "hold ash 2 source=suppression"],
        "spend ash suppression 5",
        "was not fleeing",
        ["escape thing"],
    ),
    ([], "roll ash pursuit", "a fleeing foe", ["escape thing"]),
    ([GUN], "roll ash go-for-the-eyes", "Thing is not one", [ALIEN]),
    ([ALIEN], "roll ash influence at=thing", "Alien", ["amend thing nature=terrestrial"]),
    (["tag thing mindless"], "roll ash influence at=thing", "Mindless", ["untag thing mindless"]),
    (["gear ash Toolkit"], "roll ash repair", "Technicien", ["set ash playbook technicien"]),
    (["tag ash ooc"], "roll ash first-aid at=bo", "Out of Comms", ["untag ash ooc"]),
    ([GUN], "roll ash exchange", "cannot reach Ash", ["amend thing tags=ranged"]),
    ([GUN, "roll ash exchange dice=4,4"], "choose ash 2", "does not reach Ash", [HAND]),
    (["gain ash ammo 2", HAND, "roll ash exchange dice=3,4"], "choose ash 3", "Range", [GUN]),
    (["tag ash ooc", "roll ash sneak dice=3,4"], "choose ash 1", "nothing", ["untag ash ooc"]),
    (
        [GUN, "foe Dog w=3", "roll ash go-for-the-eyes dice=6,5", "amend dog nature=alien"],
        "choose ash 1 at=thing",
        "Alien",
        [ALIEN],
    ),
    (
        ["gear ash Knife", "foe Dog w=3", "roll ash strike-to-slay dice=6,5"],
        "choose ash 1 at=dog",
        "does not reach",
        [HAND],
    ),
    ([], "roll ash inflict", "calls for a ranged weapon", [GUN]),
    ([], "roll ash strike", "bare hand does not reach", [HAND]),
    (["gear ash Shotgun"], "roll ash inflict", "within 2 Blocks", [CLOSE]),
    (["gear ash Frag Grenades"], "roll ash inflict", "within 3 Blocks", ["move ash detached"]),
    (["gear ash Chaingun"], "roll ash inflict", "being Heavy", ["gear ash Heavy Armour"]),
    ([HAND, "gear ash Piston Gauntlet"], "roll ash strike", "Powered", ["gear ash Heavy Armour"]),
    ([HAND, "tag thing flying"], "roll ash exchange", "Flying", [GUN]),
    ([HAND, "tag thing surrendered"], "attack thing ash", "Surr", ["untag thing surrendered"]),
    (["tag thing surrendered"], "escape thing", "Surrendered", ["untag thing surrendered"]),
    (knowing("never-there", "tag ash incap"), "use ash never-there", "Incap", ["untag ash incap"]),
]


@pytest.mark.parametrize(("setup", "line", "words", "remedy"), CASES)
def test_a_condition_warns_until_it_is_met(fight, setup, line, words, remedy):
    assert warns(fight.do(*setup, line), words)
    # Answering a roll joins it, so undo takes the roll back too.
    again = [step for step in setup if step.startswith("roll")] * line.startswith("choose")
    assert fight.do("undo", *remedy, *again, line).warnings == ()


def test_a_move_for_a_teammate_warns_when_it_falls_on_its_maker(fight):
    assert warns(fight.do("roll ash help dice=6,5", "choose ash 1"), "is for a teammate")
    assert not fight.do("roll ash help dice=6,5", "choose ash 1 at=bo").warnings


def test_unstable_is_no_price_for_the_augmented(fight):
    fight.do("gear ash Heavy Armour", "roll ash hardway dice=3,4")
    assert warns(fight.do("choose ash 3"), "Unstable costs nothing")


def test_a_follow_up_is_at_the_foe_that_was_hit_with_the_weapon_that_hit(fight):
    fight.do(*knowing("overcharge", "foe Dog w=9", ARC, "gear ash Stun Baton", HAND))
    fight.do("roll ash exchange at=dog weapon=baton dice=6,5", "use ash overcharge")
    assert (fight.foe("dog").damage, fight.foe("thing").damage) == (2, 0)
    assert [i.name for i in fight.who("ash").gear.values() if i.has("jammed")] == ["Stun Baton"]


def test_a_sheet_keeps_no_trace_of_a_hidden_foe_that_was_hit(fight):
    fight.do(*knowing("double-tap", GUN, "foe Lurker w=9 hidden"))
    fight.do("roll ash inflict at=lurker dice=6,5", "choose ash 1")
    assert fight.who("ash").last_hit.foe == ""


def test_no_warning_betrays_a_foe_out_of_sight(fight):
    before = fight.do(GUN, "roll ash pursuit dice=3,4", "choose ash 2", seat="ash").warnings
    fight.do("foe Lurker w=3 hidden", "escape lurker", "foe Later w=3 waiting", "escape later")
    assert fight.do("roll ash pursuit dice=3,4", "choose ash 2", seat="ash").warnings == before
    assert {fight.foe(key).escape for key in ("lurker", "later")} == {1}


def test_a_copy_from_an_older_catalogue_has_its_entrys_range(fight):
    fight.do(ARC, "refit ash arc tags=range,electric")
    assert warns(fight.do("roll ash inflict dice=6,5"), "within 2 Blocks")


def test_a_bonus_for_helping_needs_comms(fight):
    fight.do("learn ash on-your-left")
    assert modifier(fight, "help at=bo") == 1
    fight.do("tag bo ooc")
    assert modifier(fight, "help at=bo") == 0


def test_one_breath_is_for_the_shot(fight):
    fight.do(*knowing("one-breath", GUN, CLOSE), "use ash one-breath")
    assert (modifier(fight, "hardway"), modifier(fight, "inflict")) == (0, 2)


def test_a_mindless_foe_is_easy_to_lure(fight):
    fight.do("tag thing mindless")
    assert modifier(fight, "lure") == 1
    fight.do("foe Dog w=1")
    assert (modifier(fight, "lure"), modifier(fight, "lure at=thing")) == (0, 1)


def test_a_tool_answers_to_doubles_as_a_weapon_does(fight):
    fight.do("gear ash Field Scanner", GUN, "roll ash read-the-field dice=5,5", "choose ash 1")
    assert [i.name for i in fight.who("ash").gear.values() if i.has("broken")] == ["Field Scanner"]


def test_an_unseen_attacker_is_cause_for_fear_and_stays_unnamed(fight):
    fight.do("foe Fog Hound hidden", HAND, "attack fog-hound ash")
    assert prompts(fight) == ["freak-out"]
    assert "Hound" not in repr(fight.view("ash").game) + repr(fight.view("ash").log)
    fight.do("dismiss ash", "reveal fog-hound", "attack fog-hound ash")
    assert prompts(fight) == []


def test_the_move_that_attract_attention_owes_gives_no_warning(fight):
    fight.do(HAND, "roll ash calm dice=1,1", "tag ash aa", "tag bo aa")
    assert not fight.do("attack thing ash").warnings
    assert (owed(fight), tags(fight, "bo")) == (["Ash missed Calm"], ["aa"])
    assert warns(fight.do("attack thing ash"), "Bo has the enemy's attention")


def test_attention_gained_twice_outlasts_the_move_that_it_owes(fight):
    assert not fight.do(
        HAND, "tag ash cover", "tag ash aa", "tag ash aa", "attack thing ash"
    ).warnings
    assert (owed(fight), tags(fight)) == ([], ["cover", "aa"])


def test_homebrew_states_conditions_in_the_same_way(fight):
    move = (
        'name = "Bait"\nneeds = { tags = ["Soaked"], foe = ["monster"] }\nuse = { advantage = 1 }'
    )
    fight.write("homebrew/bait.toml", f"[moves.bait]\n{move}\n")
    assert fight.do("use ash bait").warnings == (
        "Bait needs Soaked, which Ash does not have.",
        "Bait is for a Monster foe, and Thing is not one.",
    )
    assert not fight.do("tag ash soaked", "amend thing nature=monster", "use ash bait").warnings
